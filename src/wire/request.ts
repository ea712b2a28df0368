import * as z from 'zod';
import { GateConfig } from '../config/gate.js';
import { DIRECTIONS, MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { JsonObject } from '../core/values.js';

const emptyByDefault = JsonObject.nullish().transform((value) => value ?? {});

export const EvaluationItem = z.object({
  item_id: z.string(),
  scope: z.string(),
  dataset_name: z.string().nullable().default(null),
  input: emptyByDefault,
  expected_output: JsonObject.nullable().default(null),
  metadata: emptyByDefault,
});
export type EvaluationItem = z.output<typeof EvaluationItem>;

export const PredictionRecord = z.object({
  item_id: z.string(),
  scope: z.string(),
  dataset_name: z.string().nullable().default(null),
  predictor_name: z.string().nullable().default(null),
  input: emptyByDefault,
  expected_output: JsonObject.nullable().default(null),
  prediction: JsonObject,
  repeat: z.int().min(1).nullable().default(null),
  trace_id: z.string().nullable().default(null),
});
export type PredictionRecord = z.output<typeof PredictionRecord>;

// The settings are strict: a misspelt `threshold` that was dropped would pass anything.
export const MetricConfig = z.strictObject({
  framework: z.string(),
  evaluator: z.string(),
  threshold: z.number().min(MIN_SCORE).max(MAX_SCORE).nullable().default(null),
  direction: z.enum(DIRECTIONS).default('higher_is_better'),
  evaluator_params: JsonObject.default({}),
});
export type MetricConfig = z.output<typeof MetricConfig>;

export const ScopeEvaluatorConfig = z.strictObject({ metrics: z.record(z.string(), MetricConfig) });
export type ScopeEvaluatorConfig = z.output<typeof ScopeEvaluatorConfig>;

export const ScoreRequest = z.object({
  items: z.array(EvaluationItem),
  predictions: z.array(PredictionRecord),
  evaluators: z.record(z.string(), ScopeEvaluatorConfig),
  gate: GateConfig.prefault({}),
  scopes: z.array(z.string()).nullable().default(null),
});
export type ScoreRequest = z.output<typeof ScoreRequest>;
/** A request as callers write it, with the optional fields left out. */
export type ScoreRequestInput = z.input<typeof ScoreRequest>;
