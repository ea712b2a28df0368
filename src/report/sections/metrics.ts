import { formatApart, formatScore, percent, withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import { NO_RULE_SUBJECT } from '../../gate/gate.js';
import { thresholdMetBy } from '../../gate/suggestion.js';
import { type Bounds, meanBounds } from '../../stats/bounds.js';
import { FEWEST_POINTS } from '../history.js';
import { ofMetric } from '../items/terms.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import { formatChange, metricLookup, NO_VALUE, outOf } from './scores.js';
import { type Cell, failuresFirst, leftOut, type Row, type Section, tableOf } from './section.js';
import { trendCell } from './trend.js';

/** One table a scope, failures first. */
export function metricsSection({ scores, comparison, rules, history }: Summary, limit: number): Section {
  const isExploring = rules.some(({ rule, subject }) => rule === 'metric' && subject === NO_RULE_SUBJECT);
  const hasThreshold = scores.some(({ threshold }) => threshold !== null);
  const hasEveryRepeat = scores.some(({ every_repeat }) => every_repeat !== null);
  const changeOf = metricLookup(comparison?.metrics ?? []);
  const historyOf = metricLookup(history);
  const hasTrend = history.some(({ points }) => points.length >= FEWEST_POINTS);

  function toRow(metric: MetricOverview): Row {
    const { metric_name, direction, verdict, result_count: total, missing_count: missing, passing_count } = metric;
    const { mean_difference: gain = null, outcome } = changeOf(metric) ?? {};
    const { every_repeat } = metric;
    const change = (by: number): Cell => ({
      text: formatChange(by, metric),
      aside: outcome,
      filter: ofMetric(metric, { sort: by > 0 ? 'largest gain' : 'largest drop' }),
    });
    const passing = (count: number) => ({ text: outOf(count, total), filter: ofMetric(metric, { outcome: 'passed' }) });
    const steady = (share: number) => ({ text: percent(share), filter: ofMetric(metric, { repeats: 'all pass' }) });
    const { score, threshold } = scoreAndThreshold(metric);
    const aside = direction === 'lower_is_better' && 'lower is better';
    return {
      Metric: { text: metric_name, aside, verdict, filter: ofMetric(metric) },
      'Score (95% interval)': { ...score, filter: ofMetric(metric, { sort: 'lowest score' }) },
      ...(isExploring && { 'Would meet': suggestion(metric) }),
      ...(hasThreshold && { Threshold: threshold }),
      ...(comparison && { Change: gain === null ? NO_VALUE : change(gain) }),
      ...(hasTrend && { History: trendCell(historyOf(metric)?.points ?? [], metric) }),
      ...(hasThreshold && { Passing: passing_count === null ? NO_VALUE : passing(passing_count) }),
      ...(hasEveryRepeat && { 'Every repeat': every_repeat === null ? NO_VALUE : steady(every_repeat) }),
      Scored: {
        text: outOf(metric.scored_count, total),
        filter: ofMetric(metric, { outcome: 'scored' }),
        aside: missing > 0 && `${withCommas(missing)} missing`,
        asideFilter: ofMetric(metric, { outcome: 'missing' }),
      },
    };
  }

  const scopes = groupBy(failuresFirst(scores).slice(0, limit), (metric) => metric.scope);
  const isNamed = scores.some(({ scope }) => scope !== 'default');
  const tables = [...scopes].map(([scope, metrics]) => ({
    ...(isNamed && { caption: scope }),
    ...tableOf(metrics.map(toRow)),
  }));
  return { title: 'Metrics', tables, notes: leftOut(scores.length, limit, 'metric') };
}

function boundsOf(metric: MetricOverview): Bounds {
  const { result_count: count, scored_count: scored, missing_count: missing } = metric;
  const counts = { count, missing, unscored: count - scored - missing };
  return meanBounds((metric.mean_score ?? 0) * scored, counts, metric.direction);
}

/**
 * Beside a threshold stands the figure that decided, with enough digits that a near miss does not look like a tie.
 * The interval is about the scored results, so it is shown only where they are that figure.
 */
function scoreAndThreshold(metric: MetricOverview): { score: Cell; threshold: string } {
  const { mean_score: mean, threshold, interval, direction, verdict } = metric;
  const format = (score: number, extraDigits = 0) => formatScore(score, metric.raw_scale, extraDigits);
  const range = interval ? ` (${format(interval[0]).replace('%', '')}–${format(interval[1])})` : '';
  if (threshold === null)
    return { score: { text: mean === null ? NO_VALUE : format(mean) + range }, threshold: NO_VALUE };

  const { atWorst, atBest } = boundsOf(metric);
  const [actual, limit] = formatApart(verdict === 'failed' ? atBest : atWorst, threshold, format);
  const end = verdict === 'failed' && atBest !== atWorst ? 'at best' : 'at worst';
  return {
    score: metric.scored_count === metric.result_count ? { text: actual + range } : { text: actual, aside: end },
    threshold: `${direction === 'lower_is_better' ? '≤' : '≥'} ${limit}`,
  };
}

/** The line to add to the metric in the run file. */
function suggestion(metric: MetricOverview): string {
  const written = thresholdMetBy(boundsOf(metric).atWorst, metric.raw_scale, metric.direction);
  return written === null ? NO_VALUE : `threshold: ${written}`;
}
