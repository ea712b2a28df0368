import { type Case, checksScore, type Run } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import type { Score } from '../core/score.js';

/** One metric's view of the items that it scores. */
export interface MetricResults {
  items: Run;
  scoreOf(scored: Case): Score;
}

/** `items` are those of one scope. Without a metric, the results are those of the checks together. */
export function resultsOf(items: Run, metric: Metric | undefined): MetricResults {
  if (metric === undefined) {
    const checked = items.filter(({ cases }) => cases.every((scored) => checksScore(scored)));
    return { items: checked, scoreOf: (scored) => checksScore(scored) as Score };
  }
  // The metrics of a scope come first in each of its cases, and in the same order.
  const index = items[0]?.metrics.indexOf(metric) ?? 0;
  return { items, scoreOf: ({ scores }) => scores[index] as Score };
}
