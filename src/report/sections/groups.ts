import { percent } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import { NO_GROUP } from '../../core/groups.js';
import { signOf, worstScore } from '../../core/scale.js';
import type { AggregateMetricResult } from '../../wire/response.js';
import { groupFacet, ofMetric } from '../items/terms.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import { formatChange, metricLookup, NO_VALUE, outOf, scopeNamer, scoreCell } from './scores.js';
import { listSection, type Section } from './section.js';

/** A section for each attribute of `aggregate_by`, with the groups furthest below their metric's mean first. */
export function groupSections(summary: Summary, limit: number): Section[] {
  const metricOf = metricLookup(summary.scores);
  const nameIn = scopeNamer(summary);
  const results = summary.aggregate_results.flatMap((group) => {
    const metric = group.group_by !== null && group.raw_scale === null && metricOf(group);
    return metric ? [{ group, metric, lead: leadOverMean(group, metric) }] : [];
  });

  return [...groupBy(results, ({ group }) => group.group_by)].slice(0, limit).map(([attribute, groups]) => {
    groups.sort((a, b) => a.lead - b.lead);
    return listSection(`By ${attribute}, weakest first`, 'row', groups, limit, ({ group, metric, lead }) => {
      const name = group.group_value ?? NO_GROUP;
      const filter = ofMetric(group, { [groupFacet(attribute ?? '')]: name });
      const passing = (share: number) => ({ text: percent(share), filter: { ...filter, outcome: 'passed' } });
      return {
        Group: { text: name, filter },
        Metric: nameIn(group.scope, group.metric_name),
        Score: { ...scoreCell(group.mean_score, metric.raw_scale), filter: { ...filter, sort: 'lowest score' } },
        'Against all': group.mean_score === null ? NO_VALUE : formatChange(lead, metric),
        Passing: group.pass_rate === null ? NO_VALUE : passing(group.pass_rate),
        Scored: { text: outOf(group.scored_count, group.item_count), filter: { ...filter, outcome: 'scored' } },
      };
    });
  });
}

/** Negative when the group does worse than the whole run. A group with no score counts as the worst. */
function leadOverMean(group: AggregateMetricResult, { mean_score, direction }: MetricOverview): number {
  const gap = (group.mean_score ?? worstScore(direction)) - (mean_score ?? worstScore(direction));
  return signOf(direction) * gap;
}
