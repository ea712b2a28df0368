import { asStructure, canonicalJson, isObject, type JsonObject } from '../../core/values.js';
import {
  API_KEY,
  ARGUMENT_KEYS,
  BOOKKEEPING_KEY,
  CALL_TYPE,
  NAME_KEYS,
  NAMING_TYPES,
  plainKey,
  TYPE_KEYS,
  WRAPPER_KEYS,
} from './shapes.js';

export interface ToolCall {
  name: string;
  /** Undefined for a bare name, which says nothing of them. Text where a model wrote invalid JSON. */
  args: unknown;
  /** The arguments are a best guess: equal ones are a match, but a difference proves nothing. */
  isGuessed?: true;
}

/** Where a value stands: in a call's wrapper, a list of calls, a message's content, or data that may be anything. */
export type Place = 'wrapper' | 'list' | 'content' | 'data';

/** An object's values by plain key, without the nulls that Python's SDKs write for every unused field. */
export type Fields = ReadonlyMap<string, unknown>;

export function fieldsOf(object: JsonObject): Fields {
  const fields = new Map<string, unknown>();
  for (const key of Object.keys(object)) if (object[key] !== null) fields.set(plainKey(key), object[key]);
  return fields;
}

export function textAt(fields: Fields, keys: readonly string[]): string | undefined {
  return keys.map((key) => fields.get(key)).find((value) => typeof value === 'string');
}

export const hasArguments = (fields: Fields): boolean => ARGUMENT_KEYS.some((key) => fields.has(key));

/** Undefined where no known key is there. Positional `args` beside `kwargs` are both kept. */
function knownArguments(fields: Fields): unknown {
  if (!hasArguments(fields)) return undefined;
  const filled = ARGUMENT_KEYS.filter((key) => fields.has(key))
    .map((key) => [key, asStructure(fields.get(key))] as const)
    .filter(([, value]) => (typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : value !== ''));
  const differ = filled.length > 1 && new Set(filled.map(([, value]) => canonicalJson(value))).size > 1;
  return differ ? Object.fromEntries(filled) : (filled[0]?.[1] ?? {});
}

/** What is left of a call without its name and bookkeeping: one object under any key, or the arguments themselves. */
function otherArguments(object: JsonObject, nameKey: string | undefined, isMarked: boolean): Omit<ToolCall, 'name'> {
  const rest = Object.entries(object).filter(([key, value]) => {
    const plain = plainKey(key);
    return value !== null && plain !== nameKey && !BOOKKEEPING_KEY.test(plain) && !(isMarked && API_KEY.test(plain));
  });
  if (rest.length === 0) return { args: {} };
  const only = rest.length === 1 ? asStructure(rest[0]?.[1]) : undefined;
  return isObject(only) ? { args: only } : { args: Object.fromEntries(rest), isGuessed: true };
}

/** The call inside a wrapper, with any arguments that stand beside the wrapper. */
function unwrap(fields: Fields): ToolCall | undefined {
  const keys = fields.get('method') === 'tools/call' ? ['params'] : WRAPPER_KEYS;
  const inner = keys.map((key) => fields.get(key)).find(isObject);
  if (inner === undefined) return undefined;
  const call = readCall(inner, fieldsOf(inner), 'wrapper');
  const beside = keys === WRAPPER_KEYS && !hasArguments(fieldsOf(inner)) ? knownArguments(fields) : undefined;
  return call && beside !== undefined ? { name: call.name, args: beside } : call;
}

/** In a list of calls, a name is enough. Elsewhere a call must be marked as one, or have arguments. */
export function readCall(object: JsonObject, fields: Fields, place: Place): ToolCall | undefined {
  const type = textAt(fields, TYPE_KEYS) ?? '';
  const typeName = NAMING_TYPES.map((pattern) => pattern.exec(type)?.[1]).find(Boolean);
  const nameKey = NAME_KEYS.find((key) => textAt(fields, [key]));
  const name = nameKey === undefined ? typeName : String(fields.get(nameKey));
  if (name === undefined) return unwrap(fields);
  const isMarked = place === 'wrapper' || typeName !== undefined || CALL_TYPE.test(plainKey(type));
  const args = knownArguments(fields);
  if (args !== undefined) return { name, args };
  return (
    unwrap(fields) ??
    (place === 'list' || isMarked ? { name, ...otherArguments(object, nameKey, isMarked) } : undefined)
  );
}
