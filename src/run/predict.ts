import { dirname, resolve } from 'node:path';
import { PREDICT_DEFAULTS } from '../config/predict.js';
import type { RunFile } from '../config/run-file.js';
import type { Case } from '../core/case.js';
import { isAnswer, type Predictor } from '../core/prediction.js';
import { answerReader } from '../datasets/prediction-row.js';
import { ScoregateError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import { type Bar, barFiles } from '../policy/bar.js';
import { commandPredictor } from '../predictors/command.js';
import type { ModelUsage } from '../report/summary.js';
import { predictionLine } from '../report/write.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunContext } from './context.js';
import type { RunResources } from './resources.js';
import { type ScoredSuite, scoreSuite } from './score.js';

const WITHHELD = 'the predictor did not work; the cause is withheld with its output, so run the CLI or set `show-text`';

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

/** The application, with whatever it prints and throws made fit to show. */
function openPredictor(
  settings: NonNullable<RunFile['predict']>,
  runFile: string,
  showsText: boolean,
  context: RunContext,
): Predictor {
  const { maskDiagnostics, log, signal } = context;
  const print = (level: keyof typeof log) => (text: string) => showsText && log[level](maskDiagnostics(text));
  const predictor = commandPredictor(
    { ...PREDICT_DEFAULTS, command: '', ...settings },
    {
      directory: resolve(context.directory, dirname(runFile)),
      env: context.env,
      log: { info: print('info'), warning: print('warning') },
      toPrediction: answerReader(),
    },
  );
  const fail = (error: unknown): never => {
    if (signal.aborted || !(error instanceof ScoregateError)) throw error;
    throw new ScoregateError(showsText ? maskDiagnostics(error.message) : WITHHELD);
  };
  return {
    async predict(task, stop) {
      const prediction = await Promise.resolve(predictor.predict(task, stop)).catch(fail);
      return isAnswer(prediction) ? prediction : { ...prediction, error: maskDiagnostics(prediction.error) };
    },
    close: () => predictor.close().catch(fail),
  };
}

/** Runs the application on every case. Each answer is saved as it arrives, so a run that ends early keeps them. */
export async function predictAndScore(
  loaded: LoadedSuite,
  showsText: boolean,
  _resources: RunResources,
  context: RunContext,
): Promise<ScoredSuite & { usage: ModelUsage | null }> {
  const settings = loaded.config.settings.predict as NonNullable<RunFile['predict']>;
  const { folder, mask } = context;
  const bar = { tree: context.tree, config: loaded.config, items: loaded.dataset.items };
  const before = await snapshot(bar);
  const journal = showsText ? await folder.openJournal('predictions.jsonl') : undefined;
  const save = (predicted: Case) => journal?.add(predictionLine(predicted, mask));
  const predictor = openPredictor(settings, loaded.config.file, showsText, context);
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
  return { ...scored, usage: null };
}
