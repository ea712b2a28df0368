import { MAX_SCORE, MIN_SCORE, normalizeScore, shareOfScale } from '../core/scale.js';
import type { Interval } from '../core/verdict.js';
import { estimateMean } from './estimate.js';

/** A 95% interval ends at this quantile. */
const UPPER_QUANTILE = 0.975;
export const NORMAL_QUANTILE = 1.959963984540054;

/** The 95% interval on a metric's mean, on the 1-to-5 scale. The item is the unit: average its repeats first. */
export async function meanInterval(scores: readonly number[], binaryWithoutRepeats: boolean): Promise<Interval | null> {
  if (scores.length === 0) return null;
  if (!binaryWithoutRepeats) {
    const [low, high] = await paddedInterval(scores, [MIN_SCORE, MAX_SCORE]);
    return [Math.max(MIN_SCORE, low), Math.min(MAX_SCORE, high)];
  }
  const [low, high] = wilsonInterval(shareOfScale(estimateMean(scores).mean), scores.length);
  return [normalizeScore(low, '0-1'), normalizeScore(high, '0-1')];
}

function wilsonInterval(share: number, count: number): Interval {
  const weight = NORMAL_QUANTILE ** 2 / count;
  const centre = (share + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  // Rounding must not leave a perfect score outside its own interval.
  return [share === 0 ? 0 : centre - margin, share === 1 ? 1 : centre + margin];
}

/**
 * A 95% t interval with one pseudo-value at each end of the range. Without them, a small
 * sample whose values happen to agree would claim a certainty that it has not earned.
 */
export async function paddedInterval(values: readonly number[], [lowest, highest]: Interval): Promise<Interval> {
  const padded = values.concat(lowest, highest);
  const { mean, standardError } = estimateMean(padded);
  // Most runs come here, and jStat loads in a fifth of the time that stdlib's quantile takes.
  const { default: jStat } = await import('jstat');
  const margin = jStat.studentt.inv(UPPER_QUANTILE, padded.length - 1) * standardError;
  return [mean - margin, mean + margin];
}
