import * as z from 'zod';
import { foldName } from '../core/names.js';
import { DIRECTIONS, meetsThreshold, worstScore } from '../core/scale.js';
import { JsonObject } from '../core/values.js';
import { Threshold } from './amounts.js';
import { FLOOR_KEYS, Floors } from './floors.js';

/** A metric of the run file. */
export const MetricSetting = z
  .strictObject({
    framework: z.string().min(1).nullable().default(null).describe('Needed only where two evaluators share a name.'),
    evaluator: z.string().min(1).describe('An evaluator of the catalogue, or the path of a .mjs module.'),
    threshold: Threshold.nullable().default(null).describe('From 1 to 5, or a percentage such as 90%.'),
    direction: z.enum(DIRECTIONS).default('higher_is_better'),
    evaluator_params: JsonObject.default({}),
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

/** One of an item's own checks. */
export const CheckSetting = MetricSetting.superRefine((check, context) => {
  const message = 'is a floor over many items, so it cannot stand on a check; move it to a metric of the run file';
  for (const key of FLOOR_KEYS)
    if (check[key] !== undefined) context.addIssue({ code: 'custom', path: [key], message });
});

export function isModule({ framework, evaluator }: MetricSetting): boolean {
  return framework === null ? evaluator.endsWith('.mjs') : foldName(framework) === 'module';
}
