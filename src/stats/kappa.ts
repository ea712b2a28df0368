import type { Interval } from '../core/verdict.js';
import { NORMAL_QUANTILE } from './interval.js';

/** How often two raters gave each pair of verdicts. */
export interface PairCounts {
  both: number;
  neither: number;
  onlyFirst: number;
  onlySecond: number;
}

/**
 * Cohen's kappa, with the 95% large-sample interval of Fleiss, Cohen and Everitt (1969).
 * Null when both raters gave one and the same verdict throughout, which chance alone explains.
 */
export function cohensKappa(counts: PairCounts): { kappa: number; interval: Interval } | null {
  const { both, neither, onlyFirst, onlySecond } = counts;
  const total = both + neither + onlyFirst + onlySecond;
  if (both === total || neither === total) return null;

  const first = (both + onlyFirst) / total;
  const second = (both + onlySecond) / total;
  const byChance = first * second + (1 - first) * (1 - second);
  // In whole numbers, so that no agreement beyond chance is exactly 0.
  const kappa =
    (2 * (both * neither - onlyFirst * onlySecond)) /
    ((both + onlyFirst) * (neither + onlyFirst) + (both + onlySecond) * (neither + onlySecond));

  const rest = 1 - kappa;
  const squares =
    both * (1 - (first + second) * rest) ** 2 +
    neither * (1 - (2 - first - second) * rest) ** 2 +
    onlyFirst * ((second + 1 - first) * rest) ** 2 +
    onlySecond * ((first + 1 - second) * rest) ** 2;
  const variance = (squares / total - (kappa - byChance * rest) ** 2) / (total * (1 - byChance) ** 2);
  const margin = NORMAL_QUANTILE * Math.sqrt(Math.max(0, variance));
  return { kappa, interval: [Math.max(-1, kappa - margin), Math.min(1, kappa + margin)] };
}
