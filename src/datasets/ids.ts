import { hash } from 'node:crypto';
import { RowFault } from '../core/problems.js';
import { canonicalJson, isObject } from '../core/values.js';
import { MAX_NESTING, TOO_DEEP } from '../files/limits.js';
import { unpackValue } from '../wire/values.js';
import { structureOf } from './cells.js';

const HASH_DIGITS = 12;

/** The same text for an input however it was saved: in any format, key order, normal form or line end. */
export function inputKey(input: unknown): string {
  const plain = plainOf(unpackValue(input)[0], 0);
  return typeof plain === 'string' ? plain : canonicalJson(plain);
}

/** Every leaf becomes text, since a CSV file can hold nothing else. */
function plainOf(written: unknown, depth: number): unknown {
  if (depth > MAX_NESTING) throw new RowFault(TOO_DEEP);
  const value = structureOf(written);
  if (Array.isArray(value)) return value.map((inner) => plainOf(inner, depth + 1));
  if (!isObject(value)) return plainText(String(value ?? ''));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [plainText(key), plainOf(inner, depth + 1)]));
}

function plainText(text: string): string {
  return text.trim().replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').normalize('NFC');
}

/** Makes ids from content. Equal contents are counted within their scope and repeat: `1f3a…`, `1f3a…-2`. */
export function idMaker(): (content: unknown, scope: string, repeat: number) => string {
  const counts = new Map<string, number>();
  return (content, scope, repeat) => {
    const id = hash('sha256', inputKey(content)).slice(0, HASH_DIGITS);
    const key = `${id} ${repeat} ${scope}`;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? id : `${id}-${count}`;
  };
}
