import { counted, formatMeasure, formatScore, withCommas } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { metricLabel } from '../core/metric.js';
import { TRACE_METRICS, TRACE_UNITS } from '../core/prediction.js';
import { shareOfScale } from '../core/scale.js';
import type { MetricOverview } from '../report/metric-overview.js';
import { changeCell, outcomeCell } from '../report/sections/comparison.js';
import { metricLookup, NO_VALUE, outOf, scopeNamer, scoreCell } from '../report/sections/scores.js';
import { type Row, type Section, tableOf } from '../report/sections/section.js';
import { TRACE_LABELS } from '../report/sections/traces.js';
import type { ComparedVariant } from './side-by-side.js';

function passing({ raw_scale, direction, mean_score: mean, scored_count, ...metric }: MetricOverview): string {
  const share = mean === null || raw_scale !== 'binary' ? null : shareOfScale(mean);
  const right =
    share === null ? null : Math.round(scored_count * (direction === 'lower_is_better' ? 1 - share : share));
  const count = metric.passing_count ?? right;
  return count === null ? NO_VALUE : outOf(count, metric.result_count);
}

function metricRow({ name, comparisons }: ComparedVariant, metric: MetricOverview, isFirst: boolean): Row {
  const change = metricLookup(comparisons)(metric);
  const uncompared = isFirst ? '' : 'not compared';
  return {
    Variant: { text: name, verdict: metric.verdict },
    Score: scoreCell(metric.mean_score, metric.raw_scale),
    '95% interval': metric.interval?.map((end) => formatScore(end, metric.raw_scale)).join(' to ') ?? NO_VALUE,
    Passing: passing(metric),
    'Change (95% interval)': change ? changeCell(change, metric) : '',
    Worse: change ? withCommas(change.worsened_count) : '',
    Better: change ? withCommas(change.improved_count) : '',
    Outcome: change ? outcomeCell(change) : uncompared,
  };
}

function caveats({ name, comparisons }: ComparedVariant, metric: MetricOverview, first: ComparedVariant): string[] {
  const lacking = metric.result_count - metric.scored_count;
  const items = metric.result_count / Math.max(1, first.summary.repeats);
  const pairs = metricLookup(comparisons)(metric)?.paired_count ?? 0;
  const isPaired = name === first.name || (lacking > 0 ? pairs > 0 : pairs >= items);
  return [
    ...(lacking > 0 ? [`${name}: its score leaves out ${counted(lacking, 'missing or unscored result')}.`] : []),
    ...(isPaired
      ? []
      : [
          `${name}: ${counted(pairs, 'item pairs', 'items pair')} with ${first.name}. A pair needs the same item, metric and judge, and a score on both sides.`,
        ]),
  ];
}

/** A section for each metric, with a row for each variant that has it. */
export function metricSections(variants: readonly ComparedVariant[]): Section[] {
  const first = variants[0] as ComparedVariant;
  const all = variants.flatMap((variant) => variant.summary.scores.map((metric) => ({ variant, metric })));
  return [...groupBy(all, ({ metric }) => metricLabel(metric.scope, metric.metric_name)).values()].map((rows) => ({
    title: rows.map(({ variant, metric }) => scopeNamer(variant.summary)(metric.scope, metric.metric_name))[0] ?? '',
    tables: [tableOf(rows.map(({ variant, metric }) => metricRow(variant, metric, variant === first)))],
    notes: rows.flatMap(({ variant, metric }) => caveats(variant, metric, first)),
  }));
}

/** Over all the scopes. Null where no prediction has the measurement. */
export function meanUsage({ summary }: ComparedVariant, name: string): number | null {
  const parts = summary.aggregate_results.filter(
    (one) => one.metric_name === name && one.group_by === null && one.raw_scale !== null,
  );
  const count = parts.reduce((sum, { scored_count }) => sum + scored_count, 0);
  return count === 0 ? null : parts.reduce((sum, one) => sum + (one.mean_score ?? 0) * one.scored_count, 0) / count;
}

export function usageSection(variants: readonly ComparedVariant[]): Section[] {
  const measured = TRACE_METRICS.filter((name) => variants.some((variant) => meanUsage(variant, name) !== null));
  const rows = variants.map((variant): Row => {
    const cells = measured.map((name) => {
      const mean = meanUsage(variant, name);
      const unit = TRACE_UNITS[name];
      return [TRACE_LABELS[name], mean === null ? NO_VALUE : formatMeasure(mean, unit === 'tokens' ? null : unit)];
    });
    return { Variant: variant.name, ...Object.fromEntries(cells) };
  });
  return measured.length > 0 ? [{ title: 'Mean for one prediction', tables: [tableOf(rows)], notes: [] }] : [];
}
