import { describe } from './describe.js';

/** The mean, and its standard error. The first needs one value and the second two; without them each is 0. */
export function estimateMean(values: readonly number[]): { mean: number; standardError: number } {
  const { mean, stdev } = describe(values);
  return { mean: mean ?? 0, standardError: stdev === null ? 0 : stdev / Math.sqrt(values.length) };
}
