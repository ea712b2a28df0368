import type { RunConfig } from '../config/load.js';
import type { Suite } from '../core/case.js';
import { isSame } from '../core/equality.js';
import { ScoregateError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import type { BaseBar } from '../policy/bar.js';
import { type Review, reviewBar, storedRepeatChanges } from '../policy/review.js';
import type { MetricHistory } from '../report/history.js';
import type { LoadedSuite } from '../suite/load.js';
import { type Baseline, type NextBaseline, searchBaselines, storedReports } from './baseline.js';
import type { RunContext } from './context.js';
import { findHistory } from './history.js';
import type { SideRuns } from './side-runs.js';

/** What a run is measured against. */
export interface BaseFindings {
  review: Review | null;
  baseline: Baseline | undefined;
  /** For the gaps in the baseline. */
  nextBaseline: NextBaseline;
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
  async function* runOf(suite: Suite, base: BaseBar) {
    try {
      yield* baseApplication({ ...loaded, suite }, base, sideRuns, context);
    } catch (error) {
      if (context.signal.aborted || !(error instanceof ScoregateError)) throw error;
      runFailure = `the base could not be run (${error.message})`;
      context.log.warning(runFailure);
    }
  }
  const sources = [
    () => storedReports('base', context),
    ...(bar ? [(suite: Suite) => committedPredictions({ ...loaded, suite }, bar, context)] : []),
    ...(bar ? [(suite: Suite) => runOf(suite, bar)] : []),
    // Last, since it charges this change with whatever the base has changed since.
    () => storedReports('earlier', context),
  ];
  let failure: ScoregateError | undefined;
  function onFailure(error: ScoregateError): void {
    if (!failure) context.log.warning(error.message);
    failure ??= error;
  }
  const nextBaseline = searchBaselines(sources, onFailure, context.signal);
  const baseline = await nextBaseline(loaded.suite);
  // A failed look-up is not "no baseline", which could be accepted. It matters only where a rule needs the baseline.
  if (failure && !baseline && loaded.config.settings.regression) throw failure;
  return { baseline, nextBaseline, runFailure };
}

/**
 * The bar and the baseline are read before the change's application runs. `written` is the run file without the flags
 * that override it, and `given` the baseline that the user named.
 */
export async function readBase(
  { loaded, written, given }: { loaded: LoadedSuite; written: RunConfig; given: Baseline | null },
  sideRuns: SideRuns,
  context: RunContext,
): Promise<BaseFindings> {
  const { base, tree, signal, committed = async () => null } = context;
  const named = { baseline: given ?? undefined, nextBaseline: async () => undefined, runFailure: null };
  if (!base) return { ...named, review: null, history: await findHistory(named.baseline, context), notices: [] };
  const head = { tree, config: written, items: loaded.dataset.items, repeats: loaded.dataset.repeats };
  const review = await reviewBar(base.tree, head, committed, signal);
  const found = given ? named : await baselinesOf(loaded, review.base, sideRuns, context);
  if (!given) review.changes.push(...storedRepeatChanges(review, head, found.baseline?.items ?? []));
  const isStale = review.base && (await hasBasePredictions(loaded, review.base, context));
  const history = await findHistory(found.baseline, context);
  return { ...found, review, history, notices: [...(isStale ? [SAME_PREDICTIONS] : []), ...review.notices] };
}
