import * as z from 'zod';
/** One scored metric over the whole run, on the 1-to-5 scale. */
export declare const MetricOverview: z.ZodObject<{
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
}, z.core.$strip>;
export type MetricOverview = z.output<typeof MetricOverview>;
