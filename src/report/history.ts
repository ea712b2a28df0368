import * as z from 'zod';

export const HistoryPoint = z.object({ commit: z.string().nullable(), score: z.number() });
export type HistoryPoint = z.output<typeof HistoryPoint>;

/** A metric's last results, oldest first, on the 1-to-5 scale. */
export const MetricHistory = z.object({
  scope: z.string(),
  metric_name: z.string(),
  /** Changes with the metric's definition, and its history then starts afresh. */
  id: z.string(),
  points: z.array(HistoryPoint),
});
export type MetricHistory = z.output<typeof MetricHistory>;

const LENGTH = 30;
/** A shorter history says no more than the comparison does, and is not drawn. */
export const FEWEST_POINTS = 3;

/** What a history reads of a summary. `id` is null for `checks`. */
interface Results {
  commit: string | null;
  verdict: string;
  partial: boolean;
  evaluator_revisions: Record<string, number>;
  scores: { scope: string; metric_name: string; evaluator: string; id: string | null; mean_score: number | null }[];
}

/** Adds a run's results to the history before it. They replace those of an earlier run of the same commit. */
export function extendHistory(before: readonly MetricHistory[], results: Results): MetricHistory[] {
  const { commit, evaluator_revisions: revisions } = results;
  const counts = !results.partial && results.verdict !== 'error';
  return results.scores.map(({ scope, metric_name, evaluator, id: definition, mean_score: score }) => {
    const id = `${definition ?? `${scope}/${metric_name}`}@${revisions[evaluator] ?? 1}`;
    const old = before.find((metric) => metric.id === id)?.points ?? [];
    if (!counts || score === null) return { scope, metric_name, id, points: old };
    const others = old.filter((point) => commit === null || point.commit !== commit);
    return { scope, metric_name, id, points: [...others, { commit, score }].slice(-LENGTH) };
  });
}
