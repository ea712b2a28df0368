import type { JsonObject } from './values.js';
/** What a prediction's usage is measured in. These are measurements and never scores. */
export declare const TRACE_UNITS: {
    readonly wall_time_s: "seconds";
    readonly input_tokens: "tokens";
    readonly output_tokens: "tokens";
    readonly cost_usd: "usd";
    readonly tool_calls: "count";
};
export type TraceMetric = keyof typeof TRACE_UNITS;
export declare const TRACE_METRICS: TraceMetric[];
export type Usage = Partial<Record<TraceMetric, number>>;
/** Shared, because a large run has many answers without a measurement. */
export declare const NO_USAGE: Readonly<Usage>;
/** What the application gave for one item. */
export interface Answer {
    output: unknown;
    /** What came beside the output, such as `tool_calls`, `context` or `status`. */
    fields: JsonObject | undefined;
    usage: Readonly<Usage>;
    predictorName: string | null;
    traceId: string | null;
    error?: undefined;
}
export interface FailedPrediction {
    error: string;
}
export type Prediction = Answer | FailedPrediction;
/** For a case that the application was not asked about, or that the files leave out. */
export declare const NO_PREDICTION: FailedPrediction;
export declare function isAnswer(prediction: Prediction): prediction is Answer;
/** What the application is asked. It never holds the expected output. */
export interface Task {
    id: string;
    scope: string;
    /** From 1. */
    repeat: number;
    input: unknown;
    /** What stands beside the input, such as `context`. */
    inputFields: JsonObject | undefined;
}
export interface Predictor {
    /** May be called many times at once: a predictor bounds its own concurrency. A throw ends the run. */
    predict(task: Task, signal: AbortSignal): Prediction | Promise<Prediction>;
    /** Throws when what it learns on closing shows that its predictions cannot be trusted. */
    close(): Promise<void>;
}
