import * as z from 'zod';
import { foldName } from '../core/names.js';
import { DIRECTIONS, meetsThreshold, worstScore } from '../core/scale.js';
import { JsonObject } from '../core/values.js';
import { Threshold } from './amounts.js';
import { FLOOR_KEYS, Floors } from './floors.js';
import { JudgeOverride } from './judge.js';
import { parseTarget } from './target.js';

/** How the user's own code is run. They change no score, so they are no part of a fingerprint or of the bar. */
export const CodeLimits = z.object({
  concurrency: z.int().min(1).max(256).optional().describe('For your own code: calls at once. By default 8.'),
  timeout_seconds: z.number().positive().max(86_400).optional().describe('For your own code: the limit on one call.'),
});
export type CodeLimits = z.output<typeof CodeLimits>;

/** A metric of the run file. */
export const MetricSetting = z
  .strictObject({
    framework: z.string().min(1).nullable().default(null).describe('Needed only where two evaluators share a name.'),
    evaluator: z
      .string()
      .min(1)
      .describe('An evaluator of the catalogue, or a .py, .ts, .js or .mjs file with an optional :name.'),
    threshold: Threshold.nullable().default(null).describe('From 1 to 5, or a percentage such as 90%.'),
    direction: z.enum(DIRECTIONS).default('higher_is_better'),
    evaluator_params: JsonObject.default({}),
    judge: JudgeOverride.optional().describe("Overrides the run file's `judge`, key by key."),
    ...CodeLimits.shape,
    ...Floors.shape,
  })
  .superRefine(({ threshold, each, direction }, context) => {
    function refuseIdle(path: string[], limit: unknown): void {
      if (typeof limit !== 'number' || !meetsThreshold(worstScore(direction), limit, direction)) return;
      const remedy = direction === 'higher_is_better' ? 'raise it; did you mean 100%?' : 'lower it';
      const message = `is ${limit} on the 1-to-5 scale, which even the worst score meets; ${remedy}`;
      context.addIssue({ code: 'custom', path, message });
    }
    refuseIdle(['threshold'], threshold);
    refuseIdle(['each', 'threshold'], each?.threshold);
  });
export type MetricSetting = z.output<typeof MetricSetting>;

/** A check in its long form. */
export const CheckSetting = MetricSetting.superRefine((check, context) => {
  const message = 'is a floor over many items, so it cannot stand on a check; move it to a metric of the run file';
  for (const key of FLOOR_KEYS)
    if (check[key] !== undefined) context.addIssue({ code: 'custom', path: [key], message });
});

export function isModule({ framework, evaluator }: Pick<MetricSetting, 'framework' | 'evaluator'>): boolean {
  return framework === null ? parseTarget(evaluator) !== undefined : foldName(framework) === 'module';
}

/** The file of a user's own evaluator, without the name of its function. */
export function moduleFile(setting: MetricSetting): string | undefined {
  return isModule(setting) ? (parseTarget(setting.evaluator)?.file ?? setting.evaluator) : undefined;
}
