import * as z from 'zod';
import type { Prediction } from '../core/prediction.js';
import { DIRECTIONS, MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { noScore, type Score } from '../core/score.js';
import { JsonObject } from '../core/values.js';
import { answerReader } from '../datasets/prediction-row.js';
import { forEachLine } from '../files/lines.js';
import type { FileTree } from '../files/tree.js';
import { isMeasurement, scoreFromWire } from '../wire/convert.js';
import { itemKey, type PastItem } from './past-run.js';

const StoredResult = z.object({
  scope: z.string(),
  item_id: z.string(),
  metric_name: z.string(),
  repeat: z.int().nullable(),
  check_id: z.string().optional(),
  normalized_score: z.number().min(MIN_SCORE).max(MAX_SCORE).nullable(),
  raw_score: z.number().nullish(),
  threshold: z.number().nullable(),
  direction: z.enum(DIRECTIONS),
  raw_scale: z.string().nullable(),
  details: JsonObject,
});
export type StoredResult = z.output<typeof StoredResult>;

const SavedPrediction = z.object({ scope: z.string(), item_id: z.string(), repeat: z.int().min(1).nullish() });

const UNLIMITED = { maxBytes: Number.POSITIVE_INFINITY, maxLength: Number.POSITIVE_INFINITY };
const NO_SCORES = { missing: noScore('missing', null, null), unscored: noScore('unscored', null, null) };

export function forEachRow(tree: FileTree, file: string, take: (row: unknown) => void): Promise<void> {
  return forEachLine(tree, file, (text) => take(JSON.parse(text)), UNLIMITED);
}

/** Goes through the scores of results.jsonl. Each keeps only its value, so that equal ones are one object. */
export function forEachResult(
  tree: FileTree,
  take: (result: StoredResult, score: Score) => void,
  takeMeasurement?: (result: StoredResult) => void,
) {
  // There may be millions of rows.
  const Row = z.compile(StoredResult);
  const known = new Map<number, Score>();
  function scored(value: number): Score {
    if (!known.has(value))
      known.set(value, { status: 'scored', value, raw: null, rawScale: null, justification: null });
    return known.get(value) as Score;
  }
  return forEachRow(tree, 'results.jsonl', (row) => {
    const result = Row.parse(row);
    if (result.normalized_score !== null) take(result, scored(result.normalized_score));
    else if (isMeasurement(result)) takeMeasurement?.(result);
    else take(result, scoreFromWire(result).status === 'missing' ? NO_SCORES.missing : NO_SCORES.unscored);
  });
}

/** What predictions.jsonl holds of each item. A folder without a sound one holds nothing. */
export async function savedPredictions(tree: FileTree): Promise<(item: PastItem) => Prediction[] | undefined> {
  const saved = new Map<string, Prediction[]>();
  const toPrediction = answerReader();
  await forEachRow(tree, 'predictions.jsonl', (row) => {
    const { scope, item_id, repeat } = SavedPrediction.parse(row);
    const repeats = saved.get(itemKey(scope, item_id)) ?? [];
    repeats[(repeat ?? 1) - 1] = toPrediction(JsonObject.parse(row));
    saved.set(itemKey(scope, item_id), repeats);
  }).catch(() => saved.clear());
  return ({ scope, id }) => saved.get(itemKey(scope, id));
}
