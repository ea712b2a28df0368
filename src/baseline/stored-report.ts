import * as z from 'zod';
import { isSame } from '../core/equality.js';
import { metricLabel } from '../core/metric.js';
import { JsonObject } from '../core/values.js';
import { InputError, MemoryError } from '../errors.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { workingTree } from '../files/working-tree.js';
import { FORMAT_VERSION, VERSION_1_ANSWER_LENGTH } from '../report/terms.js';
import { evaluatorRevisions, metricId } from '../suite/fingerprint.js';
import { addUsage, CURRENT_KEYS, itemKey, type PastItem, type PastRun } from './past-run.js';
import { historyIn } from './stored-history.js';
import { forEachResult, forEachRow, savedPredictions } from './stored-rows.js';
import { versionOneHash, versionOneKeys } from './version-1.js';

// Only what a comparison reads, so that the rest of the format is free to grow. Version 1 lacks what is optional.
const StoredSummary = z.object({
  format_version: z.int(),
  partial: z.boolean().default(false),
  evaluator_revisions: z.record(z.string(), z.int()).default({}),
  stored_answer_length: z.int().default(VERSION_1_ANSWER_LENGTH),
  item_count_by_scope: z.record(z.string(), z.int()),
  scores: z.array(
    z.object({
      scope: z.string(),
      metric_name: z.string(),
      id: z.string().nullish(),
      fingerprint: z.string(),
      result_count: z.int(),
    }),
  ),
});
type StoredSummary = z.output<typeof StoredSummary>;

const StoredAnswer = z.union([
  z.string().nullable(),
  z.object({ excerpt: z.string() }),
  z
    .object({ output: z.unknown().optional(), fields: JsonObject.optional() })
    .transform((it) => ({ output: null, ...it })),
]);

/** Version 1 has `output` in place of `answers`. */
const StoredItem = z.object({
  scope: z.string(),
  item_id: z.string(),
  content: z.string(),
  answers: z.array(StoredAnswer).optional(),
  output: z.string().nullish(),
});

async function readItems(tree: FileTree, version: number): Promise<Map<string, PastItem>> {
  const items = new Map<string, PastItem>();
  const Row = z.compile(StoredItem);
  await forEachRow(tree, 'fingerprints.jsonl', (row) => {
    const {
      scope,
      item_id: id,
      content,
      output,
      answers = [typeof output === 'string' ? { excerpt: output } : null],
    } = Row.parse(row);
    const contentHash = version === 1 ? versionOneHash(scope, content) : content;
    items.set(itemKey(scope, id), { id, scope, contentHash, answers, usage: undefined, keys: [], scores: [] });
  });
  return items;
}

/** Gives the items their scores. False when some that the summary counts are not there. */
async function readScores(tree: FileTree, summary: StoredSummary, items: Map<string, PastItem>): Promise<boolean> {
  // The `checks` metric has no results of its own, and no fingerprint.
  const metrics = new Map(
    summary.scores.map(({ scope, metric_name: name, id, fingerprint, result_count }) => [
      itemKey(scope, name),
      { id: id ?? metricId(scope, name, fingerprint), unread: fingerprint ? result_count : 0 },
    ]),
  );
  let item: PastItem | undefined;
  await forEachResult(
    tree,
    ({ scope, item_id, metric_name: name, repeat, check_id }, score) => {
      if (item?.id !== item_id || item.scope !== scope) item = items.get(itemKey(scope, item_id));
      if (item === undefined) return;
      const { keys, scores } = item;
      const metric = metrics.get(itemKey(scope, name));
      if (metric) metric.unread--;
      // In version 1 a check could have a metric's name, and then came after it.
      const isTaken = metric && scores[keys.indexOf(metric.id)]?.length === (repeat ?? 1);
      const key = check_id ?? (isTaken ? `check:${name}` : (metric?.id ?? name));
      const index = keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1;
      scores[index] = scores[index]?.concat(score) ?? [score];
      // Version 1 kept the first output that there was, so each repeat that it lacks moves that on.
      if (summary.format_version === 1 && index === 0 && score.status === 'missing' && item.answers.length === repeat) {
        item.answers.unshift(null);
      }
    },
    ({ scope, item_id, metric_name, raw_score }) => {
      const measured = items.get(itemKey(scope, item_id));
      if (measured && typeof raw_score === 'number') addUsage(measured, metric_name, raw_score);
    },
  );
  return [...metrics.values()].every(({ unread }) => unread <= 0);
}

async function read(tree: FileTree): Promise<PastRun | string> {
  if ((await tree.size('summary.json')) === null) return 'has no summary.json';
  const written: unknown = JSON.parse(await readText(tree, 'summary.json'));
  const { format_version: version } = StoredSummary.pick({ format_version: true }).parse(written);
  if (version > FORMAT_VERSION) return `has format version ${version}, which needs a later Scoregate`;
  const summary = StoredSummary.parse(written);
  if (summary.partial) return 'is of a partial run';
  const itemCount = Object.values(summary.item_count_by_scope).reduce((sum, count) => sum + count, 0);
  if (itemCount === 0) return 'is of a run that scored nothing';

  const byKey = await readItems(tree, version);
  if (!(await readScores(tree, summary, byKey)) || byKey.size !== itemCount) return 'is incomplete';
  const items = [...byKey.values()];
  const revisions = summary.evaluator_revisions;
  return {
    items,
    metricLabels: new Set(summary.scores.map(({ scope, metric_name }) => metricLabel(scope, metric_name))),
    history: historyIn(written),
    outdated: isSame(revisions, evaluatorRevisions())
      ? undefined
      : { revisions, answerLength: summary.stored_answer_length, predictionsOf: await savedPredictions(tree) },
    ...(version === 1 ? versionOneKeys(items) : CURRENT_KEYS),
  };
}

/** Gives what `work` reads from a report folder, or what is wrong with the folder, to follow its name. */
export async function fromReport<T>(directory: string, work: (tree: FileTree) => Promise<T>): Promise<T | string> {
  try {
    return await work(workingTree(directory));
  } catch (error) {
    if (error instanceof MemoryError) throw new MemoryError(`the ${error.subject} of the stored report`);
    if (error instanceof InputError) return `cannot be read (${error.message})`;
    if (error instanceof SyntaxError || error instanceof z.ZodError) return 'is damaged, or is not a Scoregate report';
    throw error;
  }
}

export const readStoredReport = (directory: string): Promise<PastRun | string> => fromReport(directory, read);
