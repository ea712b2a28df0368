import * as z from 'zod';
import { DIRECTIONS } from '../core/scale.js';
import { Interval, Verdict } from '../core/verdict.js';
import { Confusion, LabelFigures } from '../stats/classification.js';

/** One scored metric over the whole run, on the 1-to-5 scale. */
export const MetricOverview = z.object({
  scope: z.string(),
  metric_name: z.string(),
  evaluator: z.string(),
  /** Equal in two reports when the metric's definition and judge are. Empty for `checks`. */
  fingerprint: z.string(),
  /** A hash of the scope, the name and the fingerprint, by which a baseline pairs. */
  id: z.string().nullable().default(null),
  raw_scale: z.string().nullable(),
  threshold: z.number().nullable(),
  direction: z.enum(DIRECTIONS),
  /** Of its threshold rule, with missing and unscored results at their worst. Null without a threshold. */
  verdict: Verdict.nullable(),
  mean_score: z.number().nullable(),
  interval: Interval.nullable(),
  result_count: z.int(),
  scored_count: z.int(),
  missing_count: z.int(),
  passing_count: z.int().nullable(),
  /** The share of items that pass in all their repeats. Null without repeats, or where nothing says what passes. */
  every_repeat: z.number().nullable().default(null),
  /** For Label and Choice. `labels` and `confusions` are null too where text is withheld. */
  macro_f1: z.number().nullable().default(null),
  labels: z.record(z.string(), LabelFigures).nullable().default(null),
  /** The commonest, first. */
  confusions: z.array(Confusion).nullable().default(null),
});
export type MetricOverview = z.output<typeof MetricOverview>;
