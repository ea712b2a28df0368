import * as z from 'zod';

export const PredictSettings = z
  .strictObject({
    command: z.string().min(1),
    concurrency: z.int().min(1).max(1024).default(8),
    timeout_seconds: z.number().positive().max(86_400).default(120),
  })
  .describe('Runs the application: one JSON line in, one JSON line out.');
export type PredictSettings = z.output<typeof PredictSettings>;
