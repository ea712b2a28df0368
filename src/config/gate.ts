import * as z from 'zod';

export const GateConfig = z.strictObject({
  mode: z.literal('all_metrics').default('all_metrics'),
  minimum_item_count: z.int().min(1).default(1),
});
export type GateConfig = z.output<typeof GateConfig>;
