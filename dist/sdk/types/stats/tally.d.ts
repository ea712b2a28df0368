import { type Run } from '../core/case.js';
import { type Goal, type Metric } from '../core/metric.js';
import type { Score } from '../core/score.js';
/** The scores of one metric in one scope, counted. */
export interface Tally extends Goal {
    scope: string;
    name: string;
    /** Absent for the `checks` metric, for measurements, and for results that came over the wire. */
    metric?: Metric | undefined;
    /** Its values are then in the unit `rawScale`, and are no scores. */
    isMeasurement: boolean;
    rawScale: string | null;
    count: number;
    values: number[];
    /** Of each item that has a score, the mean over its repeats. */
    itemMeans: number[];
    passing: number;
    missing: number;
    /** Why the first case that has a prediction but no score has none. */
    unscoredBecause: string | null;
}
export declare function newTally(scope: string, name: string, { threshold, direction }: Goal): Tally;
export declare function addScore(tally: Tally, score: Score): void;
/** For each scope, its metrics and then its checks together. */
export declare function tallyScores(run: Run): Tally[];
/** For each scope, what its predictions say of time, tokens, cost and tool calls. */
export declare function tallyUsage(run: Run): Tally[];
