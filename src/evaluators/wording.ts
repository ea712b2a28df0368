import { clip } from '../core/values.js';

export const QUOTE_LENGTH = 60;

/** Text is quoted unescaped and from its start, so that a secret in it can still be recognised and cleared. */
export function quote(text: string): string {
  return `"${clip(text, QUOTE_LENGTH)}"`;
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (value === undefined) return 'nothing';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

/** The tail of a sentence that names only the first of several things. */
export function andMore(total: number): string {
  return total > 1 ? ` (and ${total - 1} more)` : '';
}
