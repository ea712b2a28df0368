import { CURRENT_KEYS, type PastRun, pairItems, pastItemsOf } from '../baseline/past-run.js';
import { repeatsOf } from '../core/case.js';
import { isSame } from '../core/equality.js';
import { shortCommit } from '../core/format.js';
import { contentHashOf } from '../core/item.js';
import { isCheck, type Metric } from '../core/metric.js';
import type { Dataset } from '../datasets/dataset.js';
import { loadDataset } from '../datasets/load.js';
import { datasetPlan } from '../datasets/plan.js';
import { InputError, ScoregateError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import type { BaseBar } from '../policy/bar.js';
import { quoter } from '../report/case-views.js';
import { STORED_OUTPUT_LENGTH } from '../report/write.js';
import { metricIds } from '../suite/fingerprint.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunContext } from './context.js';
import { scoreSuite } from './score.js';

export interface Baseline extends PastRun {
  /** Completes "compared with …". */
  label: string;
}

/** Gives the run, or what is wrong with the folder, to follow its name. */
export async function openReport(directory: string): Promise<PastRun | string> {
  return (await import('../baseline/stored-report.js')).readStoredReport(directory);
}

async function storedOn(of: 'base' | 'earlier', { base, identity, log }: RunContext): Promise<Baseline | null> {
  for await (const found of base?.reports(identity, of) ?? []) {
    const label = `the report of ${of === 'base' ? 'the base' : 'the earlier'} commit ${shortCommit(found.commit)}`;
    const past = await openReport(found.directory);
    if (typeof past !== 'string') return { ...past, label };
    log.warning(`${label} ${past}, so it is no baseline`);
  }
  return null;
}

async function committedDataset({ tree, config, uncommitted }: BaseBar): Promise<Dataset | null> {
  if (config.settings.predict || uncommitted.length > 0) return null;
  return loadDataset(tree, datasetPlan(config.settings)).catch((error) => {
    if (error instanceof InputError) return null;
    throw error;
  });
}

/**
 * Only unchanged items under unchanged metrics can pair, and those the head's scorers grade just as the base's would.
 * So none of the base's code has to be loaded.
 */
async function scoreCommitted(loaded: LoadedSuite, bar: BaseBar, context: RunContext): Promise<Baseline | null> {
  const dataset = await committedDataset(bar);
  if (dataset === null) return null;
  const ofBase = await metricIds(bar);
  const isShared = (metric: Metric): boolean => isCheck(metric) || ofBase.has(metric.id);
  const theirs = pairItems(
    loaded.suite.map(({ item }) => item),
    dataset.items.map((item) => ({ id: item.id, contentHash: contentHashOf(item), item })),
  );
  const repeats = repeatsOf(dataset.repeats);
  const suite = loaded.suite.flatMap(({ metrics }, index) => {
    const item = theirs[index]?.item;
    return item ? { item, metrics: metrics.filter(isShared), repeats } : [];
  });
  const { run } = await scoreSuite({ ...loaded, suite }, dataset, { ...context, onProgress: undefined, jobIds: [] });
  const quote = quoter(context.mask);
  return {
    label: `the predictions committed in ${shortCommit(context.base?.commit ?? '')}`,
    items: pastItemsOf(run, (output) => quote(output, STORED_OUTPUT_LENGTH)),
    metricLabels: new Set(),
    ...CURRENT_KEYS,
  };
}

export async function findBaseline(
  loaded: LoadedSuite,
  bar: BaseBar | null,
  context: RunContext,
): Promise<Baseline | null> {
  let failure: ScoregateError | undefined;
  async function stored(of: 'base' | 'earlier'): Promise<Baseline | null> {
    if (failure) return null;
    return storedOn(of, context).catch((error) => {
      if (!(error instanceof ScoregateError)) throw error;
      failure = error;
      return null;
    });
  }
  const baseline =
    (await stored('base')) ?? (bar && (await scoreCommitted(loaded, bar, context))) ?? (await stored('earlier'));
  // A failed look-up is not "no baseline", which could be accepted. It matters only where a rule needs the baseline.
  if (failure && !baseline && loaded.config.settings.regression) throw failure;
  if (failure) context.log.warning(failure.message);
  return baseline;
}

/** Whether the predictions are the base's own, so that the run cannot tell what the change did to the application. */
export async function hasBasePredictions(
  { config, dataset }: LoadedSuite,
  bar: BaseBar,
  context: RunContext,
): Promise<boolean> {
  const [ours, theirs] = [config, bar.config].map(({ settings }) => settings.predictions ?? settings.items);
  if (config.settings.predict || !isSame(ours, theirs)) return false;
  for (const path of dataset.predictionFiles) {
    if ((await context.tree.size(path)) !== (await bar.tree.size(path))) return false;
    if ((await fileDigest(context.tree, path)) !== (await fileDigest(bar.tree, path))) return false;
  }
  return true;
}
