import type { RunConfig } from '../config/load.js';
import { counted } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { suggestName } from '../core/names.js';
import type { Dataset, DatasetItem } from '../datasets/dataset.js';
import { loadDataset } from '../datasets/load.js';
import type { Metric } from '../engine/metric.js';
import { datasetPlan } from '../policy/bar.js';
import type { StaticChecksConfig } from '../release/static-checks.js';
import type { EvaluationItem } from '../wire/request.js';
import { planChecks, planSchema } from './checks.js';
import { type PlannedMetric, type Planning, planMetrics } from './metrics.js';
import { expectedStatus } from './output-checks.js';

/** A run that is known to be sound, before anything is spent on it. */
export interface LoadedRun {
  config: RunConfig;
  dataset: Dataset;
  /** The dataset's items in the selected scopes. */
  items: DatasetItem[];
  metrics: Map<string, PlannedMetric[]>;
  checks: Map<EvaluationItem, Metric[]>;
  staticChecks: StaticChecksConfig;
}

function checkScopes(items: readonly DatasetItem[], { config, problems }: Planning): void {
  const { scopes, evaluators } = config.settings;
  const byScope = groupBy(items, ({ item }) => item.scope);
  for (const scope of scopes ?? Object.keys(evaluators)) {
    if (byScope.has(scope)) continue;
    const place = scopes ? config.placeOf('scopes') : config.placeOf('evaluators', scope);
    const found = [...byScope.keys()].slice(0, 10).join(', ');
    problems.add({
      ...place,
      message: `the scope "${scope}" has no items; theirs are ${found}, so rename or remove it`,
    });
  }
  for (const [scope, inScope] of byScope) {
    if (Object.hasOwn(evaluators, scope) || scopes?.includes(scope) === false) continue;
    const hasChecks = ({ item }: DatasetItem): boolean =>
      expectedStatus(item) !== null || [item.expected_output?.checks ?? []].flat().length > 0;
    const bare = inScope.filter((entry) => !hasChecks(entry));
    if (!bare[0]) continue;
    const known = Object.keys(evaluators);
    const remedy = known.length > 0 ? suggestName(scope, known) : 'add `evaluators` to the run file';
    const message = `nothing would score ${counted(bare.length, 'item')} in the scope "${scope}", for want of evaluators or checks; ${remedy}`;
    problems.add({ file: bare[0].file, line: bare[0].line ?? undefined, message });
  }
}

function checkAgreement(dataset: Dataset, { config, problems }: Planning): void {
  const { agreement, evaluators } = config.settings;
  if (!agreement) return;
  const place = config.placeOf('agreement');
  if ((dataset.repeats ?? 1) < 2)
    problems.add({ ...place, message: '`agreement` compares repeats; set `repeats` to 2 or more' });
  const metric = /^metric:(.*)/.exec(agreement.field)?.[1];
  const known = Object.values(evaluators).flatMap(({ metrics }) => Object.keys(metrics));
  if (metric === undefined || known.includes(metric)) return;
  problems.add({
    ...place,
    message: `\`agreement.field\` names the unknown metric "${metric}"; ${suggestName(metric, known)}`,
  });
}

/** Throws one InputError with every problem of the run file and the data. */
export async function loadRun(planning: Planning): Promise<LoadedRun> {
  const { config, tree, problems } = planning;
  const { scopes, static_checks: declared } = config.settings;
  const metrics = await planMetrics(planning);
  const validate = await planSchema(planning, declared.manifest?.schema, 'static_checks', 'manifest', 'schema');
  const dataset = await problems.attempt(() => loadDataset(tree, datasetPlan(config.settings)));
  if (dataset === undefined) throw problems.error();

  checkScopes(dataset.items, planning);
  checkAgreement(dataset, planning);
  const items = scopes ? dataset.items.filter(({ item }) => scopes.includes(item.scope)) : dataset.items;
  const checks = await planChecks(items, planning);
  problems.throwIfAny();
  const manifest = declared.manifest && { path: declared.manifest.path, validate };
  return {
    config,
    dataset,
    items,
    metrics,
    checks,
    staticChecks: { required_files: declared.required_files, manifest },
  };
}
