import type { RunConfig } from '../config/load.js';
import { repeatsOf, type Suite } from '../core/case.js';
import { counted } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { expectedStatusOf, hasChecks, type Item } from '../core/item.js';
import { type Metric, withFreeName } from '../core/metric.js';
import { suggestName } from '../core/names.js';
import type { Dataset } from '../datasets/dataset.js';
import { loadDataset } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { compileSchema } from '../evaluators/structured/schema.js';
import type { StaticChecksConfig } from '../release/static-checks.js';
import { metricNamedBy } from '../stats/agreement.js';
import { prepareChecks } from './checks.js';
import { checkFloors } from './floors.js';
import { checkGroupCount } from './groups.js';
import { type Planning, prepareMetrics } from './metrics.js';
import { outputChecks } from './output-checks.js';

/** A suite that is known to be sound, before anything is spent on it. */
export interface LoadedSuite {
  config: RunConfig;
  dataset: Dataset;
  /** The dataset's items in the selected scopes. */
  suite: Suite;
  staticChecks: StaticChecksConfig;
  service: Planning['service'];
}

function checkScopes(items: readonly Item[], { config, problems }: Planning): void {
  const { scopes, evaluators, checks } = config.settings;
  const byScope = groupBy(items, ({ scope }) => scope);
  for (const scope of scopes ?? Object.keys(evaluators)) {
    if (byScope.has(scope)) continue;
    const place = scopes ? config.placeOf('scopes') : config.placeOf('evaluators', scope);
    const found = [...byScope.keys()].slice(0, 10).join(', ');
    problems.add({
      ...place,
      message: `the scope "${scope}" has no items; theirs are ${found}, so rename or remove it`,
    });
  }
  if (checks.length > 0) return;
  for (const [scope, inScope] of byScope) {
    if (Object.hasOwn(evaluators, scope) || scopes?.includes(scope) === false) continue;
    const bare = inScope.filter((item) => !hasChecks(item));
    if (!bare[0]) continue;
    const known = Object.keys(evaluators);
    const remedy = known.length > 0 ? suggestName(scope, known) : 'add `checks` or `evaluators` to the run file';
    const message = `nothing would score ${counted(bare.length, 'item')} in the scope "${scope}", because there are no evaluators or checks; ${remedy}`;
    problems.add({ ...bare[0].source, message });
  }
}

function checkAgreement(dataset: Dataset, { config, problems }: Planning): void {
  const { agreement, evaluators } = config.settings;
  if (!agreement) return;
  const place = config.placeOf('agreement');
  if ((dataset.repeats ?? 1) < 2)
    problems.add({ ...place, message: '`agreement` compares repeats; set `repeats` to 2 or more' });
  const metric = metricNamedBy(agreement.field);
  const known = Object.values(evaluators).flatMap(({ metrics }) => Object.keys(metrics));
  if (metric === undefined || known.includes(metric)) return;
  problems.add({
    ...place,
    message: `\`agreement.field\` names the unknown metric "${metric}"; ${suggestName(metric, known)}`,
  });
}

async function prepareSchema({ config, problems }: Planning, schema: unknown, ...path: string[]) {
  const place = { ...config.placeOf(...path), subject: `\`${path.join('.')}\`` };
  return schema === undefined ? undefined : problems.attempt(() => compileSchema(schema), place);
}

const NONE: readonly Metric[] = [];

/** Throws one InputError with every problem of the run file and the data. */
export async function loadSuite(planning: Planning): Promise<LoadedSuite> {
  const { config, tree, problems } = planning;
  const { scopes, static_checks: declared, output_contract: contract } = config.settings;
  const loading = loadDataset(tree, datasetPlan(config.settings));
  // Metrics may take defaults from the items, yet the run file's problems are listed before the data's.
  const loaded = await loading.catch(() => undefined);
  const metrics = await prepareMetrics(loaded?.items ?? [], planning);
  const validate = await prepareSchema(planning, declared.manifest?.schema, 'static_checks', 'manifest', 'schema');
  const dataset = await problems.attempt(() => loading);
  if (dataset === undefined) throw problems.error();

  checkScopes(dataset.items, planning);
  checkAgreement(dataset, planning);
  const items = scopes ? dataset.items.filter(({ scope }) => scopes.includes(scope)) : dataset.items;
  checkFloors(items, metrics, dataset.repeats, planning);
  checkGroupCount(items, metrics, planning);
  const checks = await prepareChecks(items, planning);
  const onOutput = outputChecks({
    ...contract,
    validate: await prepareSchema(planning, contract?.schema, 'output_contract', 'schema'),
  });
  problems.throwIfAny();

  /** The scope's metrics, and then every kind of check. */
  function metricsOf(item: Item): readonly Metric[] {
    const ofScope = metrics.get(item.scope) ?? NONE;
    if (!contract && !checks.has(item) && !hasChecks(item)) return ofScope;
    const all = [
      checks.get(item) ?? [],
      expectedStatusOf(item) === null ? [] : onOutput.status,
      contract ? onOutput.contract : [],
    ];
    return ofScope.concat(all.flat().map((check) => withFreeName(check, ofScope)));
  }

  const repeats = repeatsOf(dataset.repeats);
  const manifest = declared.manifest && { path: declared.manifest.path, validate };
  return {
    config,
    dataset,
    service: planning.service,
    suite: items.map((item) => ({ item, metrics: metricsOf(item), repeats })),
    staticChecks: { required_files: declared.required_files, manifest },
  };
}
