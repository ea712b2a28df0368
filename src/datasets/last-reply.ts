import { isEmpty, isObject, type JsonObject } from '../core/values.js';
import { parseStructure } from './python-literal.js';
import { ASSISTANT, plainKey } from './replies/shapes.js';

/** A conversation cut before the assistant's closing turn. Undefined for anything that does not end in one. */
export function splitLastReply(cell: unknown): { before: unknown[]; reply: unknown } | undefined {
  const turns = parseStructure(cell);
  if (!Array.isArray(turns)) return undefined;
  const last: unknown = turns.at(-1);
  if (!isObject(last) || !ASSISTANT.test(plainKey(String(last.role ?? last.from ?? last.type)))) return undefined;
  return { before: turns.slice(0, -1), reply: textOf(last) ?? last };
}

/** Undefined for a turn that is more than text, such as one that calls a tool. */
function textOf(turn: JsonObject): string | undefined {
  if (!isEmpty(turn.tool_calls ?? turn.function_call)) return undefined;
  const [part, ...more] = [turn.content ?? turn.value ?? turn.parts].flat();
  const text = isObject(part) ? part.text : part;
  return typeof text === 'string' && more.length === 0 ? text : undefined;
}
