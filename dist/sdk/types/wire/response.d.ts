import * as z from 'zod';
import { JsonObject } from '../core/values.js';
export declare const MetricResult: z.ZodObject<{
    item_id: z.ZodString;
    scope: z.ZodString;
    metric_name: z.ZodString;
    repeat: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
    normalized_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    justification: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    raw_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    direction: z.ZodDefault<z.ZodEnum<{
        higher_is_better: "higher_is_better";
        lower_is_better: "lower_is_better";
    }>>;
    passed: z.ZodDefault<z.ZodNullable<z.ZodBoolean>>;
    details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
}, z.core.$strip>;
export type MetricResult = z.output<typeof MetricResult>;
export declare const AggregateMetricResult: z.ZodObject<{
    scope: z.ZodString;
    metric_name: z.ZodString;
    threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    direction: z.ZodDefault<z.ZodEnum<{
        higher_is_better: "higher_is_better";
        lower_is_better: "lower_is_better";
    }>>;
    item_count: z.ZodInt;
    scored_count: z.ZodInt;
    mean_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    min_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    max_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    median_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    p90_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    stdev_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    pass_rate: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    passed: z.ZodBoolean;
    raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
    group_by: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    group_value: z.ZodDefault<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type AggregateMetricResult = z.output<typeof AggregateMetricResult>;
export declare const GateFailure: z.ZodObject<{
    scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    metric_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    actual: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    reason: z.ZodDefault<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type GateFailure = z.output<typeof GateFailure>;
export declare const GateResult: z.ZodObject<{
    passed: z.ZodBoolean;
    mode: z.ZodDefault<z.ZodString>;
    minimum_item_count: z.ZodDefault<z.ZodInt>;
    total_items: z.ZodInt;
    failing_metrics: z.ZodDefault<z.ZodArray<z.ZodObject<{
        scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        metric_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        actual: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        reason: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>>;
    evaluated_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type GateResult = z.output<typeof GateResult>;
export declare const ScoreResponse: z.ZodObject<{
    metric_results: z.ZodArray<z.ZodObject<{
        item_id: z.ZodString;
        scope: z.ZodString;
        metric_name: z.ZodString;
        repeat: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
        normalized_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        justification: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        raw_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        direction: z.ZodDefault<z.ZodEnum<{
            higher_is_better: "higher_is_better";
            lower_is_better: "lower_is_better";
        }>>;
        passed: z.ZodDefault<z.ZodNullable<z.ZodBoolean>>;
        details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
    }, z.core.$strip>>;
    aggregate_results: z.ZodArray<z.ZodObject<{
        scope: z.ZodString;
        metric_name: z.ZodString;
        threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        direction: z.ZodDefault<z.ZodEnum<{
            higher_is_better: "higher_is_better";
            lower_is_better: "lower_is_better";
        }>>;
        item_count: z.ZodInt;
        scored_count: z.ZodInt;
        mean_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        min_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        max_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        median_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        p90_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        stdev_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        pass_rate: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        passed: z.ZodBoolean;
        raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
        group_by: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        group_value: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>;
    gate_result: z.ZodObject<{
        passed: z.ZodBoolean;
        mode: z.ZodDefault<z.ZodString>;
        minimum_item_count: z.ZodDefault<z.ZodInt>;
        total_items: z.ZodInt;
        failing_metrics: z.ZodDefault<z.ZodArray<z.ZodObject<{
            scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            metric_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            actual: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            reason: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>>>;
        evaluated_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>;
    item_count_by_scope: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodInt>>;
}, z.core.$strip>;
export type ScoreResponse = z.output<typeof ScoreResponse>;
export declare const ScoreJobStatus: z.ZodEnum<{
    pending: "pending";
    running: "running";
    completed: "completed";
    failed: "failed";
}>;
export type ScoreJobStatus = z.output<typeof ScoreJobStatus>;
export declare const ScoreJobSubmitted: z.ZodObject<{
    job_id: z.ZodString;
    status: z.ZodEnum<{
        pending: "pending";
        running: "running";
        completed: "completed";
        failed: "failed";
    }>;
}, z.core.$strip>;
export type ScoreJobSubmitted = z.output<typeof ScoreJobSubmitted>;
export declare const ScoreJobResult: z.ZodObject<{
    job_id: z.ZodString;
    status: z.ZodEnum<{
        pending: "pending";
        running: "running";
        completed: "completed";
        failed: "failed";
    }>;
    submitted_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    started_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    finished_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    completed_evaluations: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
    total_evaluations: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
    result: z.ZodDefault<z.ZodNullable<z.ZodObject<{
        metric_results: z.ZodArray<z.ZodObject<{
            item_id: z.ZodString;
            scope: z.ZodString;
            metric_name: z.ZodString;
            repeat: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
            normalized_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            justification: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            raw_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            direction: z.ZodDefault<z.ZodEnum<{
                higher_is_better: "higher_is_better";
                lower_is_better: "lower_is_better";
            }>>;
            passed: z.ZodDefault<z.ZodNullable<z.ZodBoolean>>;
            details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
        }, z.core.$strip>>;
        aggregate_results: z.ZodArray<z.ZodObject<{
            scope: z.ZodString;
            metric_name: z.ZodString;
            threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            direction: z.ZodDefault<z.ZodEnum<{
                higher_is_better: "higher_is_better";
                lower_is_better: "lower_is_better";
            }>>;
            item_count: z.ZodInt;
            scored_count: z.ZodInt;
            mean_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            min_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            max_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            median_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            p90_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            stdev_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            pass_rate: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            passed: z.ZodBoolean;
            raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
            group_by: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            group_value: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>>;
        gate_result: z.ZodObject<{
            passed: z.ZodBoolean;
            mode: z.ZodDefault<z.ZodString>;
            minimum_item_count: z.ZodDefault<z.ZodInt>;
            total_items: z.ZodInt;
            failing_metrics: z.ZodDefault<z.ZodArray<z.ZodObject<{
                scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                metric_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                actual: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                reason: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            }, z.core.$strip>>>;
            evaluated_at: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        }, z.core.$strip>;
        item_count_by_scope: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodInt>>;
    }, z.core.$strip>>>;
    error: z.ZodDefault<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type ScoreJobResult = z.output<typeof ScoreJobResult>;
export declare const EvaluatorCatalogueEntry: z.ZodObject<{
    framework: z.ZodString;
    evaluator: z.ZodString;
    scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    supported_params: z.ZodDefault<z.ZodArray<z.ZodString>>;
    /** Rises when the same answer may get another score. A service that gives none is at 1. */
    revision: z.ZodCatch<z.ZodOptional<z.ZodInt>>;
}, z.core.$strip>;
export type EvaluatorCatalogueEntry = z.output<typeof EvaluatorCatalogueEntry>;
export declare const EvaluatorCatalogueResponse: z.ZodObject<{
    entries: z.ZodArray<z.ZodObject<{
        framework: z.ZodString;
        evaluator: z.ZodString;
        scope: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        raw_scale: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        supported_params: z.ZodDefault<z.ZodArray<z.ZodString>>;
        /** Rises when the same answer may get another score. A service that gives none is at 1. */
        revision: z.ZodCatch<z.ZodOptional<z.ZodInt>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type EvaluatorCatalogueResponse = z.output<typeof EvaluatorCatalogueResponse>;
