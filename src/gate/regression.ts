import { counted, formatScore, withCommas } from '../core/format.js';
import { metricLabel } from '../core/metric.js';
import type { MetricDirection } from '../core/scale.js';
import type { MetricComparison, RuleResult } from '../core/verdict.js';
import { ruleResult, undecided, verdictOf } from './rule.js';

/** One metric against the baseline: without its unscored results, and with them at each end. */
export interface ComparedMetric {
  shown: MetricComparison;
  atWorst: MetricComparison;
  atBest: MetricComparison;
  unscoredResults: number;
  direction: MetricDirection;
  rawScale: string | null;
}

function describeChange(
  { baseline_mean, mean_difference, ...counts }: MetricComparison,
  metric: ComparedMetric,
): string {
  const before = baseline_mean ?? 0;
  const after = before + (mean_difference ?? 0) * (metric.direction === 'lower_is_better' ? -1 : 1);
  const items = `${counted(counts.worsened_count, 'item')} worse, ${withCommas(counts.improved_count)} better`;
  return `from ${formatScore(before, metric.rawScale)} to ${formatScore(after, metric.rawScale)} (${items})`;
}

export function regressionRule(metric: ComparedMetric): RuleResult {
  const { shown, atWorst, atBest } = metric;
  const subject = metricLabel(shown.scope, shown.metric_name);
  const holds = ({ outcome }: MetricComparison): boolean => outcome !== 'regressed';
  // The tests are not monotonic: a larger drop on a few items can widen the variance enough to hide itself.
  const verdict = verdictOf([shown, atWorst, atBest].every(holds), holds(atBest));
  const reason =
    verdict === 'failed'
      ? `${subject}: regressed ${describeChange(holds(shown) ? atBest : shown, metric)}`
      : undecided(`${subject}: whether it regressed`, metric.unscoredResults, null);
  return ruleResult('regression', subject, verdict, reason, { actual: shown.outcome, limit: 'not regressed' });
}
