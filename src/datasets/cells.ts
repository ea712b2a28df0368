import { MAX_REPEATS } from '../config/source.js';
import { withCommas } from '../core/format.js';
import { RowFault } from '../core/problems.js';
import { asStructure, asText, composed, isObject } from '../core/values.js';
import { isTooDeep, TOO_DEEP } from '../files/limits.js';
import { isRounded } from '../files/outline.js';

const DECIMAL = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** How pandas, R and spreadsheets write a number that is missing. */
const NOT_MEASURED = /^\s*(nan|#?n\/?a|null|none)\s*$/i;
const FLAGS = new Map([
  ...['true', 'yes', 'y', '1', '1.0', 'x'].map((word): [string, boolean] => [word, true]),
  ...['false', 'no', 'n', '0', '0.0', ''].map((word): [string, boolean] => [word, false]),
]);

export const isAbsent = (value: unknown) => value === undefined || value === null;
export const isBlank = (value: unknown) => isAbsent(value) || (typeof value === 'string' && value.trim() === '');

/** An id, a scope or another name. Names are text, so `7` and `"7"` are the same. Null for a blank cell. */
export function nameOf(value: unknown, role: string): string | null {
  if (isAbsent(value)) return null;
  if (typeof value === 'string') return composed(value.trim()) || null;
  if (isRounded(value)) throw new RowFault(`${role} has more digits than a number can hold; put it in quotes`);
  if (isObject(value)) {
    return Object.values(value)
      .map((part) => nameOf(part, role) ?? '')
      .join('/');
  }
  if (Array.isArray(value)) throw new RowFault(`${role} must be text or a number, not a list`);
  return String(value);
}

export function repeatOf(value: unknown): number | null {
  if (isBlank(value)) return null;
  const repeat = numberOf(value);
  if (Number.isInteger(repeat) && repeat >= 0 && repeat <= MAX_REPEATS) return repeat;
  throw new RowFault(`repeat must be a whole number up to ${withCommas(MAX_REPEATS)}; count repeats from 0 or 1`);
}

export function measureOf(value: unknown, name: string): number | undefined {
  if (isBlank(value)) return undefined;
  const measure = numberOf(value);
  if (Number.isFinite(measure) && measure >= 0) return measure;
  if (typeof value === 'string' && NOT_MEASURED.test(value)) return undefined;
  throw new RowFault(
    `${name} must be a number of 0 or more, written like 1234.5 with no unit; fix it, or leave it blank`,
  );
}

function numberOf(value: unknown): number {
  if (typeof value === 'string') return DECIMAL.test(value.trim()) ? Number(value) : NaN;
  return typeof value === 'number' ? value : NaN;
}

export function flagOf(value: unknown, name: string): boolean {
  const word = asText(value ?? '');
  const flag = FLAGS.get(word.trim().toLowerCase());
  if (flag === undefined) throw new RowFault(`${name} must be true, yes, 1 or x, or else false, no, 0 or blank`);
  return flag;
}

/** Parses a cell that holds JSON text. Anything else comes back as it is. */
export function structureOf(value: unknown): unknown {
  const structure = asStructure(value);
  if (structure !== value && isTooDeep(structure)) throw new RowFault(TOO_DEEP);
  return structure;
}
