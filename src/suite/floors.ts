import { FLOOR_KEYS, hasFloor } from '../config/floors.js';
import { metricsIn } from '../config/load.js';
import { type Run, repeatsOf } from '../core/case.js';
import type { Item } from '../core/item.js';
import { NO_PREDICTION } from '../core/prediction.js';
import { noScore } from '../core/score.js';
import { floorRules, floorSubject } from '../gate/floors/rules.js';
import type { MetricsByScope, Planning } from './metrics.js';

function unansweredRun(items: readonly Item[], byScope: MetricsByScope, repeatCount: number | null): Run {
  const repeats = repeatsOf(repeatCount);
  const missing = noScore('missing', null, null);
  return items.map((item) => {
    const metrics = byScope.get(item.scope) ?? [];
    const scores = metrics.map(() => missing);
    const cases = repeats.map((repeat) => ({ item, repeat, prediction: NO_PREDICTION, metrics, scores }));
    return { item, metrics, cases };
  });
}

/** Refuses a floor that cannot apply. With every prediction missing nothing is unscored, so an error would be one in any run. */
export function checkFloors(
  items: readonly Item[],
  byScope: MetricsByScope,
  repeats: number | null,
  planning: Planning,
) {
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
