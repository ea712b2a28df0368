import type { AggregateMetricResult, MetricResult } from '../contracts/response.js';
/** The results of one metric in one scope, counted. */
export interface Tally {
    /** Stands for what they all share: scope, name, threshold and direction. */
    first: MetricResult;
    isTrace: boolean;
    rawScale: string | null;
    count: number;
    values: number[];
    passing: number;
    missing: number;
    /** Why the first result that has a prediction but no score has none. */
    unscoredBecause: string | null;
}
export declare function tallyResults(results: Iterable<MetricResult>): Tally[];
export declare function aggregateOf({ first, isTrace, count, values, passing }: Tally): AggregateMetricResult;
/** One aggregate for each scope and metric, over every repeat of every item, in order of first appearance. */
export declare function aggregateMetricResults(results: Iterable<MetricResult>): AggregateMetricResult[];
