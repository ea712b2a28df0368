import * as z from 'zod';
export declare const HistoryPoint: z.ZodObject<{
    commit: z.ZodNullable<z.ZodString>;
    score: z.ZodNumber;
}, z.core.$strip>;
export type HistoryPoint = z.output<typeof HistoryPoint>;
/** A metric's last results, oldest first, on the 1-to-5 scale. */
export declare const MetricHistory: z.ZodObject<{
    scope: z.ZodString;
    metric_name: z.ZodString;
    id: z.ZodString;
    points: z.ZodArray<z.ZodObject<{
        commit: z.ZodNullable<z.ZodString>;
        score: z.ZodNumber;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type MetricHistory = z.output<typeof MetricHistory>;
/** A shorter history says no more than the comparison does, and is not drawn. */
export declare const FEWEST_POINTS = 3;
/** What a history reads of a summary. `id` is null for `checks`. */
interface Results {
    commit: string | null;
    verdict: string;
    partial: boolean;
    evaluator_revisions: Record<string, number>;
    scores: {
        scope: string;
        metric_name: string;
        evaluator: string;
        id: string | null;
        mean_score: number | null;
    }[];
}
/** Adds a run's results to the history before it. They replace those of an earlier run of the same commit. */
export declare function extendHistory(before: readonly MetricHistory[], results: Results): MetricHistory[];
export {};
