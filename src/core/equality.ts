import { canonicalJson, composed } from './values.js';

export const withUnixLineEnds = (text: string): string => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

/** The same text for a value however its file was saved: in any key order, Unicode form or line end. */
export function normalizedJson(value: unknown): string {
  const json = canonicalJson(value);
  // An escaped backslash is matched too, so that the `r` after it is left alone.
  return composed(json.includes('\\r') ? json.replace(/\\\\|\\r(\\n)?/g, (it) => (it === '\\\\' ? it : '\\n')) : json);
}

export const isSame = (a: unknown, b: unknown): boolean => a === b || normalizedJson([a]) === normalizedJson([b]);
