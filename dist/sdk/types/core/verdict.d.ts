import * as z from 'zod';
export declare const Verdict: z.ZodEnum<{
    error: "error";
    passed: "passed";
    failed: "failed";
}>;
export type Verdict = z.output<typeof Verdict>;
export declare const Interval: z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>;
export type Interval = z.output<typeof Interval>;
export declare const CaseRates: z.ZodObject<{
    passRate: z.ZodNullable<z.ZodNumber>;
    schemaValidRate: z.ZodNullable<z.ZodNumber>;
    unsupportedClaimRate: z.ZodNullable<z.ZodNumber>;
    toolErrorRate: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
export type CaseRates = z.output<typeof CaseRates>;
/** One thing that the gate checked. `reason` is set when it does not hold, and is then among the run's reasons. */
export declare const RuleResult: z.ZodObject<{
    rule: z.ZodEnum<{
        item_count: "item_count";
        metric: "metric";
        must_pass: "must_pass";
        case_rate: "case_rate";
        static_check: "static_check";
        budget: "budget";
        regression: "regression";
        policy: "policy";
    }>;
    subject: z.ZodString;
    verdict: z.ZodEnum<{
        error: "error";
        passed: "passed";
        failed: "failed";
    }>;
    actual: z.ZodNullable<z.ZodString>;
    limit: z.ZodNullable<z.ZodString>;
    reason: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type RuleResult = z.output<typeof RuleResult>;
/** Differences are on the 1-to-5 scale, and negative is worse whatever the direction. */
export declare const MetricComparison: z.ZodObject<{
    scope: z.ZodString;
    metric_name: z.ZodString;
    paired_count: z.ZodInt;
    unscored_count: z.ZodInt;
    improved_count: z.ZodInt;
    worsened_count: z.ZodInt;
    baseline_mean: z.ZodNullable<z.ZodNumber>;
    mean_difference: z.ZodNullable<z.ZodNumber>;
    interval: z.ZodNullable<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
    p_value: z.ZodNumber;
    adjusted_p_value: z.ZodNumber;
    outcome: z.ZodEnum<{
        regressed: "regressed";
        improved: "improved";
        held: "held";
        inconclusive: "inconclusive";
    }>;
}, z.core.$strip>;
export type MetricComparison = z.output<typeof MetricComparison>;
/** What asking again showed of an item that got worse. `tries` counts the run's own. */
export declare const RetestResult: z.ZodObject<{
    scope: z.ZodString;
    item_id: z.ZodString;
    metric_name: z.ZodString;
    outcome: z.ZodEnum<{
        confirmed: "confirmed";
        flaky: "flaky";
        undecided: "undecided";
    }>;
    tries: z.ZodInt;
    cause: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type RetestResult = z.output<typeof RetestResult>;
/** `old` is null for something added, and `new` for something removed. */
export declare const BarChange: z.ZodObject<{
    subject: z.ZodString;
    old: z.ZodNullable<z.ZodString>;
    new: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type BarChange = z.output<typeof BarChange>;
