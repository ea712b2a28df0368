import type { RunConfig } from '../config/load.js';
import { isSame } from '../core/equality.js';
import { ScoregateError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import type { BaseBar } from '../policy/bar.js';
import { type Review, reviewBar, storedRepeatChanges } from '../policy/review.js';
import type { MetricHistory } from '../report/history.js';
import type { LoadedSuite } from '../suite/load.js';
import { type Baseline, findBaselines, storedReports } from './baseline.js';
import type { RunContext } from './context.js';
import { findHistory } from './history.js';
import type { SideRuns } from './side-runs.js';

/** What a run is measured against. */
export interface BaseFindings {
  review: Review | null;
  /** The baseline, and perhaps another to fill its gaps. */
  baselines: Baseline[];
  /** Why the base's application made no baseline. */
  runFailure: string | null;
  /** Null where it could not be looked up. */
  history: MetricHistory[] | null;
  notices: string[];
}

const SAME_PREDICTIONS =
  "the predictions are the base's, unchanged: make them again if this change affects the application";

/** Whether the predictions are the base's own, so that the run cannot tell what the change did to the application. */
async function hasBasePredictions(
  { config, dataset }: LoadedSuite,
  bar: BaseBar,
  { tree }: RunContext,
): Promise<boolean> {
  const [ours, theirs] = [config, bar.config].map(({ settings }) => settings.predictions ?? settings.items);
  if (config.settings.predict || !isSame(ours, theirs)) return false;
  for (const path of dataset.predictionFiles) {
    if ((await tree.size(path)) !== (await bar.tree.size(path))) return false;
    if ((await fileDigest(tree, path)) !== (await fileDigest(bar.tree, path))) return false;
  }
  return true;
}

async function baselinesOf(loaded: LoadedSuite, bar: BaseBar | null, sideRuns: SideRuns, context: RunContext) {
  const { baseApplication, committedPredictions } = await import('./base-run.js');
  let runFailure: string | null = null;
  async function* runOf(base: BaseBar) {
    try {
      yield* baseApplication(loaded, base, sideRuns, context);
    } catch (error) {
      if (context.signal.aborted || !(error instanceof ScoregateError)) throw error;
      runFailure = `the base could not be run (${error.message})`;
      context.log.warning(runFailure);
    }
  }
  const sources = [
    () => storedReports('base', context),
    ...(bar ? [() => committedPredictions(loaded, bar, context)] : []),
    () => storedReports('earlier', context),
    ...(bar ? [() => runOf(bar)] : []),
  ];
  const { baselines, failure } = await findBaselines(sources, context.signal);
  // A failed look-up is not "no baseline", which could be accepted. It matters only where a rule needs the baseline.
  if (failure && baselines.length === 0 && loaded.config.settings.regression) throw failure;
  if (failure) context.log.warning(failure.message);
  return { baselines, runFailure };
}

/**
 * All of this is read before any of the change's code runs. `written` is the run file without the flags that override
 * it, and `given` the baseline that the user named.
 */
export async function readBase(
  { loaded, written, given }: { loaded: LoadedSuite; written: RunConfig; given: Baseline | null },
  sideRuns: SideRuns,
  context: RunContext,
): Promise<BaseFindings> {
  const { base, tree, signal, committed = async () => null } = context;
  const named = { baselines: given ? [given] : [], runFailure: null };
  if (!base) return { ...named, review: null, history: await findHistory(named.baselines, context), notices: [] };
  const head = { tree, config: written, items: loaded.dataset.items, repeats: loaded.dataset.repeats };
  const review = await reviewBar(base.tree, head, committed, signal);
  const found = given ? named : await baselinesOf(loaded, review.base, sideRuns, context);
  if (!given) review.changes.push(...storedRepeatChanges(review, head, found.baselines[0]?.items ?? []));
  const isStale = review.base && (await hasBasePredictions(loaded, review.base, context));
  const history = await findHistory(found.baselines, context);
  return { ...found, review, history, notices: [...(isStale ? [SAME_PREDICTIONS] : []), ...review.notices] };
}
