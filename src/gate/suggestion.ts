import {
  type MetricDirection,
  meetsThreshold,
  normalizeScore,
  readsAsPercent,
  shareOfScale,
  TOLERANCE,
  worstScore,
} from '../core/scale.js';

/**
 * The strictest round threshold that a mean meets, as it is written in a run file: `84%` or `4.3`.
 * Null when only the worst score would do, since that is no rule.
 */
export function thresholdMetBy(mean: number, scale: string | null, direction: MetricDirection): string | null {
  const loosened = (steps: number): number =>
    direction === 'lower_is_better' ? Math.ceil(steps - TOLERANCE) : Math.floor(steps + TOLERANCE);
  const isPercent = readsAsPercent(scale);
  const points = loosened(shareOfScale(mean) * 100);
  const threshold = isPercent ? normalizeScore(points / 100, '0-1') : loosened(mean * 10) / 10;
  const written = isPercent ? `${points}%` : `${threshold}`;
  return meetsThreshold(worstScore(direction), threshold, direction) ? null : written;
}
