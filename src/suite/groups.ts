import { counted } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { groupNames } from '../core/groups.js';
import type { Item } from '../core/item.js';
import { TRACE_METRICS } from '../core/prediction.js';
import { valueAt } from '../core/values.js';
import type { MetricsByScope, Planning } from './metrics.js';

/** summary.json is written as one string, and V8's longest has 537 million characters. */
const MAX_GROUPS_LENGTH = 400e6;
/** Of one aggregate in summary.json, without its names. */
const AGGREGATE_LENGTH = 600;

/** Refuses more groups than a report can hold. Each has an aggregate for each metric and, at most, each measurement. */
export function checkGroupCount(items: readonly Item[], byScope: MetricsByScope, { config, problems }: Planning): void {
  let length = 0;
  for (const attribute of config.settings.aggregate_by) {
    let groupCount = 0;
    for (const [scope, inScope] of groupBy(items, (item) => item.scope)) {
      const groups = new Set(inScope.flatMap(({ metadata }) => groupNames(valueAt(metadata, attribute))));
      const names = [...(byScope.get(scope) ?? []).map(({ name }) => name), ...TRACE_METRICS];
      const ofGroup = names.join('').length + names.length * (AGGREGATE_LENGTH + scope.length + attribute.length);
      for (const group of groups) length += ofGroup + names.length * JSON.stringify(group).length;
      groupCount += groups.size;
    }
    if (length <= MAX_GROUPS_LENGTH) continue;
    const size = `whose figures for every metric would pass the report's limit of ${MAX_GROUPS_LENGTH / 1e6} MB`;
    const message = `\`aggregate_by\` makes ${counted(groupCount, 'group')} of "${attribute}", ${size}; group by an attribute with fewer values`;
    problems.add({ ...config.placeOf('aggregate_by'), message });
    return;
  }
}
