import { clip, isObject } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { isRounded } from '../../files/outline.js';
import { plainText } from '../text/typography.js';
import { describeValue, QUOTE_LENGTH } from '../wording.js';

export interface LeafComparison {
  matching: number;
  /** The places where either side has a leaf: a scalar, or an empty list or object. */
  total: number;
  /** In words; undefined when every leaf matches. */
  firstDifference: string | undefined;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : [];

const isSameKind = (a: unknown, b: unknown) => (Array.isArray(a) ? Array.isArray(b) : isObject(a) && isObject(b));

function countLeaves(value: unknown): number {
  return entriesOf(value).reduce((sum, [, inner]) => sum + countLeaves(inner), 0) || 1;
}

function isSameScalar(a: unknown, b: unknown): boolean {
  if (a === b && isRounded(a)) {
    throw new ScoregateError('a number has too many digits to be compared exactly; write it as text on both sides');
  }
  return a === b || (typeof a === 'string' && typeof b === 'string' && plainText(a) === plainText(b));
}

/** Compares two JSON values place by place. With `extraKeys`, keys that only `got` has are ignored. */
export function compareLeaves(expected: unknown, got: unknown, extraKeys: 'count' | 'ignore'): LeafComparison {
  const result: LeafComparison = { matching: 0, total: 0, firstDifference: undefined };
  const path: string[] = [];

  function visit(wanted: unknown, found: unknown): void {
    const sameKind = isSameKind(wanted, found);
    if (sameKind) {
      const wantedEntries = new Map(entriesOf(wanted));
      const foundEntries = new Map(entriesOf(found));
      const keys =
        extraKeys === 'ignore' && isObject(wanted) ? wantedEntries : new Map([...wantedEntries, ...foundEntries]);
      for (const key of keys.keys()) {
        path.push(key);
        visit(wantedEntries.get(key), foundEntries.get(key));
        path.pop();
      }
      if (keys.size > 0) return;
    }
    if (sameKind || isSameScalar(wanted, found)) {
      result.matching++;
      result.total++;
      return;
    }
    result.total += Math.max(countLeaves(wanted), countLeaves(found));
    const place = path.length === 0 ? '' : ` at ${clip(path.join('.'), QUOTE_LENGTH)}`;
    result.firstDifference ??= `expected ${describeValue(wanted)}${place}, got ${describeValue(found)}`;
  }

  visit(expected, got);
  return result;
}
