import * as z from 'zod';
/** The mean of a trace metric for one prediction, over the items that have it on both sides. */
declare const UsageComparison: z.ZodObject<{
    scope: z.ZodString;
    metric_name: z.ZodString;
    paired_count: z.ZodInt;
    baseline_mean: z.ZodNumber;
    mean: z.ZodNumber;
}, z.core.$strip>;
export type UsageComparison = z.output<typeof UsageComparison>;
/** `changes` holds only those that need acceptance. `digest` is null when there are none. */
export declare const Policy: z.ZodObject<{
    changes: z.ZodArray<z.ZodObject<{
        subject: z.ZodString;
        old: z.ZodNullable<z.ZodString>;
        new: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    digest: z.ZodNullable<z.ZodString>;
    accepted: z.ZodBoolean;
    accepted_by: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type Policy = z.output<typeof Policy>;
export declare const FindingOutcome: z.ZodEnum<{
    passed: "passed";
    failed: "failed";
    unscored: "unscored";
    missing: "missing";
}>;
export type FindingOutcome = z.output<typeof FindingOutcome>;
/** How one metric or check went for one prediction. `passed` includes a score that has no threshold. */
export declare const Finding: z.ZodObject<{
    metric_name: z.ZodString;
    outcome: z.ZodEnum<{
        passed: "passed";
        failed: "failed";
        unscored: "unscored";
        missing: "missing";
    }>;
    score: z.ZodNullable<z.ZodNumber>;
    baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
    raw_scale: z.ZodNullable<z.ZodString>;
    justification: z.ZodNullable<z.ZodString>;
}, z.core.$strip>;
export type Finding = z.output<typeof Finding>;
/** One item and one repeat of it, ready to show. Texts are plain and clipped; null when absent or withheld. */
export declare const CaseView: z.ZodObject<{
    scope: z.ZodString;
    item_id: z.ZodString;
    repeat: z.ZodNullable<z.ZodInt>;
    file: z.ZodString;
    line: z.ZodNullable<z.ZodInt>;
    must_pass: z.ZodBoolean;
    input: z.ZodNullable<z.ZodString>;
    expected: z.ZodNullable<z.ZodString>;
    output: z.ZodNullable<z.ZodString>;
    answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    baseline_output: z.ZodNullable<z.ZodString>;
    baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    change: z.ZodNullable<z.ZodEnum<{
        newly_failing: "newly_failing";
        newly_fixed: "newly_fixed";
    }>>;
    findings: z.ZodArray<z.ZodObject<{
        metric_name: z.ZodString;
        outcome: z.ZodEnum<{
            passed: "passed";
            failed: "failed";
            unscored: "unscored";
            missing: "missing";
        }>;
        score: z.ZodNullable<z.ZodNumber>;
        baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        raw_scale: z.ZodNullable<z.ZodString>;
        justification: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type CaseView = z.output<typeof CaseView>;
/** A list of the comment. `shown` holds the worst few of its `count` items, without those `listed_earlier`. */
declare const ItemList: z.ZodObject<{
    title: z.ZodString;
    rule: z.ZodNullable<z.ZodString>;
    metric_name: z.ZodNullable<z.ZodString>;
    filter: z.ZodRecord<z.ZodString, z.ZodString>;
    count: z.ZodInt;
    listed_earlier: z.ZodInt;
    shown: z.ZodArray<z.ZodObject<{
        scope: z.ZodString;
        item_id: z.ZodString;
        repeat: z.ZodNullable<z.ZodInt>;
        file: z.ZodString;
        line: z.ZodNullable<z.ZodInt>;
        must_pass: z.ZodBoolean;
        input: z.ZodNullable<z.ZodString>;
        expected: z.ZodNullable<z.ZodString>;
        output: z.ZodNullable<z.ZodString>;
        answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        baseline_output: z.ZodNullable<z.ZodString>;
        baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        change: z.ZodNullable<z.ZodEnum<{
            newly_failing: "newly_failing";
            newly_fixed: "newly_fixed";
        }>>;
        findings: z.ZodArray<z.ZodObject<{
            metric_name: z.ZodString;
            outcome: z.ZodEnum<{
                passed: "passed";
                failed: "failed";
                unscored: "unscored";
                missing: "missing";
            }>;
            score: z.ZodNullable<z.ZodNumber>;
            baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
            raw_scale: z.ZodNullable<z.ZodString>;
            justification: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type ItemList = z.output<typeof ItemList>;
export declare const ModelUsage: z.ZodObject<{
    calls: z.ZodInt;
    cache_hits: z.ZodInt;
    input_tokens: z.ZodInt;
    output_tokens: z.ZodInt;
}, z.core.$strip>;
export type ModelUsage = z.output<typeof ModelUsage>;
/** `summary.json`: the verdict, and everything that the comment and the terminal show. */
export declare const Summary: z.ZodObject<{
    format_version: z.ZodInt;
    name: z.ZodString;
    key: z.ZodNullable<z.ZodString>;
    description: z.ZodNullable<z.ZodString>;
    verdict: z.ZodEnum<{
        error: "error";
        passed: "passed";
        failed: "failed";
    }>;
    passed: z.ZodBoolean;
    partial: z.ZodDefault<z.ZodBoolean>;
    reasons: z.ZodArray<z.ZodString>;
    notices: z.ZodArray<z.ZodString>;
    problems: z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodNullable<z.ZodInt>;
        message: z.ZodString;
    }, z.core.$strip>>;
    rules: z.ZodArray<z.ZodObject<{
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
    }, z.core.$strip>>;
    metrics: z.ZodObject<{
        passRate: z.ZodNullable<z.ZodNumber>;
        schemaValidRate: z.ZodNullable<z.ZodNumber>;
        unsupportedClaimRate: z.ZodNullable<z.ZodNumber>;
        toolErrorRate: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>;
    gate_result: z.ZodNullable<z.ZodObject<{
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
        details: z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodCustom<import("../core/values.js").JsonObject, import("../core/values.js").JsonObject>>>, z.ZodTransform<import("../core/values.js").JsonObject, import("../core/values.js").JsonObject | null | undefined>>;
        group_by: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        group_value: z.ZodDefault<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>;
    item_count_by_scope: z.ZodRecord<z.ZodString, z.ZodInt>;
    repeats: z.ZodInt;
    scores: z.ZodArray<z.ZodObject<{
        scope: z.ZodString;
        metric_name: z.ZodString;
        evaluator: z.ZodString;
        fingerprint: z.ZodString;
        id: z.ZodDefault<z.ZodNullable<z.ZodString>>;
        raw_scale: z.ZodNullable<z.ZodString>;
        threshold: z.ZodNullable<z.ZodNumber>;
        direction: z.ZodEnum<{
            higher_is_better: "higher_is_better";
            lower_is_better: "lower_is_better";
        }>;
        verdict: z.ZodNullable<z.ZodEnum<{
            error: "error";
            passed: "passed";
            failed: "failed";
        }>>;
        mean_score: z.ZodNullable<z.ZodNumber>;
        interval: z.ZodNullable<z.ZodTuple<[z.ZodNumber, z.ZodNumber], null>>;
        result_count: z.ZodInt;
        scored_count: z.ZodInt;
        missing_count: z.ZodInt;
        passing_count: z.ZodNullable<z.ZodInt>;
        every_repeat: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        macro_f1: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
        labels: z.ZodDefault<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
            precision: z.ZodNumber;
            recall: z.ZodNumber;
            f1: z.ZodNumber;
            support: z.ZodInt;
        }, z.core.$strip>>>>;
        confusions: z.ZodDefault<z.ZodNullable<z.ZodArray<z.ZodObject<{
            expected: z.ZodString;
            predicted: z.ZodNullable<z.ZodString>;
            count: z.ZodInt;
        }, z.core.$strip>>>>;
    }, z.core.$strip>>;
    evaluator_revisions: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodInt>>;
    stored_answer_length: z.ZodDefault<z.ZodInt>;
    agreement: z.ZodNullable<z.ZodObject<{
        field: z.ZodString;
        repeats: z.ZodInt;
        items: z.ZodArray<z.ZodObject<{
            item_id: z.ZodString;
            scope: z.ZodString;
            values: z.ZodArray<z.ZodUnknown>;
            modal_value: z.ZodUnknown;
            modal_share: z.ZodNumber;
            unanimous: z.ZodBoolean;
        }, z.core.$strip>>;
        summaries: z.ZodArray<z.ZodObject<{
            scope: z.ZodString;
            group_by: z.ZodNullable<z.ZodString>;
            group_value: z.ZodNullable<z.ZodString>;
            item_count: z.ZodInt;
            unanimous_count: z.ZodInt;
            unanimous_share: z.ZodNumber;
            mean_modal_share: z.ZodNumber;
        }, z.core.$strip>>;
        run_shifts: z.ZodArray<z.ZodObject<{
            scope: z.ZodString;
            per: z.ZodNullable<z.ZodString>;
            group_value: z.ZodNullable<z.ZodString>;
            repeat: z.ZodInt;
            item_count: z.ZodInt;
            differing_count: z.ZodInt;
            shifted: z.ZodBoolean;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    comparison: z.ZodNullable<z.ZodObject<{
        baseline: z.ZodString;
        metrics: z.ZodArray<z.ZodObject<{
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
        }, z.core.$strip>>;
        retests: z.ZodDefault<z.ZodArray<z.ZodObject<{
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
        }, z.core.$strip>>>;
        usage: z.ZodDefault<z.ZodArray<z.ZodObject<{
            scope: z.ZodString;
            metric_name: z.ZodString;
            paired_count: z.ZodInt;
            baseline_mean: z.ZodNumber;
            mean: z.ZodNumber;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    policy: z.ZodNullable<z.ZodObject<{
        changes: z.ZodArray<z.ZodObject<{
            subject: z.ZodString;
            old: z.ZodNullable<z.ZodString>;
            new: z.ZodNullable<z.ZodString>;
        }, z.core.$strip>>;
        digest: z.ZodNullable<z.ZodString>;
        accepted: z.ZodBoolean;
        accepted_by: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>>;
    package: z.ZodObject<{
        written: z.ZodBoolean;
        unsafe: z.ZodBoolean;
        note: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    highlights: z.ZodObject<{
        newly_failing: z.ZodObject<{
            count: z.ZodInt;
            shown: z.ZodArray<z.ZodObject<{
                scope: z.ZodString;
                item_id: z.ZodString;
                repeat: z.ZodNullable<z.ZodInt>;
                file: z.ZodString;
                line: z.ZodNullable<z.ZodInt>;
                must_pass: z.ZodBoolean;
                input: z.ZodNullable<z.ZodString>;
                expected: z.ZodNullable<z.ZodString>;
                output: z.ZodNullable<z.ZodString>;
                answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                baseline_output: z.ZodNullable<z.ZodString>;
                baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                change: z.ZodNullable<z.ZodEnum<{
                    newly_failing: "newly_failing";
                    newly_fixed: "newly_fixed";
                }>>;
                findings: z.ZodArray<z.ZodObject<{
                    metric_name: z.ZodString;
                    outcome: z.ZodEnum<{
                        passed: "passed";
                        failed: "failed";
                        unscored: "unscored";
                        missing: "missing";
                    }>;
                    score: z.ZodNullable<z.ZodNumber>;
                    baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                    raw_scale: z.ZodNullable<z.ZodString>;
                    justification: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        failing: z.ZodObject<{
            count: z.ZodInt;
            shown: z.ZodArray<z.ZodObject<{
                scope: z.ZodString;
                item_id: z.ZodString;
                repeat: z.ZodNullable<z.ZodInt>;
                file: z.ZodString;
                line: z.ZodNullable<z.ZodInt>;
                must_pass: z.ZodBoolean;
                input: z.ZodNullable<z.ZodString>;
                expected: z.ZodNullable<z.ZodString>;
                output: z.ZodNullable<z.ZodString>;
                answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                baseline_output: z.ZodNullable<z.ZodString>;
                baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                change: z.ZodNullable<z.ZodEnum<{
                    newly_failing: "newly_failing";
                    newly_fixed: "newly_fixed";
                }>>;
                findings: z.ZodArray<z.ZodObject<{
                    metric_name: z.ZodString;
                    outcome: z.ZodEnum<{
                        passed: "passed";
                        failed: "failed";
                        unscored: "unscored";
                        missing: "missing";
                    }>;
                    score: z.ZodNullable<z.ZodNumber>;
                    baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                    raw_scale: z.ZodNullable<z.ZodString>;
                    justification: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
        newly_fixed: z.ZodObject<{
            count: z.ZodInt;
            shown: z.ZodArray<z.ZodObject<{
                scope: z.ZodString;
                item_id: z.ZodString;
                repeat: z.ZodNullable<z.ZodInt>;
                file: z.ZodString;
                line: z.ZodNullable<z.ZodInt>;
                must_pass: z.ZodBoolean;
                input: z.ZodNullable<z.ZodString>;
                expected: z.ZodNullable<z.ZodString>;
                output: z.ZodNullable<z.ZodString>;
                answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                baseline_output: z.ZodNullable<z.ZodString>;
                baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
                change: z.ZodNullable<z.ZodEnum<{
                    newly_failing: "newly_failing";
                    newly_fixed: "newly_fixed";
                }>>;
                findings: z.ZodArray<z.ZodObject<{
                    metric_name: z.ZodString;
                    outcome: z.ZodEnum<{
                        passed: "passed";
                        failed: "failed";
                        unscored: "unscored";
                        missing: "missing";
                    }>;
                    score: z.ZodNullable<z.ZodNumber>;
                    baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                    raw_scale: z.ZodNullable<z.ZodString>;
                    justification: z.ZodNullable<z.ZodString>;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
        }, z.core.$strip>;
    }, z.core.$strip>;
    item_lists: z.ZodDefault<z.ZodArray<z.ZodObject<{
        title: z.ZodString;
        rule: z.ZodNullable<z.ZodString>;
        metric_name: z.ZodNullable<z.ZodString>;
        filter: z.ZodRecord<z.ZodString, z.ZodString>;
        count: z.ZodInt;
        listed_earlier: z.ZodInt;
        shown: z.ZodArray<z.ZodObject<{
            scope: z.ZodString;
            item_id: z.ZodString;
            repeat: z.ZodNullable<z.ZodInt>;
            file: z.ZodString;
            line: z.ZodNullable<z.ZodInt>;
            must_pass: z.ZodBoolean;
            input: z.ZodNullable<z.ZodString>;
            expected: z.ZodNullable<z.ZodString>;
            output: z.ZodNullable<z.ZodString>;
            answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            baseline_output: z.ZodNullable<z.ZodString>;
            baseline_answer: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            expected_calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            calls: z.ZodDefault<z.ZodNullable<z.ZodString>>;
            change: z.ZodNullable<z.ZodEnum<{
                newly_failing: "newly_failing";
                newly_fixed: "newly_fixed";
            }>>;
            findings: z.ZodArray<z.ZodObject<{
                metric_name: z.ZodString;
                outcome: z.ZodEnum<{
                    passed: "passed";
                    failed: "failed";
                    unscored: "unscored";
                    missing: "missing";
                }>;
                score: z.ZodNullable<z.ZodNumber>;
                baseline_score: z.ZodDefault<z.ZodNullable<z.ZodNumber>>;
                raw_scale: z.ZodNullable<z.ZodString>;
                justification: z.ZodNullable<z.ZodString>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    history: z.ZodDefault<z.ZodArray<z.ZodObject<{
        scope: z.ZodString;
        metric_name: z.ZodString;
        id: z.ZodString;
        points: z.ZodArray<z.ZodObject<{
            commit: z.ZodNullable<z.ZodString>;
            score: z.ZodNumber;
        }, z.core.$strip>>;
    }, z.core.$strip>>>;
    judge_usage: z.ZodNullable<z.ZodObject<{
        calls: z.ZodInt;
        cache_hits: z.ZodInt;
        input_tokens: z.ZodInt;
        output_tokens: z.ZodInt;
    }, z.core.$strip>>;
    predictor_usage: z.ZodDefault<z.ZodNullable<z.ZodObject<{
        calls: z.ZodInt;
        cache_hits: z.ZodInt;
        input_tokens: z.ZodInt;
        output_tokens: z.ZodInt;
    }, z.core.$strip>>>;
    commit: z.ZodNullable<z.ZodString>;
    base_commit: z.ZodNullable<z.ZodString>;
    reproduce: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
export type Summary = z.output<typeof Summary>;
export {};
