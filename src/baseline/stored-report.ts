import * as z from 'zod';
import { metricLabel } from '../core/metric.js';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { forEachLine } from '../files/lines.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { workingTree } from '../files/working-tree.js';
import { FORMAT_VERSION } from '../report/terms.js';
import { metricId } from '../suite/fingerprint.js';
import { isMeasurement, scoreFromWire } from '../wire/convert.js';
import { CURRENT_KEYS, type PastItem, type PastRun } from './past-run.js';
import { versionOneHash, versionOneKeys } from './version-1.js';

// Only what a comparison reads, so that the rest of the format is free to grow. The ids came with version 2.
const named = { scope: z.string(), metric_name: z.string() };
const StoredSummary = z.object({
  format_version: z.int(),
  item_count_by_scope: z.record(z.string(), z.int()),
  scores: z.array(z.object({ ...named, id: z.string().nullish(), fingerprint: z.string(), result_count: z.int() })),
});
const StoredItem = z.object({
  scope: z.string(),
  item_id: z.string(),
  content: z.string(),
  output: z.string().nullable(),
});
const StoredResult = z.object({
  ...named,
  item_id: z.string(),
  repeat: z.int().nullable(),
  check_id: z.string().optional(),
  normalized_score: z.number().min(MIN_SCORE).max(MAX_SCORE).nullable(),
  threshold: z.number().nullable(),
  raw_scale: z.string().nullable(),
  details: JsonObject,
});

const UNLIMITED = { maxBytes: Number.POSITIVE_INFINITY, maxLength: Number.POSITIVE_INFINITY };

const eachLine = (tree: FileTree, file: string, take: (row: unknown) => void) =>
  forEachLine(tree, file, (text) => take(JSON.parse(text)), UNLIMITED);

async function read(tree: FileTree): Promise<PastRun | string> {
  if ((await tree.size('summary.json')) === null) return 'has no summary.json';
  const written: unknown = JSON.parse(await readText(tree, 'summary.json'));
  const { format_version: version } = StoredSummary.pick({ format_version: true }).parse(written);
  if (version > FORMAT_VERSION) return `has format version ${version}, which needs a later Scoregate`;
  const summary = StoredSummary.parse(written);
  const itemCount = Object.values(summary.item_count_by_scope).reduce((sum, count) => sum + count, 0);
  if (itemCount === 0) return 'is of a run that scored nothing';

  const items = new Map<string, PastItem>();
  await eachLine(tree, 'fingerprints.jsonl', (row) => {
    const { scope, item_id: id, content, output } = StoredItem.parse(row);
    const contentHash = version === 1 ? versionOneHash(scope, content) : content;
    items.set(`${scope}\0${id}`, { id, contentHash, output, cases: [] });
  });
  // The `checks` metric has no results of its own, and no fingerprint.
  const metrics = new Map(
    summary.scores.map(({ scope, metric_name: name, id, fingerprint, result_count }) => [
      `${scope}\0${name}`,
      { id: id ?? metricId(scope, name, fingerprint), unread: fingerprint ? result_count : 0 },
    ]),
  );
  await eachLine(tree, 'results.jsonl', (row) => {
    const result = StoredResult.parse(row);
    const { scope, item_id, metric_name: name } = result;
    const [item, metric] = [items.get(`${scope}\0${item_id}`), metrics.get(`${scope}\0${name}`)];
    if (item === undefined || isMeasurement(result)) return;
    if (metric) metric.unread--;
    if (scoreFromWire(result).status === 'missing') return;
    const slot = (result.repeat ?? 1) - 1;
    const scores = item.cases[slot] ?? new Map();
    item.cases[slot] = scores;
    // In version 1 a check could have a metric's name, and then came after it.
    const key = result.check_id ?? (metric && scores.has(metric.id) ? `check:${name}` : (metric?.id ?? name));
    scores.set(key, result.normalized_score);
  });
  if (items.size !== itemCount || [...metrics.values()].some(({ unread }) => unread > 0)) return 'is incomplete';

  const past = [...items.values()].map((item) => ({ ...item, cases: item.cases.filter(Boolean) }));
  const metricLabels = new Set(summary.scores.map(({ scope, metric_name }) => metricLabel(scope, metric_name)));
  return { items: past, metricLabels, ...(version === 1 ? versionOneKeys(past) : CURRENT_KEYS) };
}

/** Gives the run, or what is wrong with the folder, to follow its name. */
export async function readStoredReport(directory: string): Promise<PastRun | string> {
  try {
    return await read(workingTree(directory));
  } catch (error) {
    if (error instanceof InputError) return `cannot be read (${error.message})`;
    if (error instanceof SyntaxError || error instanceof z.ZodError) return 'is damaged, or is not a Scoregate report';
    throw error;
  }
}
