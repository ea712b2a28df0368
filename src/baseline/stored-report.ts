import * as z from 'zod';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { readText, streamText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { workingTree } from '../files/working-tree.js';
import { FORMAT_VERSION } from '../report/terms.js';
import { isMeasurement } from '../wire/result-kinds.js';
import { addResult, type PastItem, type PastRun } from './past-run.js';

// Only what a comparison reads, so that the rest of the format is free to grow.
const StoredSummary = z.object({
  format_version: z.int(),
  item_count_by_scope: z.record(z.string(), z.int()),
  scores: z.array(
    z.object({ scope: z.string(), metric_name: z.string(), fingerprint: z.string(), result_count: z.int() }),
  ),
});
const StoredItem = z.object({
  scope: z.string(),
  item_id: z.string(),
  content: z.string(),
  output: z.string().nullable(),
});

const StoredResult = z.object({
  scope: z.string(),
  item_id: z.string(),
  metric_name: z.string(),
  normalized_score: z.number().min(MIN_SCORE).max(MAX_SCORE).nullable(),
  threshold: z.number().nullable(),
  raw_scale: z.string().nullable(),
  details: JsonObject,
});

async function eachLine(tree: FileTree, file: string, take: (row: unknown) => void): Promise<void> {
  let rest = '';
  for await (const piece of streamText(tree, file, Number.POSITIVE_INFINITY)) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) take(JSON.parse(line));
  }
  if (rest.trim()) take(JSON.parse(rest));
}

async function read(tree: FileTree): Promise<PastRun | string> {
  if ((await tree.size('summary.json')) === null) return 'has no summary.json';
  const written: unknown = JSON.parse(await readText(tree, 'summary.json'));
  const { format_version } = StoredSummary.pick({ format_version: true }).parse(written);
  if (format_version > FORMAT_VERSION) return `has format version ${format_version}, which needs a later Scoregate`;
  const summary = StoredSummary.parse(written);
  const itemCount = Object.values(summary.item_count_by_scope).reduce((sum, count) => sum + count, 0);
  if (itemCount === 0) return 'is of a run that scored nothing';

  const items = new Map<string, PastItem>();
  await eachLine(tree, 'fingerprints.jsonl', (row) => {
    const { scope, item_id, content, output } = StoredItem.parse(row);
    items.set(`${scope}\0${item_id}`, { scope, item_id, content, output, results: [] });
  });
  const unread = new Map(
    summary.scores.map((metric) => [`${metric.scope}\0${metric.metric_name}`, metric.result_count]),
  );
  await eachLine(tree, 'results.jsonl', (row) => {
    const result = StoredResult.parse(row);
    const [item, metric] = [items.get(`${result.scope}\0${result.item_id}`), `${result.scope}\0${result.metric_name}`];
    if (item === undefined || isMeasurement(result)) return;
    addResult(item, result);
    unread.set(metric, (unread.get(metric) ?? 0) - 1);
  });
  const isWhole = items.size === itemCount && [...unread.values()].every((count) => count <= 0);
  return isWhole ? { metrics: summary.scores, items: [...items.values()] } : 'is incomplete';
}

export async function readStoredReport(directory: string): Promise<PastRun | string> {
  try {
    return await read(workingTree(directory));
  } catch (error) {
    if (error instanceof InputError) return `cannot be read (${error.message})`;
    if (error instanceof SyntaxError || error instanceof z.ZodError) return 'is damaged, or is not a Scoregate report';
    throw error;
  }
}
