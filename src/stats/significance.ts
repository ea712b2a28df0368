import { TOLERANCE } from '../core/scale.js';
import { estimateMean } from './estimate.js';

/** The two one-sided p-values of a paired test. */
export interface PValues {
  worse: number;
  better: number;
}

/** The exact sign test where every change has one size, as with binary scores; else the paired t-test. */
export async function pairedTest(differences: readonly number[]): Promise<PValues> {
  const changes = differences.filter((difference) => Math.abs(difference) > TOLERANCE);
  const [first] = changes;
  if (first === undefined) return { worse: 1, better: 1 };
  const oneSize = changes.every((change) => Math.abs(Math.abs(change) - Math.abs(first)) <= TOLERANCE);
  return oneSize ? signTest(changes) : tTest(differences);
}

async function signTest(changes: readonly number[]): Promise<PValues> {
  const { default: cdf } = await import('@stdlib/stats-base-dists-binomial-cdf');
  const gains = changes.filter((change) => change > 0).length;
  return { worse: cdf(gains, changes.length, 0.5), better: cdf(changes.length - gains, changes.length, 0.5) };
}

/** Changes of two sizes mean two values and some spread, so the statistic is finite. */
async function tTest(differences: readonly number[]): Promise<PValues> {
  const { default: cdf } = await import('@stdlib/stats-base-dists-t-cdf');
  const { mean, standardError } = estimateMean(differences);
  const statistic = mean / standardError;
  return { worse: cdf(statistic, differences.length - 1), better: cdf(-statistic, differences.length - 1) };
}

/** Holm's correction for a family of tests: gives the adjusted value of any p-value in the family. */
export function holm(family: readonly number[]): (p: number) => number {
  const adjusted = new Map<number, number>();
  let highest = 0;
  for (const [rank, p] of family.toSorted((a, b) => a - b).entries()) {
    highest = Math.max(highest, Math.min(1, p * (family.length - rank)));
    adjusted.set(p, highest);
  }
  return (p) => adjusted.get(p) ?? 1;
}
