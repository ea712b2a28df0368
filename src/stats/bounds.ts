import { bestScore, type MetricDirection, worstScore } from '../core/scale.js';

/** A figure with the unscored results at each end. Missing predictions are at their worst in both. */
export interface Bounds {
  atWorst: number;
  atBest: number;
}

/** `sum` is that of the scored results. */
export function meanBounds(
  sum: number,
  { count, missing, unscored }: Record<'count' | 'missing' | 'unscored', number>,
  direction: MetricDirection,
): Bounds {
  const known = sum + missing * worstScore(direction);
  return {
    atWorst: (known + unscored * worstScore(direction)) / count,
    atBest: (known + unscored * bestScore(direction)) / count,
  };
}
