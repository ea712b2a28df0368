import { isObject, type JsonObject } from '../../core/values.js';
import { type Fields, fieldsOf, hasArguments, textAt } from './call.js';
import {
  ASSISTANT,
  BODY_KEYS,
  DEFINITIONS_KEY,
  NAME_KEYS,
  OTHER_SPEAKER,
  plainKey,
  RESULT_KEYS,
  RESULT_TYPE,
  ROLE_KEYS,
  TOOL,
  TYPE_KEYS,
} from './shapes.js';

/** Opens what LangChain's `dumpd` and `messages_to_dict` write, and an item of an OpenAI agent's run. */
export function unwrapMessage(object: JsonObject): JsonObject {
  const { lc, id, kwargs, type, data, rawItem } = object;
  if (isObject(rawItem)) return rawItem;
  if (lc !== undefined && Array.isArray(id) && isObject(kwargs)) {
    return { ...kwargs, type: String(id.at(-1)).replace(/Message(Chunk)?$/, '') };
  }
  return typeof type === 'string' && isObject(data) && 'content' in data ? { ...data, type } : object;
}

/** Who wrote a message or a part. Undefined where it does not say. */
export function speakerOf(fields: Fields): 'assistant' | 'tool' | 'other' | undefined {
  const type = plainKey(textAt(fields, TYPE_KEYS) ?? '');
  const wrapsResult = RESULT_KEYS.some((key) => fields.has(key)) && textAt(fields, NAME_KEYS) === undefined;
  if (wrapsResult || RESULT_TYPE.test(type)) return 'tool';
  // Without a body, the type `function` is a call's, and `role` or `from` may be an argument.
  const hasBody = BODY_KEYS.some((key) => fields.has(key)) && !hasArguments(fields);
  const role = plainKey(textAt(fields, ROLE_KEYS) ?? type);
  if (ASSISTANT.test(role)) return 'assistant';
  if (!hasBody) return undefined;
  if (TOOL.test(role)) return 'tool';
  return OTHER_SPEAKER.test(role) ? 'other' : undefined;
}

function isDefinition(entry: unknown): boolean {
  if (!isObject(entry)) return false;
  const { parameters, ...rest } = isObject(entry.function) ? entry.function : entry;
  return ('type' in entry || 'description' in entry) && !hasArguments(fieldsOf(rest));
}

/** Whether a key holds the tools that were on offer, which some responses repeat. */
export function isDefinitions(key: string, value: unknown): boolean {
  return DEFINITIONS_KEY.test(key) && Array.isArray(value) && value.every(isDefinition);
}
