import * as z from 'zod';
import { JsonObject } from '../core/values.js';

/**
 * `-compatible` is another server with the same API. Its address comes only from the environment, so that a pull request
 * cannot send the key elsewhere.
 */
export const PROVIDERS = ['openai', 'anthropic', 'openai-compatible', 'anthropic-compatible'] as const;

/** A grade cannot be read if these are changed. */
const RESERVED_PARAMS = ['model', 'messages', 'system', 'stream', 'response_format'];

const JudgeParams = JsonObject.refine(
  (params) => !RESERVED_PARAMS.some((key) => key in params),
  `cannot set ${RESERVED_PARAMS.join(', ')}: Scoregate sets those itself`,
);

export const JudgeSettings = z.strictObject({
  provider: z.enum(PROVIDERS),
  model: z.string().min(1),
  params: JudgeParams.optional().describe('Added to each grading request as they are, such as `temperature`.'),
  max_concurrency: z
    .int()
    .min(1)
    .optional()
    .describe('A cap on calls at once. By default the rate limit is found by itself.'),
});
export type JudgeSettings = z.output<typeof JudgeSettings>;

/** The `judge` of one metric or check. */
export const JudgeOverride = JudgeSettings.partial();
export type JudgeOverride = z.output<typeof JudgeOverride>;
