import { stringify } from 'safe-stable-stringify';
import * as z from 'zod';

export type JsonObject = Record<string, unknown>;
// Not z.record, which copies the object and loses a key named `__proto__` on the way.
export const JsonObject = z.custom<JsonObject>(isObject, 'must be a map of keys to values').meta({ type: 'object' });

/** Where a value and its fields must be one object, on the wire and in users' paths, the value has this key. */
export const VALUE_KEY = '_value';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a text starts as a JSON object or list does. */
export const mayBeJson = (text: string): boolean => /^\s*[[{]/.test(text);

/** Parses text that holds a JSON object or list, as a CSV cell does. Anything else comes back as it is. */
export function asStructure(value: unknown): unknown {
  if (typeof value !== 'string' || !mayBeJson(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Follows a dotted path through objects, lists and JSON text. A key that itself holds dots wins. */
export function valueAt(root: unknown, path: string): unknown {
  const container = asStructure(root);
  if (typeof container !== 'object' || container === null) return undefined;
  if (Object.hasOwn(container, path)) return (container as JsonObject)[path];
  for (let dot = path.indexOf('.'); dot !== -1; dot = path.indexOf('.', dot + 1)) {
    const head = path.slice(0, dot);
    if (Object.hasOwn(container, head)) return valueAt((container as JsonObject)[head], path.slice(dot + 1));
  }
  return undefined;
}

/** Looks a dotted path up in a value, and then in the fields beside it. */
export function fieldAt(value: unknown, fields: JsonObject | undefined, path: string): unknown {
  const inside = valueAt(value, path);
  if (inside !== undefined) return inside;
  return valueAt(path.startsWith(VALUE_KEY) ? { [VALUE_KEY]: value } : fields, path);
}

/** Whether a value holds nothing but white space, at any depth. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  if (value === undefined || value === null) return true;
  return typeof value === 'object' && Object.values(value).every(isEmpty);
}

/** JSON with sorted keys, so that equal values have equal text. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? 'null';
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length;

/** Only text from U+0300 up can change under NFC or be in a script without spaces, and this test is cheap. */
export const BEYOND_LATIN = /[\u0300-\uffff]/;

/** NFC, so that an accent is the same however it was typed. */
export function composed(text: string): string {
  return BEYOND_LATIN.test(text) ? text.normalize('NFC') : text;
}

export const ELLIPSIS = '…';

/** Cuts text to a length, never inside a surrogate pair. The ellipsis lets a half-cut secret be recognised. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const last = text.charCodeAt(length - 2);
  return text.slice(0, last >= 0xd800 && last <= 0xdbff ? length - 2 : length - 1) + ELLIPSIS;
}
