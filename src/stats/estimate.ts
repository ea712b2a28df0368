import { momentsOf } from './describe.js';

/** The mean, and its standard error. The first needs one value and the second two; without them each is 0. */
export function estimateMean(values: readonly number[]): { mean: number; standardError: number } {
  const { mean, stdev } = momentsOf(new Float64Array(values));
  return { mean: mean ?? 0, standardError: stdev === null ? 0 : stdev / Math.sqrt(values.length) };
}

/** Unscored results count as `unscored`, or are left out without it. NaN when none is left. */
export function meanOfScored(scores: readonly (number | null)[], unscored?: number): number {
  let sum = 0;
  let count = 0;
  for (const score of scores) {
    const value = score ?? unscored;
    if (value === undefined) continue;
    sum += value;
    count++;
  }
  return sum / count;
}
