import type { Case } from '../core/case.js';
import { ScoregateError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import { type Bar, barFiles } from '../policy/bar.js';
import type { ModelUsage } from '../report/summary.js';
import { predictionLine } from '../report/write.js';
import type { LoadedSuite } from '../suite/load.js';
import { openApplication } from './application.js';
import type { RunContext } from './context.js';
import type { RunResources } from './resources.js';
import { type ScoredSuite, scoreSuite } from './score.js';

async function snapshot(bar: Bar): Promise<Map<string, string | null>> {
  const digests = new Map<string, string | null>();
  for (const path of await barFiles(bar)) digests.set(path, await fileDigest(bar.tree, path));
  return digests;
}

async function refuseChanges(before: Map<string, string | null>, bar: Bar): Promise<void> {
  const after = await snapshot(bar);
  const altered = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  if (altered.length === 0) return;
  throw new ScoregateError(
    `the predictor changed the bar (${altered.slice(0, 10).join(', ')}); it must leave those files alone`,
  );
}

/** Runs the application on every case. Each answer is saved as it arrives, so a run that ends early keeps them. */
export async function predictAndScore(
  loaded: LoadedSuite,
  showsText: boolean,
  resources: RunResources,
  context: RunContext,
): Promise<ScoredSuite & { usage: ModelUsage }> {
  const { folder, mask } = context;
  const bar = { tree: context.tree, config: loaded.config, items: loaded.dataset.items };
  const before = await snapshot(bar);
  const predictor = await openApplication({ ...context, config: loaded.config }, showsText, resources, context);
  predictor.check(loaded.suite);
  const journal = showsText ? await folder.openJournal('predictions.jsonl') : undefined;
  const save = (predicted: Case) => journal?.add(predictionLine(predicted, mask));
  const scored = await scoreSuite(loaded, predictor, context, save)
    .catch(async (error) => {
      await predictor.close().catch(() => undefined);
      throw error;
    })
    .finally(() => journal?.close());
  await predictor.close().catch((error) => {
    // The answers may belong to other items than those that they were saved for.
    if (!context.signal.aborted) folder.remove('predictions.jsonl');
    throw error;
  });
  await refuseChanges(before, bar);
  return { ...scored, usage: predictor.usage() };
}
