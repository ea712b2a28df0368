import { itemKey, type PastItem } from '../baseline/past-run.js';
import { fromReport, readStoredReport } from '../baseline/stored-report.js';
import { forEachResult, type StoredResult } from '../baseline/stored-rows.js';
import type { Case, Run, RunItem } from '../core/case.js';
import { type Item, NO_CHECKS } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { NO_PREDICTION } from '../core/prediction.js';
import { canonicalJson } from '../core/values.js';
import { InputError } from '../errors.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { metricLookup } from '../report/sections/scores.js';
import { asAnswer } from '../report/stored-answer.js';
import { Summary } from '../report/summary.js';

/** A report folder, read back into a run. Its items have no text, and its metrics cannot score. */
export interface Variant {
  name: string;
  summary: Summary;
  run: Run;
}

function itemOf({ id, scope, contentHash }: PastItem): Item {
  const absent = { input: undefined, inputFields: undefined, expected: undefined, expectedFields: undefined };
  return {
    id,
    scope,
    contentHash,
    ...absent,
    checks: NO_CHECKS,
    metadata: {},
    datasetName: null,
    source: { file: '' },
  };
}

/** Gives one object for each metric. Its id holds the evaluator's revision, so that only like scores pair. */
function metricReader({ scores, evaluator_revisions: revisions }: Summary): (result: StoredResult) => Metric {
  const overviewOf = metricLookup(scores.filter(({ fingerprint }) => fingerprint !== ''));
  const known = new Map<string, Metric>();
  function metricOf(result: StoredResult): Metric {
    const { metric_name: name, check_id, threshold, direction, raw_scale: rawScale } = result;
    const overview = check_id === undefined ? overviewOf(result) : undefined;
    const { evaluator = '', fingerprint = check_id ?? name } = overview ?? {};
    const id = canonicalJson(overview ? [name, fingerprint, revisions[evaluator]] : [fingerprint, revisions]);
    const role = overview ? 'metric' : 'check';
    return { id, name, role, evaluator, fingerprint, threshold, direction, rawScale, score: cannotScore };
  }
  return (result) => {
    const key = [result.scope, result.metric_name, result.check_id, result.threshold].join('\0');
    if (!known.has(key)) known.set(key, metricOf(result));
    return known.get(key) as Metric;
  };
}

function cannotScore(): never {
  throw new Error('a stored metric cannot score');
}

async function readRun(tree: FileTree, summary: Summary, items: readonly PastItem[]): Promise<Run> {
  const metricOf = metricReader(summary);
  const entries = items.map((past) => ({ past, item: itemOf(past), metrics: [] as Metric[], cases: [] as Case[] }));
  const byKey = new Map(entries.map((entry) => [itemKey(entry.item.scope, entry.item.id), entry]));
  await forEachResult(tree, (result, score) => {
    const entry = byKey.get(itemKey(result.scope, result.item_id));
    if (!entry) return;
    const { past, item, metrics, cases } = entry;
    const index = (result.repeat ?? 1) - 1;
    if (index === 0) metrics.push(metricOf(result));
    cases[index] ??= {
      item,
      repeat: result.repeat,
      metrics,
      scores: [],
      prediction: asAnswer(past.answers[index]) ?? NO_PREDICTION,
    };
    cases[index].scores.push({ ...score, rawScale: result.raw_scale });
  });
  return entries.map(({ item, metrics, cases }): RunItem => ({ item, metrics, cases }));
}

export async function readVariant(name: string, directory: string): Promise<Variant> {
  const past = await readStoredReport(directory);
  const variant =
    typeof past === 'string'
      ? past
      : await fromReport(directory, async (tree) => {
          const summary = Summary.parse(JSON.parse(await readText(tree, 'summary.json')));
          return { name, summary, run: await readRun(tree, summary, past.items) };
        });
  if (typeof variant !== 'string') return variant;
  throw new InputError({ message: `${directory} ${variant}; give the report folder of a full run that was scored` });
}
