import { counted, formatMeasure } from '../../core/format.js';
import type { TraceMetric } from '../../core/prediction.js';
import type { Summary } from '../summary.js';
import { NO_VALUE, scopeNamer } from './scores.js';
import { listSection, type Section } from './section.js';

const LABELS = new Map<TraceMetric, string>([
  ['wall_time_s', 'Latency'],
  ['input_tokens', 'Input tokens'],
  ['output_tokens', 'Output tokens'],
  ['cost_usd', 'Cost'],
  ['tool_calls', 'Tool calls'],
]);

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
  const section = listSection('Latency and cost', 'row', traces, limit, (trace) => {
    const unit = trace.raw_scale === 'tokens' ? null : trace.raw_scale;
    const format = (value: number | null) => (value === null ? NO_VALUE : formatMeasure(value, unit));
    return {
      'Per prediction': nameIn(trace.scope, LABELS.get(trace.metric_name as TraceMetric) ?? trace.metric_name),
      Mean: format(trace.mean_score),
      Median: format(trace.median_score),
      p90: format(trace.p90_score),
      Max: format(trace.max_score),
      Total: format(trace.mean_score && trace.mean_score * trace.scored_count),
    };
  });
  return { ...section, notes: [...reuseNote(summary), ...section.notes] };
}
