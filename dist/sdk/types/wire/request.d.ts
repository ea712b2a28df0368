import * as z from 'zod';
import { JsonObject } from '../core/values.js';
export declare const EvaluationItem: z.ZodObject<{
    item_id: z.ZodString;
    scope: z.ZodString;
    dataset_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
    expected_output: z.ZodDefault<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>;
    metadata: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
}, z.core.$strip>;
export type EvaluationItem = z.output<typeof EvaluationItem>;
export declare const PredictionRecord: z.ZodObject<{
    item_id: z.ZodString;
    scope: z.ZodString;
    dataset_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    predictor_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
    expected_output: z.ZodDefault<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>;
    prediction: z.ZodCustom<JsonObject, JsonObject>;
    repeat: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
    trace_id: z.ZodDefault<z.ZodNullable<z.ZodString>>;
}, z.core.$strip>;
export type PredictionRecord = z.output<typeof PredictionRecord>;
export declare const MetricConfig: z.ZodObject<{
    framework: z.ZodString;
    evaluator: z.ZodString;
    threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    direction: z.ZodDefault<z.ZodEnum<{
        higher_is_better: "higher_is_better";
        lower_is_better: "lower_is_better";
    }>>;
    evaluator_params: z.ZodDefault<z.ZodCustom<JsonObject, JsonObject>>;
}, z.core.$strict>;
export type MetricConfig = z.output<typeof MetricConfig>;
export declare const ScopeEvaluatorConfig: z.ZodObject<{
    metrics: z.ZodRecord<z.ZodString, z.ZodObject<{
        framework: z.ZodString;
        evaluator: z.ZodString;
        threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        direction: z.ZodDefault<z.ZodEnum<{
            higher_is_better: "higher_is_better";
            lower_is_better: "lower_is_better";
        }>>;
        evaluator_params: z.ZodDefault<z.ZodCustom<JsonObject, JsonObject>>;
    }, z.core.$strict>>;
}, z.core.$strict>;
export type ScopeEvaluatorConfig = z.output<typeof ScopeEvaluatorConfig>;
export declare const ScoreRequest: z.ZodObject<{
    items: z.ZodArray<z.ZodObject<{
        item_id: z.ZodString;
        scope: z.ZodString;
        dataset_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
        expected_output: z.ZodDefault<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>;
        metadata: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
    }, z.core.$strip>>;
    predictions: z.ZodArray<z.ZodObject<{
        item_id: z.ZodString;
        scope: z.ZodString;
        dataset_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        predictor_name: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        input: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>, z.ZodTransform<JsonObject, JsonObject | null | undefined>>;
        expected_output: z.ZodDefault<z.ZodNullable<z.ZodCustom<JsonObject, JsonObject>>>;
        prediction: z.ZodCustom<JsonObject, JsonObject>;
        repeat: z.ZodDefault<z.ZodNullable<z.ZodInt>>;
        trace_id: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>;
    evaluators: z.ZodRecord<z.ZodString, z.ZodObject<{
        metrics: z.ZodRecord<z.ZodString, z.ZodObject<{
            framework: z.ZodString;
            evaluator: z.ZodString;
            threshold: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            direction: z.ZodDefault<z.ZodEnum<{
                higher_is_better: "higher_is_better";
                lower_is_better: "lower_is_better";
            }>>;
            evaluator_params: z.ZodDefault<z.ZodCustom<JsonObject, JsonObject>>;
        }, z.core.$strict>>;
    }, z.core.$strict>>;
    gate: z.ZodPrefault<z.ZodObject<{
        mode: z.ZodDefault<z.ZodLiteral<"all_metrics">>;
        minimum_item_count: z.ZodDefault<z.ZodInt>;
    }, z.core.$strict>>;
    scopes: z.ZodDefault<z.ZodNullable<z.ZodArray<z.ZodString>>>;
}, z.core.$strip>;
export type ScoreRequest = z.output<typeof ScoreRequest>;
/** A request as callers write it, with the optional fields left out. */
export type ScoreRequestInput = z.input<typeof ScoreRequest>;
