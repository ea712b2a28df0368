import { dirname, join } from 'node:path';
import { CURRENT_KEYS, pairItems, pastItemsOf } from '../baseline/past-run.js';
import type { RunConfig } from '../config/load.js';
import { applicationFor, applicationsIn } from '../config/predict.js';
import { type Run, repeatsOf, type Suite } from '../core/case.js';
import type { Environment } from '../core/environment.js';
import { counted, shortCommit } from '../core/format.js';
import { contentHashOf, type Item } from '../core/item.js';
import { isCheck } from '../core/metric.js';
import { loadDataset } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { InputError, MemoryError, ScoregateError } from '../errors.js';
import { matcher } from '../files/paths.js';
import { workingTree } from '../files/working-tree.js';
import { predictionFailures } from '../gate/failures.js';
import { addedCheckFinder } from '../policy/added-checks.js';
import type { BaseBar } from '../policy/bar.js';
import { metricIds } from '../suite/fingerprint.js';
import type { LoadedSuite } from '../suite/load.js';
import { withBaseCheckout } from './base-checkout.js';
import type { Baseline } from './baseline.js';
import type { RunContext } from './context.js';
import { scoreAside } from './score.js';
import type { SideRuns } from './side-runs.js';

// Baselines that are made now. Only unchanged items under unchanged metrics can pair, and those the head's metrics
// score just as the base's would. So none of the base's evaluators has to be loaded.

async function sharedSuite(
  { config, suite }: LoadedSuite,
  bar: BaseBar,
  items: readonly Item[],
  repeats: number | null,
): Promise<Suite> {
  const ofBase = await metricIds(bar);
  const addedChecks = addedCheckFinder(bar.config.settings, config.settings);
  const theirs = pairItems(
    suite.map(({ item }) => item),
    items.map((item) => ({ id: item.id, contentHash: contentHashOf(item), item })),
  );
  return suite.flatMap((ours, index) => {
    const item = theirs[index]?.item;
    if (!item) return [];
    const added = addedChecks(ours, item.checks);
    const metrics = ours.metrics.filter((metric) =>
      isCheck(metric) ? !added.includes(metric) : ofBase.has(metric.id),
    );
    return { item, metrics, repeats: repeatsOf(repeats) };
  });
}

function asBaseline(what: string, run: Run, { base }: RunContext): Baseline {
  const label = `${what} ${shortCommit(base?.commit ?? '')}`;
  return { label, items: pastItemsOf(run), history: [], metricLabels: new Set(), ...CURRENT_KEYS };
}

async function readPredictions({ tree, config }: BaseBar) {
  try {
    return await loadDataset(tree, datasetPlan(config.settings));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error instanceof MemoryError ? new MemoryError("the base's predictions") : error;
  }
}

export async function* committedPredictions(loaded: LoadedSuite, bar: BaseBar, context: RunContext) {
  if (bar.config.settings.predict || bar.uncommitted.length > 0) return;
  const dataset = bar.dataset ?? (await readPredictions(bar));
  if (!dataset) return;
  const suite = await sharedSuite(loaded, bar, dataset.items, dataset.repeats);
  yield asBaseline('the predictions committed in', await scoreAside({ ...loaded, suite }, dataset, context), context);
}

/** A variant that the change adds is compared with what the base's variants share, if that is an application. */
function configForKey(config: RunConfig, key: string | null): RunConfig {
  const { predict } = config.settings;
  const applications = predict && applicationsIn(predict);
  if (!applications?.has(null) || applications.has(key)) return config;
  return { ...config, settings: { ...config.settings, predict: { ...predict, variants: undefined } } };
}

const NOT_SET_UP =
  'its checkout holds only committed files, so if it needs packages, make `run_base` a command that installs them, such as `npm ci`';

/** Runs the base's prompt or, where this run's `run_base` asks for it, the base's code. */
export async function* baseApplication(loaded: LoadedSuite, bar: BaseBar, sideRuns: SideRuns, context: RunContext) {
  const { key } = context.identity;
  const config = configForKey(bar.config, key);
  const { tree } = bar;
  const ours = loaded.config.settings.predict;
  const { predict: theirs, repeats = null } = config.settings;
  if (!theirs || (!ours && context.options.predictions === undefined)) return;
  const { kind } = applicationFor(theirs, key);
  const setUp = ours && applicationFor(ours, key).run_base;
  if (kind === 'http' || (kind !== 'prompt' && !setUp)) return;

  const isUncommitted = matcher(bar.uncommitted.map(({ path }) => path));
  const items = bar.items.concat(loaded.dataset.items.filter(({ source }) => isUncommitted(source.file)));
  const suite = await sharedSuite(loaded, bar, items, repeats);
  if (suite.length === 0) return;
  context.log.info(
    `Running the base's ${kind} on ${counted(suite.length, 'item')}, as no whole report of it is stored`,
  );
  async function runCode(directory: string, env: Environment): Promise<Run> {
    if (typeof setUp === 'string') await sideRuns.setUp(setUp, join(directory, dirname(config.file)), env);
    return sideRuns.once({ config, tree: workingTree(directory), directory }, suite, env).catch((error) => {
      if (setUp !== true || context.signal.aborted || !(error instanceof ScoregateError)) throw error;
      throw new ScoregateError(`${error.message}; ${NOT_SET_UP}`);
    });
  }
  const run = await (kind === 'prompt'
    ? sideRuns.once({ config, tree, directory: context.directory }, suite)
    : withBaseCheckout(context, runCode));
  const failures = predictionFailures(run);
  if (failures?.isTotal) throw new ScoregateError(failures.description);
  yield asBaseline(`a run of the ${kind} in`, run, context);
}
