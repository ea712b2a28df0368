import { QUOTE_LENGTH, quote } from '../core/format.js';

export { QUOTE_LENGTH, quote };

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
