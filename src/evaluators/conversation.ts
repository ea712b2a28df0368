import { withoutReasoning } from '../core/reasoning.js';
import { isObject, type JsonObject } from '../core/values.js';
import { unwrapMessage } from '../datasets/replies/messages.js';
import { ASSISTANT, plainKey } from '../datasets/replies/shapes.js';

const OTHER_ROLES = /^(?:system|developer|user|human|tool|function|ipython)(?:Message)?$/i;
const CONTENT_KEYS = ['content', 'parts', 'blocks', 'refusal', 'text', 'value', 'tool_calls', 'function_call'];
const TEXT_TYPES: ReadonlySet<unknown> = new Set(['text', 'output_text', 'refusal']);
const REASONING_TYPES = /^(?:(?:redacted[-_])?(?:thinking|reasoning)|reasoning_(?:content|text))$/;
const CALL_TYPES = /^(?:tool[-_](?:use|call)|function_call)$/;

interface Message {
  isAssistant: boolean;
  body: JsonObject;
}

/** Gemini may leave the role out, and so do LangChain's messages as plain fields, Vercel's steps and Pydantic AI. */
const isUnnamedReply = (body: JsonObject) =>
  'response_metadata' in body ||
  'finishReason' in body ||
  (body.kind === 'response' && 'parts' in body) ||
  (Array.isArray(body.parts) && body.parts.some((part) => isCall(part) || (isObject(part) && 'text' in part)));

/** Messages name their speaker by `role`; LangChain's by `type` or by their class; ShareGPT's by `from`. */
function asMessage(value: unknown): Message | undefined {
  if (!isObject(value)) return undefined;
  const body = unwrapMessage(value);
  if (!CONTENT_KEYS.some((key) => key in body)) return undefined;
  const role = String(body.role ?? body.type ?? body.from);
  const isUnnamed = role === 'undefined' && isUnnamedReply(body);
  if (isUnnamed || ASSISTANT.test(plainKey(role))) return { isAssistant: true, body };
  return OTHER_ROLES.test(role) ? { isAssistant: false, body } : undefined;
}

const typeOf = (part: JsonObject) => part.type ?? part.block_type ?? part.part_kind;

function isReasoning(part: unknown): boolean {
  if (!isObject(part)) return false;
  return part.thought === true || 'reasoningContent' in part || REASONING_TYPES.test(String(typeOf(part)));
}

function isCall(part: unknown): boolean {
  if (!isObject(part)) return false;
  return CALL_TYPES.test(String(part.type)) || Boolean(part.functionCall ?? part.function_call ?? part.toolUse);
}

function textOfPart(part: unknown): string | undefined {
  if (!isObject(part)) return typeof part === 'string' ? part : undefined;
  if (isReasoning(part) || !TEXT_TYPES.has(typeOf(part) ?? 'text')) return undefined;
  // Bedrock's cited text and OpenAI's Assistants keep the text one level down.
  if (isObject(part.citationsContent)) return textOfParts([part.citationsContent.content].flat());
  const text = isObject(part.text) ? part.text.value : (part.text ?? part.refusal ?? (part.part_kind && part.content));
  return typeof text === 'string' ? text : undefined;
}

const isPart = (part: unknown) =>
  isReasoning(part) || isCall(part) || (isObject(part) && TEXT_TYPES.has(part.type) && 'text' in part);

/** An API may cut one sentence into several parts, so only another kind of part between two texts breaks the line. */
function textOfParts(parts: unknown[]): string {
  const texts = parts.map(textOfPart);
  const first = texts.findIndex((text) => text !== undefined);
  const joined = texts.map((text, at) => (text && at > first && texts[at - 1] === undefined ? `\n${text}` : text));
  return withoutReasoning(joined.join(''));
}

function partsOf({ body }: Message): unknown[] {
  const content = [body.content, body.parts, body.blocks, body.refusal, body.text, body.value].find(
    (one) => one !== undefined && one !== null && one !== '',
  );
  return [content].flat();
}

/** The assistant's turns, each a list of parts. Undefined for anything but a conversation. */
function assistantTurns(value: unknown): unknown[][] | undefined {
  const entries: unknown[] = Array.isArray(value) ? value : [value];
  const messages = entries.flatMap((entry) => asMessage(entry) ?? []);
  if (messages.length > 0) return messages.filter(({ isAssistant }) => isAssistant).map(partsOf);
  if (Array.isArray(value)) return value.some(isPart) ? [value] : undefined;
  if (!isObject(value) || 'answer' in value) return undefined;
  // Where the assistant has no turn in these, the answer may lie beside them.
  const found = [value.messages, value.output, value.content].filter(Array.isArray).map(assistantTurns);
  return found.find((turns) => turns?.length);
}

/** The assistant's last words: empty if it said nothing, and undefined if this is no message or conversation. */
export function lastWords(value: unknown): string | undefined {
  const replies = assistantTurns(value)?.map(textOfParts);
  return replies && (replies.findLast((reply) => reply.trim() !== '') ?? '');
}
