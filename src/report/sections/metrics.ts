import { withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import type { MetricComparison } from '../../core/verdict.js';
import type { MetricOverview, Summary } from '../summary.js';
import { formatMove, meanAndThreshold, metricLookup, NO_VALUE, outOf } from './scores.js';
import { type Cell, failuresFirst, leftOut, type Section, type Table } from './section.js';

const COLUMNS = ['Metric', 'Score (95% interval)', 'Threshold', 'Change', 'Passing', 'Scored'];

/** One table a scope, failures first. */
export function metricsSection(summary: Summary, limit: number): Section {
  const changeOf = metricLookup(summary.comparison?.metrics ?? []);
  const withoutChange = <Value>(values: Value[]) =>
    summary.comparison ? values : values.toSpliced(COLUMNS.indexOf('Change'), 1);
  const scopes = groupBy(failuresFirst(summary.scores).slice(0, limit), (metric) => metric.scope);
  const tables = [...scopes].map(
    ([scope, metrics]): Table => ({
      caption: scope,
      columns: withoutChange(COLUMNS),
      rows: metrics.map((metric) => ({
        verdict: metric.verdict,
        cells: withoutChange(metricCells(metric, changeOf(metric))),
      })),
    }),
  );
  return { title: 'Metrics', urgent: true, tables, notes: leftOut(summary.scores.length, limit, 'metric') };
}

function metricCells(metric: MetricOverview, change: MetricComparison | undefined): Cell[] {
  const { result_count, scored_count, missing_count, passing_count } = metric;
  return [
    { text: metric.metric_name, aside: metric.direction === 'lower_is_better' ? 'lower is better' : '' },
    ...meanAndThreshold(metric),
    change === undefined || change.mean_difference === null
      ? NO_VALUE
      : { text: formatMove(change.mean_difference, metric), aside: change.outcome },
    passing_count === null ? NO_VALUE : outOf(passing_count, result_count),
    { text: outOf(scored_count, result_count), aside: missing_count > 0 ? `${withCommas(missing_count)} missing` : '' },
  ];
}
