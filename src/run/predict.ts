import { dirname, resolve } from 'node:path';
import type { RunFile } from '../config/run-file.js';
import type { JsonObject } from '../core/values.js';
import { VALUE_KEY } from '../core/values.js';
import type { DatasetItem, FailedPrediction, Prediction } from '../datasets/dataset.js';
import { isPredictionRow, predictionFromRow, rowFromPrediction } from '../datasets/prediction-row.js';
import { ScoregateError } from '../errors.js';
import { type Bar, barFiles } from '../policy/bar.js';
import { fileDigest } from '../policy/files.js';
import { predict } from '../predictors/predict.js';
import type { LoadedRun } from '../suite/load.js';
import type { RunContext } from './context.js';

const SILENT = { info() {}, warning() {} };

function bare(input: JsonObject): unknown {
  return VALUE_KEY in input && Object.keys(input).length === 1 ? input[VALUE_KEY] : input;
}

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

/** Runs the application on every item and repeat, and saves what it answered before anything else can fail. */
export async function predictItems(
  { config, dataset, items }: LoadedRun,
  settings: NonNullable<RunFile['predict']>,
  showsText: boolean,
  context: RunContext,
): Promise<DatasetItem[]> {
  const bar = { tree: context.tree, config, items: dataset.items };
  const before = await snapshot(bar);
  const repeats = Array.from({ length: dataset.repeats ?? 1 }, (_, index) => index + 1);
  const onRecord = (repeat: number): number | null => (dataset.repeats === null ? null : repeat);
  const tasks = items.flatMap(({ item: { item_id, scope, input } }) =>
    repeats.map((repeat) => ({ item_id, scope, repeat, input: bare(input) })),
  );
  const answers = await predict(tasks, settings, {
    directory: resolve(context.directory, dirname(config.file)),
    env: context.env,
    log: showsText ? context.log : SILENT,
    isAnswer: isPredictionRow,
    onProgress: (done) => context.onProgress?.({ stage: 'predict', done, total: tasks.length }),
    signal: context.signal,
  }).catch((error) => {
    if (showsText || context.signal.aborted) throw error;
    throw new ScoregateError(
      'the predictor did not work; the cause is withheld with its output, so run the CLI or set `show-text`',
    );
  });

  const predicted = items.map((entry, index) => {
    const mine = answers.slice(index * repeats.length, (index + 1) * repeats.length);
    const predictions = mine.map((answer, offset): Prediction | FailedPrediction => {
      if ('error' in answer) return { record: null, error: answer.error };
      const made = predictionFromRow(answer.row, entry.item, onRecord(offset + 1));
      return made.record ? { ...made, trace: { wall_time_s: answer.seconds, ...made.trace } } : made;
    });
    return { ...entry, predictions };
  });
  if (showsText) {
    await context.folder.writeLines('predictions.jsonl', predicted, ({ item, predictions }) =>
      predictions.map((prediction, offset) => rowFromPrediction(item, onRecord(offset + 1), prediction)),
    );
  }
  await refuseChanges(before, bar);
  return predicted;
}
