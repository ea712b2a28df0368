import * as z from 'zod';
import { DIRECTIONS, MAX_SCORE, MIN_SCORE } from './scale.js';
import { isObject } from './values.js';

export type WireObject = Record<string, unknown>;
// Not z.record, which copies the object and loses a key named `__proto__` on the way.
export const WireObject = z.custom<WireObject>(isObject, 'must be a map of keys to values').meta({ type: 'object' });

const emptyByDefault = WireObject.nullish().transform((value) => value ?? {});

export const EvaluationItem = z.object({
  item_id: z.string(),
  scope: z.string(),
  dataset_name: z.string().nullable().default(null),
  input: emptyByDefault,
  expected_output: WireObject.nullable().default(null),
  metadata: emptyByDefault,
});
export type EvaluationItem = z.output<typeof EvaluationItem>;

export const PredictionRecord = z.object({
  item_id: z.string(),
  scope: z.string(),
  dataset_name: z.string().nullable().default(null),
  predictor_name: z.string().nullable().default(null),
  input: emptyByDefault,
  expected_output: WireObject.nullable().default(null),
  prediction: WireObject,
  repeat: z.int().min(1).nullable().default(null),
  trace_id: z.string().nullable().default(null),
});
export type PredictionRecord = z.output<typeof PredictionRecord>;

// The three settings below are strict: a misspelt `threshold` that was dropped would pass anything.
export const MetricConfig = z.strictObject({
  framework: z.string(),
  evaluator: z.string(),
  threshold: z.number().min(MIN_SCORE).max(MAX_SCORE).nullable().default(null),
  direction: z.enum(DIRECTIONS).default('higher_is_better'),
  evaluator_params: WireObject.default({}),
});
export type MetricConfig = z.output<typeof MetricConfig>;

export const ScopeEvaluatorConfig = z.strictObject({ metrics: z.record(z.string(), MetricConfig) });
export type ScopeEvaluatorConfig = z.output<typeof ScopeEvaluatorConfig>;

export const GateConfig = z.strictObject({
  mode: z.literal('all_metrics').default('all_metrics'),
  minimum_item_count: z.int().min(1).default(1),
});
export type GateConfig = z.output<typeof GateConfig>;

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
