import { metricsIn } from '../config/load.js';
import { shortCommit } from '../core/format.js';
import type { Dataset } from '../datasets/dataset.js';
import { loadDataset } from '../datasets/load.js';
import { InputError } from '../errors.js';
import { resultsOf } from '../gate/case.js';
import { type BaseBar, datasetPlan } from '../policy/bar.js';
import { isSame } from '../policy/change.js';
import { fileDigest } from '../policy/files.js';
import { pairByContent } from '../policy/pairing.js';
import { quoter } from '../report/quote.js';
import type { RunContext } from '../run/context.js';
import { scoreItems } from '../run/score.js';
import type { LoadedRun } from '../suite/load.js';
import { fingerprintOf } from '../suite/metrics.js';
import { addResult, fingerprinted, fingerprintItem, type PastItem, type PastRun } from './past-run.js';

export interface Baseline extends PastRun {
  /** Completes "compared with …". */
  label: string;
}

/** Gives the run, or what is wrong with the folder, to follow its name. */
export async function openReport(directory: string): Promise<PastRun | string> {
  return (await import('./stored-report.js')).readStoredReport(directory);
}

async function storedOn(of: 'base' | 'earlier', { base, identity, log }: RunContext): Promise<Baseline | null> {
  const found = await base?.findReport(identity, of);
  if (!found) return null;
  const label = `the report of ${of === 'base' ? 'the base' : 'the earlier'} commit ${shortCommit(found.commit)}`;
  const past = await openReport(found.directory);
  if (typeof past !== 'string') return { ...past, label };
  log.warning(`${label} ${past}, so it is no baseline`);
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
async function scoreCommitted(run: LoadedRun, bar: BaseBar, context: RunContext): Promise<Baseline | null> {
  const dataset = await committedDataset(bar);
  if (dataset === null) return null;
  const metrics: PastRun['metrics'] = [];
  const shared: LoadedRun['metrics'] = new Map();
  for (const { scope, name, setting } of metricsIn(bar.config.settings)) {
    const ours = run.metrics.get(scope)?.find((metric) => metric.name === name);
    const fingerprint = await fingerprintOf(setting, bar.config, bar.tree, ours !== undefined && 'remote' in ours);
    metrics.push({ scope, metric_name: name, fingerprint });
    if (ours?.fingerprint === fingerprint) shared.set(scope, [...(shared.get(scope) ?? []), ours]);
  }

  const theirs = dataset.items.map((entry) => ({ ...fingerprintItem(entry.item), entry }));
  const pairs = pairByContent(
    run.items.map(({ item }) => fingerprintItem(item)),
    theirs,
  );
  const checks: LoadedRun['checks'] = new Map();
  for (const [index, { item }] of run.items.entries()) {
    const [pair, own] = [pairs[index], run.checks.get(item)];
    if (pair && own) checks.set(pair.entry.item, own);
  }
  const paired = pairs.filter((pair) => pair !== undefined);
  const work = {
    config: run.config,
    items: paired.map(({ entry }) => entry),
    metrics: shared,
    checks,
    repeats: dataset.repeats,
  };
  const { items: scored } = await scoreItems(work, { ...context, onProgress: undefined, jobIds: [] });
  const quote = quoter(context.redact);
  const items = scored.map((one) => {
    const past: PastItem = { ...fingerprinted(one, quote), results: [] };
    for (const result of resultsOf([one], 'metrics', 'checks')) addResult(past, result);
    return past;
  });
  return { label: `the predictions committed in ${shortCommit(context.base?.commit ?? '')}`, metrics, items };
}

export async function findBaseline(run: LoadedRun, bar: BaseBar | null, context: RunContext): Promise<Baseline | null> {
  return (
    (await storedOn('base', context)) ??
    (bar && (await scoreCommitted(run, bar, context))) ??
    (await storedOn('earlier', context))
  );
}

/** Whether the predictions are the base's own, so that the run cannot tell what the change did to the application. */
export async function hasBasePredictions(
  { config, dataset }: LoadedRun,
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
