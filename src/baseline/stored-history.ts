import * as z from 'zod';
import { asStructure } from '../core/values.js';
import { readText } from '../files/read.js';
import { workingTree } from '../files/working-tree.js';
import { extendHistory, MetricHistory } from '../report/history.js';
import { metricId } from '../suite/fingerprint.js';

const StoredResults = z.object({
  commit: z.string().nullable(),
  verdict: z.string(),
  partial: z.boolean().default(false),
  evaluator_revisions: z.record(z.string(), z.int()).default({}),
  history: z.array(MetricHistory).optional(),
  scores: z.array(
    z.object({
      scope: z.string(),
      metric_name: z.string(),
      evaluator: z.string(),
      id: z.string().nullish(),
      fingerprint: z.string(),
      mean_score: z.number().nullable(),
    }),
  ),
});

/** The history in a stored summary. One of format version 1 has only its own results, and a damaged one has none. */
export function historyIn(written: unknown): MetricHistory[] {
  const summary = StoredResults.safeParse(written).data;
  if (!summary) return [];
  const scores = summary.scores.map(({ id, ...score }) => ({
    ...score,
    id: id ?? (score.fingerprint ? metricId(score.scope, score.metric_name, score.fingerprint) : null),
  }));
  return summary.history ?? extendHistory([], { ...summary, scores });
}

export async function readHistory(directory: string): Promise<MetricHistory[]> {
  return historyIn(asStructure(await readText(workingTree(directory), 'summary.json')));
}
