import type { Item } from './item.js';
import { type Goal, type Metric } from './metric.js';
import type { Prediction } from './prediction.js';
import { type Score } from './score.js';
/** An item, what scores it, and how often it is asked. */
export interface SuiteItem {
    item: Item;
    metrics: readonly Metric[];
    /** From 1; `[null]` in a run without repeats. */
    repeats: readonly (number | null)[];
}
export type Suite = readonly SuiteItem[];
/** An item in one of its repeats: the unit of work. */
export interface Case {
    item: Item;
    repeat: number | null;
    prediction: Prediction;
    metrics: readonly Metric[];
    /** One for each of `metrics`. */
    scores: Score[];
}
export interface RunItem {
    item: Item;
    metrics: readonly Metric[];
    cases: Case[];
}
export type Run = readonly RunItem[];
export declare function casesOf(run: Run): Case[];
/** A run's items by scope, in the order of first appearance. Most stages ask, so it is worked out once. */
export declare function byScope<One extends RunItem>(run: readonly One[]): ReadonlyMap<string, readonly One[]>;
export declare function repeatsOf(count: number | null): (number | null)[];
/** Worst first. */
export declare const OUTCOMES: readonly ["failed", "missing", "unscored", "passed"];
/** A score that has no threshold passes. */
export declare function outcomeOf({ threshold, direction }: Goal, { status, value }: Score): (typeof OUTCOMES)[number];
export type Standing = 'passed' | 'failed' | 'unscored';
/** Of the chosen metrics that have a threshold, together; null when none has. A missing prediction fails. */
export declare function standingOf(cases: readonly Pick<Case, 'metrics' | 'scores'>[], isChosen?: (metric: Metric) => boolean): Standing | null;
/** The checks of a scope together are a binary metric, under this name. */
export declare const checksName: (metrics: readonly Metric[]) => string;
/** Whether all the chosen checks pass. Undefined for a case that has none. */
export declare function checksScore(scored: Pick<Case, 'metrics' | 'scores'>, isChosen?: ({ role }: Metric) => boolean): Score | undefined;
