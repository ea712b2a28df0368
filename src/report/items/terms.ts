import { formatScore } from '../../core/format.js';
import { metricLabel } from '../../core/metric.js';
import { MAX_SCORE, MIN_SCORE } from '../../core/scale.js';
import type { Filter } from './filter.js';

// How a figure names its items. The facets are built from the same words.

export const NO_LABEL = '(no label)';

/** Each score counts towards the nearest of these. */
export const SCORE_STEPS = Array.from({ length: 2 * (MAX_SCORE - MIN_SCORE) + 1 }, (_, step) => MIN_SCORE + step / 2);

export const nearestStep = (score: number): number => Math.round((score - MIN_SCORE) * 2);

/** `50%`, `4.5` */
export const shortScore = (score: number, scale: string | null): string =>
  formatScore(score, scale).replace(/\.?0+(?=%|$)/, '');

export const groupFacet = (attribute: string): string => `by ${attribute}`;

export function ofMetric(id: { scope: string; metric_name: string }, more: Filter = {}): Filter {
  return { metric: metricLabel(id.scope, id.metric_name), ...more };
}
