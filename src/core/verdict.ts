import * as z from 'zod';

export const Verdict = z.enum(['passed', 'failed', 'error']);
export type Verdict = z.output<typeof Verdict>;

export const Interval = z.tuple([z.number(), z.number()]);
export type Interval = z.output<typeof Interval>;

export const CaseRates = z.object({
  passRate: z.number().nullable(),
  schemaValidRate: z.number().nullable(),
  unsupportedClaimRate: z.number().nullable(),
  toolErrorRate: z.number().nullable(),
});
export type CaseRates = z.output<typeof CaseRates>;

/** One thing that the gate checked. `reason` is set when it does not hold, and is then among the run's reasons. */
export const RuleResult = z.object({
  rule: z.enum(['metric', 'item_count', 'must_pass', 'case_rate', 'static_check', 'budget', 'regression', 'policy']),
  subject: z.string(),
  verdict: Verdict,
  /** Both are written for people: `84.0%`, `at least 90.0%`. */
  actual: z.string().nullable(),
  limit: z.string().nullable(),
  reason: z.string().nullable(),
});
export type RuleResult = z.output<typeof RuleResult>;

/** Differences are on the 1-to-5 scale, and negative is worse whatever the direction. */
export const MetricComparison = z.object({
  scope: z.string(),
  metric_name: z.string(),
  paired_count: z.int(),
  /** Pairs that the figures leave out, because one side is unscored. */
  unscored_count: z.int(),
  improved_count: z.int(),
  worsened_count: z.int(),
  /** The baseline's mean over the paired items. */
  baseline_mean: z.number().nullable(),
  mean_difference: z.number().nullable(),
  interval: Interval.nullable(),
  p_value: z.number(),
  adjusted_p_value: z.number(),
  outcome: z.enum(['regressed', 'improved', 'held', 'inconclusive']),
});
export type MetricComparison = z.output<typeof MetricComparison>;

/** What asking again showed of an item that got worse. `tries` counts the run's own. */
export const RetestResult = z.object({
  scope: z.string(),
  item_id: z.string(),
  metric_name: z.string(),
  outcome: z.enum(['confirmed', 'flaky', 'undecided']),
  tries: z.int(),
  /** Why it is undecided. */
  cause: z.string().nullable(),
});
export type RetestResult = z.output<typeof RetestResult>;

/** `old` is null for something added, and `new` for something removed. */
export const BarChange = z.object({ subject: z.string(), old: z.string().nullable(), new: z.string().nullable() });
export type BarChange = z.output<typeof BarChange>;
