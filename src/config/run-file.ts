import * as z from 'zod';
import { TRACE_METRICS, type TraceMetric } from '../core/prediction.js';
import { JsonObject } from '../core/values.js';
import { Share } from './amounts.js';
import { GateConfig } from './gate.js';
import { JudgeSettings } from './judge.js';
import { MetricSetting } from './metric.js';
import { PredictSettings } from './predict.js';
import { RegressionSettings } from './regression.js';
import { MAX_REPEATS, Sources } from './source.js';

export const DEFAULT_RUN_FILE = 'scoregate.yaml';

const text = z.string().min(1);
const texts = z.union([text, z.array(text)]).transform((value) => [...new Set([value].flat())]);
const someTexts = texts.refine((list) => list.length > 0, 'must not be empty');
const schema = z.union([text, JsonObject]).describe('A JSON Schema, or the path of one.');
const hasKeys = (value: object): boolean => Object.keys(value).length > 0;

export const RunName = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}]{1,100}$/u, 'must be one line of 1 to 100 characters');

const limit = z.number().min(0).optional();
const Budget = z
  .strictObject({ mean: limit, median: limit, p90: limit, min: limit, max: limit, stdev: limit })
  .refine(hasKeys, 'must limit a statistic, such as `p90`')
  .optional();
const budgets = Object.fromEntries(TRACE_METRICS.map((name) => [name, Budget])) as Record<TraceMetric, typeof Budget>;

const QualityGate = z.strictObject({
  min_pass_rate: Share.optional(),
  min_schema_valid_rate: Share.optional(),
  max_unsupported_claim_rate: Share.optional(),
  max_tool_error_rate: Share.optional(),
});
export type QualityGate = z.output<typeof QualityGate>;

/** Kept as they are written, like an item's. The suite parses both. */
export const RunChecks = z
  .unknown()
  .optional()
  .transform((written): unknown[] => [written ?? []].flat())
  .describe('Checks for every item, beside its own.');

const Metrics = z.record(text, MetricSetting).refine(hasKeys, 'must hold a metric');

export const RunFile = z
  .strictObject({
    name: RunName.describe('Identifies the status, comment, artifact, report folder and baseline.'),
    description: z.string().optional(),
    items: Sources.describe('The golden set: a path, a glob, a source, or a list of them.'),
    predictions: Sources.optional().describe('With neither this nor `predict`, the item rows hold the predictions.'),
    predict: PredictSettings.optional(),
    repeats: z.int().min(1).max(MAX_REPEATS).optional().describe('Predictions for each item.'),
    scopes: someTexts.nullish().describe('The scopes to score. By default, all.'),
    checks: RunChecks,
    evaluators: z
      .record(text, z.strictObject({ metrics: Metrics }))
      .default({})
      .describe('Scope → metrics → metric.'),
    gate: GateConfig.prefault({}),
    judge: JudgeSettings.optional().describe('The model that grades judged metrics. A service uses its own.'),
    aggregate_by: texts.default([]).describe('Metadata attributes to break the scores down by.'),
    agreement: z
      .strictObject({ field: text, per: text.optional() })
      .optional()
      .describe('Compares the repeats on a dotted path in the prediction, or on `metric:<name>`.'),
    regression: RegressionSettings.optional(),
    budgets: z.strictObject(budgets).default({}).describe('Upper limits on time, tokens, cost and tool calls.'),
    output_contract: z
      .strictObject({ statuses: someTexts.optional(), schema: schema.optional() })
      .refine(hasKeys, 'must have `statuses` or `schema`')
      .optional()
      .describe('What every output must look like.'),
    quality_gate: QualityGate.optional().describe('Limits on the four case rates.'),
    static_checks: z
      .strictObject({
        required_files: someTexts.optional(),
        manifest: z.strictObject({ path: text, schema: schema.optional() }).optional(),
      })
      .default({})
      .describe('Checks on files, which fail the gate whatever the scores.'),
    package: z.strictObject({ include: someTexts }).optional().describe('Files to zip when the gate passes.'),
    protect: texts.default([]).describe('More files that belong to the bar.'),
    ignore: texts.default([]).describe('A pull request that changes only these files passes unscored.'),
  })
  .refine((file) => !(file.predict && file.predictions), {
    path: ['predict'],
    message: 'cannot stand beside `predictions`; remove one of them',
  });
export type RunFile = z.output<typeof RunFile>;
