import * as z from 'zod';
import { DIRECTIONS } from '../core/scale.js';
import { JsonObject } from '../core/values.js';

/** Unknown fields pass at run time, but stay out of the type so that a misspelt field does not compile. */
function tolerant<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

const number = z.number().nullable().default(null);
const text = z.string().nullable().default(null);
const direction = z.enum(DIRECTIONS).default('higher_is_better');
const details = JsonObject.nullish().transform((value) => value ?? {});

export const MetricResult = tolerant({
  item_id: z.string(),
  scope: z.string(),
  metric_name: z.string(),
  repeat: z.int().nullable().default(null),
  normalized_score: number,
  justification: text,
  raw_score: number,
  raw_scale: text,
  threshold: number,
  direction,
  passed: z.boolean().nullable().default(null),
  details,
});
export type MetricResult = z.output<typeof MetricResult>;

export const AggregateMetricResult = tolerant({
  scope: z.string(),
  metric_name: z.string(),
  threshold: number,
  direction,
  item_count: z.int(),
  scored_count: z.int(),
  mean_score: number,
  min_score: number,
  max_score: number,
  median_score: number,
  p90_score: number,
  stdev_score: number,
  pass_rate: number,
  passed: z.boolean(),
  raw_scale: text,
  details,
  group_by: text,
  group_value: text,
});
export type AggregateMetricResult = z.output<typeof AggregateMetricResult>;

export const GateFailure = tolerant({
  scope: text,
  metric_name: text,
  actual: number,
  threshold: number,
  reason: text,
});
export type GateFailure = z.output<typeof GateFailure>;

export const GateResult = tolerant({
  passed: z.boolean(),
  mode: z.string().default('all_metrics'),
  minimum_item_count: z.int().default(1),
  total_items: z.int(),
  failing_metrics: z.array(GateFailure).default([]),
  evaluated_at: text,
});
export type GateResult = z.output<typeof GateResult>;

export const ScoreResponse = tolerant({
  metric_results: z.array(MetricResult),
  aggregate_results: z.array(AggregateMetricResult),
  gate_result: GateResult,
  item_count_by_scope: z.record(z.string(), z.int()).default({}),
});
export type ScoreResponse = z.output<typeof ScoreResponse>;

export const ScoreJobStatus = z.enum(['pending', 'running', 'completed', 'failed']);
export type ScoreJobStatus = z.output<typeof ScoreJobStatus>;

export const ScoreJobSubmitted = tolerant({ job_id: z.string().min(1), status: ScoreJobStatus });
export type ScoreJobSubmitted = z.output<typeof ScoreJobSubmitted>;

export const ScoreJobResult = tolerant({
  job_id: z.string(),
  status: ScoreJobStatus,
  submitted_at: text,
  started_at: text,
  finished_at: text,
  completed_evaluations: z.int().nullable().default(null),
  total_evaluations: z.int().nullable().default(null),
  result: ScoreResponse.nullable().default(null),
  error: text,
});
export type ScoreJobResult = z.output<typeof ScoreJobResult>;

export const EvaluatorCatalogueEntry = tolerant({
  framework: z.string(),
  evaluator: z.string(),
  scope: text,
  raw_scale: text,
  supported_params: z.array(z.string()).default([]),
  /** Rises when the same answer may get another score. A service that gives none is at 1. */
  revision: z.int().optional().catch(undefined),
});
export type EvaluatorCatalogueEntry = z.output<typeof EvaluatorCatalogueEntry>;

export const EvaluatorCatalogueResponse = tolerant({ entries: z.array(EvaluatorCatalogueEntry) });
export type EvaluatorCatalogueResponse = z.output<typeof EvaluatorCatalogueResponse>;
