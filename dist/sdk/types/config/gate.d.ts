import * as z from 'zod';
export declare const GateConfig: z.ZodObject<{
    mode: z.ZodDefault<z.ZodLiteral<"all_metrics">>;
    minimum_item_count: z.ZodDefault<z.ZodInt>;
}, z.core.$strict>;
export type GateConfig = z.output<typeof GateConfig>;
