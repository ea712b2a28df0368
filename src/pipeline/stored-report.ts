import { hash } from 'node:crypto';
import * as z from 'zod';
import type { EvaluationItem } from '../contracts/request.js';
import { isMeasurement, isMissing, MetricResult } from '../contracts/response.js';
import { FORMAT_VERSION } from '../contracts/summary.js';
import { canonicalJson } from '../contracts/values.js';
import type { DatasetItem } from '../datasets/dataset.js';
import { InputError } from '../errors.js';
import { readText, streamText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { workingTree } from '../files/working-tree.js';
import type { Pairable } from '../policy/pairing.js';
import type { Quote } from './quote.js';

/** An earlier run, as far as a comparison needs it. */
export interface PastItem extends Pairable {
  output: string | null;
  /** Metric or check → its score in each repeat that had a prediction; null where that is unscored. */
  scores: Map<string, (number | null)[]>;
}

export interface PastRun {
  metrics: { scope: string; metric_name: string; fingerprint: string }[];
  items: PastItem[];
}

const STORED_OUTPUT_LENGTH = 400;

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

/** `content` is equal for items that ask the same and expect the same. */
export function fingerprintItem({ scope, item_id, input, expected_output }: EvaluationItem): Pairable {
  const content = hash('sha1', canonicalJson([input, expected_output]).normalize('NFC'), 'base64url').slice(0, 16);
  return { scope, item_id, content };
}

export function firstOutput({ predictions }: DatasetItem, quote: Quote): string | null {
  return quote(predictions.find((made) => made?.record)?.record?.prediction, STORED_OUTPUT_LENGTH);
}

export function storedItem(entry: DatasetItem, quote: Quote | null): z.output<typeof StoredItem> {
  const { scope, item_id, content } = fingerprintItem(entry.item);
  return { scope, item_id, content, output: quote && firstOutput(entry, quote) };
}

export function addScore({ scores }: PastItem, result: MetricResult): void {
  if (isMissing(result) || isMeasurement(result)) return;
  scores.set(result.metric_name, [...(scores.get(result.metric_name) ?? []), result.normalized_score]);
}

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
    items.set(`${scope}\0${item_id}`, { scope, item_id, content, output, scores: new Map() });
  });
  const unread = new Map(
    summary.scores.map((metric) => [`${metric.scope}\0${metric.metric_name}`, metric.result_count]),
  );
  await eachLine(tree, 'results.jsonl', (row) => {
    const result = MetricResult.parse(row);
    const [item, metric] = [items.get(`${result.scope}\0${result.item_id}`), `${result.scope}\0${result.metric_name}`];
    if (item === undefined || isMeasurement(result)) return;
    addScore(item, result);
    unread.set(metric, (unread.get(metric) ?? 0) - 1);
  });
  const isWhole = items.size === itemCount && [...unread.values()].every((count) => count <= 0);
  return isWhole ? { metrics: summary.scores, items: [...items.values()] } : 'is incomplete';
}

/** Gives the run, or what is wrong with the folder, to follow "the report folder …". */
export async function readStoredReport(directory: string): Promise<PastRun | string> {
  try {
    return await read(workingTree(directory));
  } catch (error) {
    if (error instanceof InputError) return `cannot be read (${error.message})`;
    if (error instanceof SyntaxError || error instanceof z.ZodError) return 'is damaged, or is not a Scoregate report';
    throw error;
  }
}
