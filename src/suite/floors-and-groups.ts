import { FLOOR_KEYS, hasFloor } from '../config/floors.js';
import { metricsIn } from '../config/load.js';
import { type Run, repeatsOf } from '../core/case.js';
import { counted } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { groupNames } from '../core/groups.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { NO_PREDICTION, TRACE_METRICS } from '../core/prediction.js';
import { noScore } from '../core/score.js';
import { valueAt } from '../core/values.js';
import { floorRules, floorSubject } from '../gate/floors/rules.js';
import type { Planning } from './metrics.js';

type MetricsByScope = ReadonlyMap<string, readonly Metric[]>;

/** summary.json is written as one string, and V8's longest has 537 million characters. */
const MAX_GROUPS_LENGTH = 400e6;
/** Of one aggregate in summary.json, without its names. */
const AGGREGATE_LENGTH = 600;

function unansweredRun(items: readonly Item[], byScope: MetricsByScope, repeatCount: number | null): Run {
  const [repeats, missing] = [repeatsOf(repeatCount), noScore('missing', null, null)];
  return items.map((item) => {
    const metrics = byScope.get(item.scope) ?? [];
    const scores = metrics.map(() => missing);
    const cases = repeats.map((repeat) => ({ item, repeat, prediction: NO_PREDICTION, metrics, scores }));
    return { item, metrics, cases };
  });
}

/** With every prediction missing nothing is unscored, so a floor that is still an error would be one in any run. */
function checkFloors(items: readonly Item[], byScope: MetricsByScope, repeats: number | null, planning: Planning) {
  const { config, problems } = planning;
  const floored = metricsIn(config.settings).filter(({ setting }) => hasFloor(setting));
  const run = floored.length > 0 ? unansweredRun(items, byScope, repeats) : [];
  for (const named of floored) {
    const { scope, name } = named;
    const rules = floorRules(run, named, false);
    for (const key of FLOOR_KEYS) {
      const rule = rules.find(({ subject }) => subject === floorSubject(scope, name, key));
      if (rule?.verdict !== 'error' || rule.reason === null) continue;
      problems.add({ ...config.placeOf('evaluators', scope, 'metrics', name, key), message: rule.reason });
    }
  }
}

/** Each group has an aggregate for each metric of its scope, and may have one for each measurement. */
function checkGroupCount(items: readonly Item[], byScope: MetricsByScope, { config, problems }: Planning): void {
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

/** Refuses a floor that cannot apply, and more groups than a report can hold. */
export function checkFloorsAndGroups(
  items: readonly Item[],
  byScope: MetricsByScope,
  repeats: number | null,
  planning: Planning,
): void {
  checkFloors(items, byScope, repeats, planning);
  checkGroupCount(items, byScope, planning);
}
