import { percent } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import { worstScore } from '../../core/scale.js';
import { NO_GROUP } from '../../core/values.js';
import type { AggregateMetricResult } from '../../wire/response.js';
import { isTrace } from '../../wire/result-kinds.js';
import type { MetricOverview, Summary } from '../summary.js';
import { formatMove, metricLookup, NO_VALUE, outOf, scopeNamer, scoreCell } from './scores.js';
import { leftOut, type Section } from './section.js';

/** A section for each attribute of `aggregate_by`, led by the groups that trail their metric's mean the most. */
export function groupSections(summary: Summary, limit: number): Section[] {
  const metricOf = metricLookup(summary.scores);
  const nameIn = scopeNamer(summary);
  const grouped = summary.aggregate_results.filter((aggregate) => aggregate.group_by !== null && !isTrace(aggregate));

  return [...groupBy(grouped, (group) => group.group_by ?? '')].slice(0, limit).map(([attribute, groups]) => {
    const ranked = groups
      .flatMap((group) => {
        const metric = metricOf(group);
        return metric ? [{ group, metric, lead: leadOverMean(group, metric) }] : [];
      })
      .sort((a, b) => a.lead - b.lead);
    const rows = ranked.slice(0, limit).map(({ group, metric, lead }) => ({
      cells: [
        group.group_value ?? NO_GROUP,
        nameIn(group.scope, group.metric_name),
        scoreCell(group.mean_score, metric.raw_scale),
        group.mean_score === null ? NO_VALUE : formatMove(lead, metric),
        group.pass_rate === null ? NO_VALUE : percent(group.pass_rate),
        outOf(group.scored_count, group.item_count),
      ],
    }));
    return {
      title: `By ${attribute}, weakest first`,
      urgent: false,
      tables: [{ columns: ['Group', 'Metric', 'Score', 'Against all', 'Passing', 'Scored'], rows }],
      notes: leftOut(ranked.length, limit, 'row'),
    };
  });
}

/** Negative when the group does worse than the whole run. A group with no score counts as the worst. */
function leadOverMean(group: AggregateMetricResult, { mean_score, direction }: MetricOverview): number {
  const gap = (group.mean_score ?? worstScore(direction)) - (mean_score ?? worstScore(direction));
  return direction === 'lower_is_better' ? -gap : gap;
}
