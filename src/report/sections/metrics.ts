import { formatApart, formatScore, withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import { formatChange, metricLookup, NO_VALUE, outOf, scoreCell } from './scores.js';
import { failuresFirst, leftOut, type Row, type Section, tableOf } from './section.js';

/** One table a scope, failures first. */
export function metricsSection({ scores, comparison }: Summary, limit: number): Section {
  const changeOf = metricLookup(comparison?.metrics ?? []);

  function toRow(metric: MetricOverview): Row {
    const { metric_name, direction, verdict, result_count: total, missing_count: missing, passing_count } = metric;
    const { mean_difference: gain = null, outcome } = changeOf(metric) ?? {};
    const change = gain === null ? NO_VALUE : { text: formatChange(gain, metric), aside: outcome };
    return {
      Metric: { text: metric_name, aside: direction === 'lower_is_better' && 'lower is better', verdict },
      ...scoreAndThreshold(metric),
      ...(comparison && { Change: change }),
      Passing: passing_count === null ? NO_VALUE : outOf(passing_count, total),
      Scored: { text: outOf(metric.scored_count, total), aside: missing > 0 && `${withCommas(missing)} missing` },
    };
  }

  const scopes = groupBy(failuresFirst(scores).slice(0, limit), (metric) => metric.scope);
  const tables = [...scopes].map(([caption, metrics]) => ({ caption, ...tableOf(metrics.map(toRow)) }));
  return { title: 'Metrics', tables, notes: leftOut(scores.length, limit, 'metric') };
}

/** Both get enough digits that a near miss does not look like a tie. */
function scoreAndThreshold({ mean_score: mean, threshold, interval, direction, raw_scale: scale }: MetricOverview) {
  const format = (score: number, extraDigits = 0) => formatScore(score, scale, extraDigits);
  const [meanText, limitText] = formatApart(mean ?? threshold ?? 0, threshold ?? mean ?? 0, format);
  const range = interval ? ` (${format(interval[0]).replace('%', '')}–${format(interval[1])})` : '';
  return {
    'Score (95% interval)': scoreCell(mean, scale, meanText + range),
    Threshold: scoreCell(threshold, scale, `${direction === 'lower_is_better' ? '≤' : '≥'} ${limitText}`),
  };
}
