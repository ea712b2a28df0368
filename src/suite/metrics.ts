import { metricsIn, type NamedMetric, type RunConfig } from '../config/load.js';
import type { Item } from '../core/item.js';
import { type Metric, metricLabel } from '../core/metric.js';
import type { Problems } from '../core/problems.js';
import { definitionOf } from '../evaluators/definition.js';
import type { Resources } from '../evaluators/evaluator.js';
import { withParamsFrom } from '../evaluators/item-params.js';
import { prepareScorer } from '../evaluators/prepare.js';
import type { FileTree } from '../files/tree.js';
import { fingerprintOf, metricId } from './fingerprint.js';
import type { ServiceMetrics } from './service-metrics.js';

/** What turning a run file into a suite needs. */
export interface Planning {
  config: RunConfig;
  tree: FileTree;
  resources: Resources;
  service: ServiceMetrics | undefined;
  problems: Problems;
}

export type MetricsByScope = ReadonlyMap<string, readonly Metric[]>;

async function prepareMetric(
  { scope, name, setting }: NamedMetric,
  items: readonly Item[],
  planning: Planning,
): Promise<Metric> {
  const { service, resources } = planning;
  // A service sees the items a batch at a time, so it is told what follows from all of them.
  const complete = withParamsFrom(setting, () => items.filter((item) => item.scope === scope));
  // A service would use its own judge. A `judge` that only sets the pace is no other one, and no change to the bar.
  const remote = definitionOf(setting).judge ? undefined : service?.scorerFor(name, complete);
  const scorer = remote ?? (await prepareScorer(complete, resources, service?.evaluatorNames));
  const fingerprint = await fingerprintOf(setting, planning, remote !== undefined);
  const { threshold, direction } = setting;
  return { id: metricId(scope, name, fingerprint), name, role: 'metric', fingerprint, threshold, direction, ...scorer };
}

/** Scope → its metrics, for the selected scopes. */
export async function prepareMetrics(items: readonly Item[], planning: Planning): Promise<MetricsByScope> {
  const { config, problems } = planning;
  const byScope = new Map<string, Metric[]>();
  for (const named of metricsIn(config.settings)) {
    const { scope, name } = named;
    if (config.settings.scopes?.includes(scope) === false) continue;
    const place = { ...config.placeOf('evaluators', scope, 'metrics', name), subject: metricLabel(scope, name) };
    const metric = await problems.attempt(() => prepareMetric(named, items, planning), place);
    if (metric) byScope.set(scope, [...(byScope.get(scope) ?? []), metric]);
  }
  return byScope;
}
