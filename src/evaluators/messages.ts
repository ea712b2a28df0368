import { isObject, type JsonObject } from '../core/values.js';

const ROLES: ReadonlySet<unknown> = new Set(['system', 'developer', 'user', 'assistant', 'tool', 'function']);
const TEXT_PARTS: ReadonlySet<unknown> = new Set(['text', 'output_text']);
const CALL_PARTS: ReadonlySet<unknown> = new Set(['tool_use', 'tool_call', 'function_call']);

const isMessage = (value: unknown) =>
  isObject(value) && ROLES.has(value.role) && ('content' in value || 'tool_calls' in value || 'function_call' in value);
const isTextPart = (part: JsonObject) => TEXT_PARTS.has(part.type) && typeof part.text === 'string';
const isPart = (value: unknown) => isObject(value) && (isTextPart(value) || CALL_PARTS.has(value.type));

/** The messages and content parts of a conversation, or of a whole response of OpenAI, Anthropic or Azure. */
function entriesOf(value: unknown): JsonObject[] | undefined {
  if (Array.isArray(value)) {
    return value.some((entry) => isMessage(entry) || isPart(entry)) ? value.filter(isObject) : undefined;
  }
  if (!isObject(value)) return undefined;
  if (isMessage(value)) return [value];
  const [choice] = Array.isArray(value.choices) ? value.choices : [];
  const inner = isObject(choice) ? [choice.message] : (value.messages ?? value.output);
  return Array.isArray(inner) ? entriesOf(inner) : undefined;
}

/** What the assistant said and did, as a list of parts a turn. Undefined for anything but a conversation. */
function assistantTurns(value: unknown): JsonObject[][] | undefined {
  const entries = entriesOf(value);
  if (entries === undefined) return undefined;
  if (!entries.some(isMessage)) return [entries];
  return entries.flatMap((entry) => {
    if (entry.role === undefined) return [[entry]];
    if (entry.role !== 'assistant') return [];
    const content = typeof entry.content === 'string' ? { type: 'text', text: entry.content } : entry.content;
    const calls = [entry.tool_calls, entry.function_call].flat().filter(isObject);
    return [[...[content].flat().filter(isObject), ...calls.map((call) => ({ ...call, type: 'tool_call' }))]];
  });
}

/** The assistant's last words in a conversation: empty if it said nothing, undefined if this is no conversation. */
export function finalReply(value: unknown): string | undefined {
  const replies = assistantTurns(value)?.map((parts) =>
    parts.flatMap((part) => (isTextPart(part) ? [part.text] : [])).join('\n'),
  );
  return replies && (replies.findLast((reply) => reply.trim() !== '') ?? '');
}

/** The tool calls of a conversation, each still in its provider's shape. */
export function callsInConversation(value: unknown): JsonObject[] | undefined {
  return assistantTurns(value)
    ?.flat()
    .filter((part) => CALL_PARTS.has(part.type));
}
