import { parse } from 'yaml';
import { asStructure, isObject, type JsonObject } from '../../core/values.js';

const STARTS_AS_CHAT = /^\s*(- role:|\[\s*(\{%|\{\s*"(role|content)"))/;
/** In JSON that is valid only once it is filled. */
const UNQUOTED_VALUE = /(?<=:\s*)\{\{\s*([\w.]+)\s*\|\s*dump\s*(?:\|\s*safe\s*)?\}\}/g;

export const isChat = (value: unknown): value is JsonObject[] =>
  Array.isArray(value) && value.length > 0 && value.every((message) => isObject(message) && 'role' in message);

/** promptfoo sends text that is a list of messages, in JSON or YAML, as those messages. */
export const looksLikeChat = (text: string): boolean => STARTS_AS_CHAT.test(text);

export function parseJsonOrYaml(text: string): unknown {
  if (text.trimStart().startsWith('[')) return asStructure(text);
  try {
    return parse(text, { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

/** Undefined where the list itself is made by the template. */
export function messagesIn(template: string): JsonObject[] | undefined {
  const quoted = template
    .replace(UNQUOTED_VALUE, '"{{ $1 }}"')
    .replace(/(?<=content: )\{\{.*/g, (line) => JSON.stringify(line));
  const messages = parseJsonOrYaml(quoted);
  return isChat(messages) ? messages : undefined;
}
