import * as z from 'zod';

export const PROVIDERS = ['openai', 'anthropic'] as const;

export const JudgeSettings = z.strictObject({
  provider: z.enum(PROVIDERS),
  model: z.string().min(1),
  max_concurrency: z.int().min(1).optional().describe('A cap on calls at once. By default the pace finds itself.'),
});
export type JudgeSettings = z.output<typeof JudgeSettings>;
