import { hash } from 'node:crypto';
import { metricsIn, type RunConfig } from '../config/load.js';
import { isModule, type MetricSetting } from '../config/metric.js';
import { groupBy } from '../core/group-by.js';
import { foldName } from '../core/names.js';
import type { Problems } from '../core/problems.js';
import { canonicalJson } from '../core/values.js';
import { type Metric, type MetricHeader, prepareScoring, requireEvaluator } from '../engine/metric.js';
import { ScoregateError } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { FileTree } from '../files/tree.js';
import { definitionOf } from '../policy/definition.js';
import { fileMeaning } from '../policy/files.js';
import type { MetricConfig } from '../wire/request.js';
import type { EvaluatorCatalogueEntry } from '../wire/response.js';

interface Described extends MetricHeader {
  scope: string;
  evaluator: string;
  fingerprint: string;
  rawScale: string | null;
}

/** A metric of the run file, to be scored in process or by the service. */
export type PlannedMetric = Described & (Metric | { remote: MetricConfig });

export interface Planning {
  config: RunConfig;
  tree: FileTree;
  resources: Resources;
  /** The service's; empty without one. */
  catalogue: readonly EvaluatorCatalogueEntry[];
  problems: Problems;
}

function offeredBy(catalogue: Planning['catalogue'], setting: MetricSetting): EvaluatorCatalogueEntry | undefined {
  if (isModule(setting)) return undefined;
  const offers = catalogue.filter(
    ({ framework, evaluator }) =>
      foldName(evaluator) === foldName(setting.evaluator) &&
      foldName(framework) === foldName(setting.framework ?? framework),
  );
  const frameworks = new Set(offers.map(({ framework }) => framework));
  if (frameworks.size <= 1) return offers[0];
  throw new ScoregateError(
    `the service has "${setting.evaluator}" in ${[...frameworks].join(' and ')}; add \`framework\``,
  );
}

/** Equal for two metrics whose scores can be compared. */
export async function fingerprintOf(
  setting: MetricSetting,
  { settings }: RunConfig,
  tree: FileTree,
  isRemote: boolean,
) {
  const definition = definitionOf(setting);
  const isJudged = definition.framework === 'llm_judge' || definition.framework === 'custom_rubric';
  const judge = isRemote ? 'service' : [settings.judge?.provider, settings.judge?.model];
  const code = isModule(setting) ? await fileMeaning(tree, setting.evaluator) : undefined;
  return hash('sha256', canonicalJson({ definition, code, judge: isJudged ? judge : undefined })).slice(0, 16);
}

async function planMetric(
  scope: string,
  name: string,
  setting: MetricSetting,
  planning: Planning,
): Promise<PlannedMetric> {
  const { config, tree, catalogue, resources } = planning;
  const offer = offeredBy(catalogue, setting);
  const { threshold, direction } = setting;
  const fingerprint = await fingerprintOf(setting, config, tree, offer !== undefined);
  const header = { scope, name, threshold, direction, fingerprint };
  if (offer) {
    const { framework, evaluator } = offer;
    return { ...header, evaluator, rawScale: offer.raw_scale, remote: { ...setting, framework, evaluator } };
  }
  const known = requireEvaluator(
    setting,
    catalogue.map(({ evaluator }) => evaluator),
  );
  const scoring = await prepareScoring(setting, resources);
  return { ...header, evaluator: known.name, rawScale: scoring.rawScale, scoring };
}

/** Scope → its metrics, for the selected scopes. */
export async function planMetrics(planning: Planning): Promise<Map<string, PlannedMetric[]>> {
  const { config, problems } = planning;
  const planned: PlannedMetric[] = [];
  for (const { scope, name, setting } of metricsIn(config.settings)) {
    if (config.settings.scopes?.includes(scope) === false) continue;
    const place = { ...config.placeOf('evaluators', scope, 'metrics', name), subject: `${scope} / ${name}` };
    const metric = await problems.attempt(() => planMetric(scope, name, setting, planning), place);
    if (metric) planned.push(metric);
  }
  return groupBy(planned, ({ scope }) => scope);
}
