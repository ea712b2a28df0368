import type { GateConfig } from '../config/gate.js';
import { type Tally } from '../stats/tally.js';
import type { AggregateMetricResult, GateResult, MetricResult } from './response.js';
export declare function tallyResults(results: Iterable<MetricResult>): Tally[];
export declare function aggregateOf(tally: Tally): AggregateMetricResult;
/** One aggregate for each scope and metric, over every repeat of every item, in order of first appearance. */
export declare function aggregateMetricResults(results: Iterable<MetricResult>): AggregateMetricResult[];
/** The wire's verdict: the item count and every threshold, with missing and unscored results at their worst. */
export declare function gateResult(tallies: readonly Tally[], gate: GateConfig, itemCount: number): GateResult;
export declare function countByScope(items: readonly {
    scope: string;
}[]): Record<string, number>;
