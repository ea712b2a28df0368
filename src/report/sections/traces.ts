import { counted, formatMeasure, percent } from '../../core/format.js';
import type { TraceMetric } from '../../core/prediction.js';
import { someOf } from '../../gate/rule.js';
import type { Summary, UsageComparison } from '../summary.js';
import { metricLookup, NO_VALUE, scopeNamer } from './scores.js';
import { listSection, type Section } from './section.js';

export const TRACE_LABELS: Record<TraceMetric, string> = {
  wall_time_s: 'Latency',
  input_tokens: 'Input tokens',
  output_tokens: 'Output tokens',
  cost_usd: 'Cost',
  tool_calls: 'Tool calls',
};
const LABELS = new Map(Object.entries(TRACE_LABELS));
/** A mean that moves by this factor, up or down, is named in the title, which shows while the section is folded. */
const NOTABLE = 1.5;
const MULTIPLE = 2;

const labelOf = (name: string): string => LABELS.get(name) ?? name;

/** `+12%`, `−40%`, `×20` */
function formatRatio({ baseline_mean: before, mean: now }: UsageComparison): string {
  if (before === 0) return now === 0 ? '0%' : 'up';
  const ratio = now / before;
  if (ratio >= MULTIPLE) return `×${Number(ratio.toFixed(ratio < 10 ? 1 : 0))}`;
  const size = percent(Math.abs(ratio - 1), 0);
  return size === '0%' ? size : `${ratio < 1 ? '−' : '+'}${size}`;
}

function titleOf(summary: Summary): string {
  const nameIn = scopeNamer(summary);
  const notable = (summary.comparison?.usage ?? [])
    .filter(({ baseline_mean: before, mean: now }) => now > before * NOTABLE || before > now * NOTABLE)
    .map((one) => `${nameIn(one.scope, labelOf(one.metric_name).toLowerCase())} ${formatRatio(one)}`);
  return notable.length > 0 ? `Latency and cost: ${someOf(notable)}` : 'Latency and cost';
}

function reuseNote({ predictor_usage: usage }: Summary): string[] {
  if (!usage?.cache_hits) return [];
  const reused = `Reused ${counted(usage.cache_hits, 'prediction')} from the cache, with the figures recorded then`;
  return [`${reused}; made ${counted(usage.calls, 'call')}.`];
}

export function tracesSection(summary: Summary, limit: number): Section | null {
  const traces = summary.aggregate_results.filter(
    (aggregate) => aggregate.group_by === null && aggregate.raw_scale !== null,
  );
  if (traces.length === 0) return null;
  const nameIn = scopeNamer(summary);
  const usage = summary.comparison?.usage ?? [];
  const changeOf = metricLookup(usage);
  const section = listSection(titleOf(summary), 'row', traces, limit, (trace) => {
    const unit = trace.raw_scale === 'tokens' ? null : trace.raw_scale;
    const format = (value: number | null) => (value === null ? NO_VALUE : formatMeasure(value, unit));
    const change = changeOf(trace);
    const moved = change ? { text: formatRatio(change), aside: `from ${format(change.baseline_mean)}` } : NO_VALUE;
    const label = labelOf(trace.metric_name);
    return {
      'Per prediction': { text: nameIn(trace.scope, label), filter: { sort: `most ${label.toLowerCase()}` } },
      Mean: format(trace.mean_score),
      ...(usage.length > 0 && { Change: moved }),
      Median: format(trace.median_score),
      p90: format(trace.p90_score),
      Max: format(trace.max_score),
      Total: format(trace.mean_score && trace.mean_score * trace.scored_count),
    };
  });
  return { ...section, notes: [...reuseNote(summary), ...section.notes] };
}
