import { type Case, type Run } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import type { Score } from '../core/score.js';
/** One metric's view of the items that it scores. */
export interface MetricResults {
    items: Run;
    scoreOf(scored: Case): Score;
}
/** `items` are those of one scope. Without a metric, the results are those of the checks together. */
export declare function resultsOf(items: Run, metric: Metric | undefined): MetricResults;
