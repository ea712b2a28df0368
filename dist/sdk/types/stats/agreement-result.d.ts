import * as z from 'zod';
export declare const ItemAgreement: z.ZodObject<{
    item_id: z.ZodString;
    scope: z.ZodString;
    values: z.ZodArray<z.ZodUnknown>;
    modal_value: z.ZodUnknown;
    modal_share: z.ZodNumber;
    unanimous: z.ZodBoolean;
}, z.core.$strip>;
export type ItemAgreement = z.output<typeof ItemAgreement>;
export declare const AgreementSummary: z.ZodObject<{
    scope: z.ZodString;
    group_by: z.ZodNullable<z.ZodString>;
    group_value: z.ZodNullable<z.ZodString>;
    item_count: z.ZodInt;
    unanimous_count: z.ZodInt;
    unanimous_share: z.ZodNumber;
    mean_modal_share: z.ZodNumber;
}, z.core.$strip>;
export type AgreementSummary = z.output<typeof AgreementSummary>;
export declare const RunShift: z.ZodObject<{
    scope: z.ZodString;
    per: z.ZodNullable<z.ZodString>;
    group_value: z.ZodNullable<z.ZodString>;
    repeat: z.ZodInt;
    item_count: z.ZodInt;
    differing_count: z.ZodInt;
    shifted: z.ZodBoolean;
}, z.core.$strip>;
export type RunShift = z.output<typeof RunShift>;
export declare const AgreementResult: z.ZodObject<{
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
}, z.core.$strip>;
export type AgreementResult = z.output<typeof AgreementResult>;
