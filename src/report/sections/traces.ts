import { formatMeasure } from '../../core/format.js';
import type { TraceMetric } from '../../core/prediction.js';
import { isTrace } from '../../wire/result-kinds.js';
import type { Summary } from '../summary.js';
import { NO_VALUE, scopeNamer } from './scores.js';
import { leftOut, type Section } from './section.js';

const LABELS = new Map<string, string>(
  Object.entries({
    wall_time_s: 'Latency',
    input_tokens: 'Input tokens',
    output_tokens: 'Output tokens',
    cost_usd: 'Cost',
    tool_calls: 'Tool calls',
  } satisfies Record<TraceMetric, string>),
);

export function tracesSection(summary: Summary, limit: number): Section | null {
  const traces = summary.aggregate_results.filter((aggregate) => aggregate.group_by === null && isTrace(aggregate));
  if (traces.length === 0) return null;
  const nameIn = scopeNamer(summary);
  const rows = traces.slice(0, limit).map((trace) => {
    const total = trace.mean_score === null ? null : trace.mean_score * trace.scored_count;
    const unit = trace.raw_scale === 'tokens' ? null : trace.raw_scale;
    const figures = [trace.mean_score, trace.median_score, trace.p90_score, trace.max_score, total];
    return {
      cells: [
        nameIn(trace.scope, LABELS.get(trace.metric_name) ?? trace.metric_name),
        ...figures.map((figure) => (figure === null ? NO_VALUE : formatMeasure(figure, unit))),
      ],
    };
  });
  return {
    title: 'Latency and cost',
    urgent: false,
    tables: [{ columns: ['Per prediction', 'Mean', 'Median', 'p90', 'Max', 'Total'], rows }],
    notes: leftOut(traces.length, limit, 'row'),
  };
}
