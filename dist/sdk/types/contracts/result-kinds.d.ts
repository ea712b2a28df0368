import type { MetricResult } from './response.js';
/** The units of trace metrics, which are measurements and never scores. */
export declare const TRACE_UNITS: {
    readonly wall_time_s: "seconds";
    readonly input_tokens: "tokens";
    readonly output_tokens: "tokens";
    readonly cost_usd: "usd";
    readonly tool_calls: "count";
};
export type TraceMetric = keyof typeof TRACE_UNITS;
export declare const TRACE_METRICS: TraceMetric[];
export declare function isTrace(result: {
    raw_scale: string | null;
}): boolean;
/** A service's own evaluator may count in a unit too, but then it also gives a score or has a threshold. */
export declare function isMeasurement(result: Pick<MetricResult, 'normalized_score' | 'threshold' | 'raw_scale'>): boolean;
/** Whether the result stands in for a prediction that was never made, rather than for a failure to score one. */
export declare function isMissing(result: Pick<MetricResult, 'normalized_score' | 'details'>): boolean;
