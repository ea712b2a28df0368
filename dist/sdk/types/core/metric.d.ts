import type { Item } from './item.js';
import type { Answer } from './prediction.js';
import { type MetricDirection } from './scale.js';
import type { Score } from './score.js';
/** A case that has an answer to score. */
export interface Sample {
    item: Item;
    repeat: number | null;
    prediction: Answer;
}
/** What a score is held to. */
export interface Goal {
    threshold: number | null;
    direction: MetricDirection;
}
/** A case's scores from the metrics that batch, which all share one batch. A promise for each score costs too much. */
export interface BatchedScores {
    /** The batch's own. */
    ready: Promise<unknown>;
    /** Once it is ready. Undefined for a metric outside the batch. */
    scoreOf(metricName: string): Score | undefined;
}
/** Anything that scores a case. */
export interface Metric extends Goal {
    /** Equal in two runs when their scores can be compared. It is a hash, so masking leaves it alone. */
    id: string;
    /** No two metrics of a case have the same. */
    name: string;
    /** A metric of the scope, or one of three kinds of check: a written one, the expected status, the output contract. */
    role: 'metric' | 'check' | 'status' | 'contract';
    evaluator: string;
    /** Of the definition alone: the evaluator, its params and its judge. */
    fingerprint: string;
    rawScale: string | null;
    /** A throw ends the run. */
    score(sample: Sample, signal: AbortSignal): Score | Promise<Score> | BatchedScores;
}
/** The score at which one case passes. A binary metric needs no threshold to tell right from wrong. */
export declare function passMark({ threshold, direction, rawScale }: Goal & Pick<Metric, 'rawScale'>): number | null;
/** What one result must meet to count as right. */
export declare function goalOf(metric: Goal & Pick<Metric, 'rawScale'>): Goal;
export declare const isCheck: ({ role }: Metric) => boolean;
/** A name of our own gives way to a user's metric that has it. */
export declare function freeName(name: string, metrics: readonly Pick<Metric, 'name'>[]): string;
export declare function withFreeName(check: Metric, metrics: readonly Metric[]): Metric;
export declare const metricLabel: (scope: string, name: string) => string;
