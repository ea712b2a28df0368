import * as z from 'zod';
import { OUTCOMES } from '../core/case.js';
import { BarChange, CaseRates, MetricComparison, RetestResult, RuleResult, Verdict } from '../core/verdict.js';
import { AgreementResult } from '../stats/agreement-result.js';
import { AggregateMetricResult, GateResult } from '../wire/response.js';
import { MetricHistory } from './history.js';
import { MetricOverview } from './metric-overview.js';
import { FORMAT_VERSION, VERSION_1_ANSWER_LENGTH } from './terms.js';

/** The mean of a trace metric for one prediction, over the items that have it on both sides. */
const UsageComparison = z.object({
  scope: z.string(),
  metric_name: z.string(),
  paired_count: z.int(),
  baseline_mean: z.number(),
  mean: z.number(),
});
export type UsageComparison = z.output<typeof UsageComparison>;

/** `baseline` says what was compared with, as in "the report of commit def5678". */
const Comparison = z.object({
  baseline: z.string(),
  metrics: z.array(MetricComparison),
  retests: z.array(RetestResult).default([]),
  usage: z.array(UsageComparison).default([]),
});

/** `changes` holds only those that need acceptance. `digest` is null when there are none. */
export const Policy = z.object({
  changes: z.array(BarChange),
  digest: z.string().nullable(),
  accepted: z.boolean(),
  accepted_by: z.string().nullable(),
});
export type Policy = z.output<typeof Policy>;

export const FindingOutcome = z.enum(OUTCOMES);
export type FindingOutcome = z.output<typeof FindingOutcome>;

/** How one metric or check went for one prediction. `passed` includes a score that has no threshold. */
export const Finding = z.object({
  metric_name: z.string(),
  outcome: FindingOutcome,
  score: z.number().nullable(),
  /** In the same repeat. */
  baseline_score: z.number().nullable().default(null),
  raw_scale: z.string().nullable(),
  justification: z.string().nullable(),
});
export type Finding = z.output<typeof Finding>;

/** One item and one repeat of it, ready to show. Texts are plain and clipped; null when absent or withheld. */
export const CaseView = z.object({
  scope: z.string(),
  item_id: z.string(),
  repeat: z.int().nullable(),
  file: z.string(),
  line: z.int().nullable(),
  must_pass: z.boolean(),
  input: z.string().nullable(),
  expected: z.string().nullable(),
  output: z.string().nullable(),
  /** The output without the reasoning, reply or conversation around it. Null where there is none of those. */
  answer: z.string().nullable().default(null),
  baseline_output: z.string().nullable(),
  baseline_answer: z.string().nullable().default(null),
  /** A line for each tool call, in a case that ToolCallMatch scores. */
  expected_calls: z.string().nullable().default(null),
  calls: z.string().nullable().default(null),
  change: z.enum(['newly_failing', 'newly_fixed']).nullable(),
  findings: z.array(Finding),
});
export type CaseView = z.output<typeof CaseView>;

/** `count` items in all, of which `shown` holds the worst few, worst first, each by its worst repeat. */
const Highlight = z.object({ count: z.int(), shown: z.array(CaseView) });

/** A list of the comment. `shown` holds the worst few of its `count` items, without those `listed_earlier`. */
const ItemList = z.object({
  title: z.string(),
  /** The subject of the rule that these items break, if any. */
  rule: z.string().nullable(),
  metric_name: z.string().nullable(),
  /** As a query after `#`, it shows the same items in report.html. */
  filter: z.record(z.string(), z.string()),
  count: z.int(),
  listed_earlier: z.int(),
  shown: z.array(CaseView),
});
export type ItemList = z.output<typeof ItemList>;

export const ModelUsage = z.object({
  calls: z.int(),
  cache_hits: z.int(),
  input_tokens: z.int(),
  output_tokens: z.int(),
});
export type ModelUsage = z.output<typeof ModelUsage>;

/** `summary.json`: the verdict, and everything that the comment and the terminal show. */
export const Summary = z.object({
  format_version: z.int().min(1).max(FORMAT_VERSION),
  name: z.string(),
  key: z.string().nullable(),
  description: z.string().nullable(),
  verdict: Verdict,
  passed: z.boolean(),
  /** Only some of the items were run, so this is no verdict on the suite and no baseline. */
  partial: z.boolean().default(false),
  reasons: z.array(z.string()),
  /** What a reader should know first, though it is no violation. */
  notices: z.array(z.string()),
  /** The files and lines at fault, when bad input ended the run. Each is among the reasons too. */
  problems: z.array(z.object({ file: z.string(), line: z.int().nullable(), message: z.string() })),
  rules: z.array(RuleResult),
  metrics: CaseRates,
  gate_result: GateResult.nullable(),
  aggregate_results: z.array(AggregateMetricResult),
  item_count_by_scope: z.record(z.string(), z.int()),
  repeats: z.int(),
  scores: z.array(MetricOverview),
  /** Evaluator → its revision, where that is above 1. */
  evaluator_revisions: z.record(z.string(), z.int()).default({}),
  /** The characters at which fingerprints.jsonl cuts an answer. */
  stored_answer_length: z.int().default(VERSION_1_ANSWER_LENGTH),
  agreement: AgreementResult.nullable(),
  comparison: Comparison.nullable(),
  policy: Policy.nullable(),
  /** `unsafe` marks a package written although the gate failed. */
  package: z.object({ written: z.boolean(), unsafe: z.boolean(), note: z.string().nullable() }),
  /** The three lists share no item: `failing` holds those that are not newly failing. */
  highlights: z.object({ newly_failing: Highlight, failing: Highlight, newly_fixed: Highlight }),
  item_lists: z.array(ItemList).default([]),
  history: z.array(MetricHistory).default([]),
  judge_usage: ModelUsage.nullable(),
  predictor_usage: ModelUsage.nullable().default(null),
  commit: z.string().nullable(),
  base_commit: z.string().nullable(),
  /** The arguments of `scoregate` that reproduce the run. */
  reproduce: z.array(z.string()),
});
export type Summary = z.output<typeof Summary>;
