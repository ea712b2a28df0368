import type * as z from 'zod';
import type { MetricSetting } from '../config/metric.js';
import { isSame } from '../core/equality.js';
import { foldName } from '../core/names.js';
import { findEvaluator } from './catalogue.js';

/** What a metric measures, however it is spelt: params at their defaults are left out, and so are its limits. */
export function definitionOf(setting: MetricSetting) {
  const { framework, evaluator, evaluator_params, direction } = setting;
  const { max_concurrency: _, ...judge } = setting.judge ?? {};
  const known = findEvaluator(framework, evaluator);
  const shape: Record<string, z.ZodType> = known?.params.shape ?? {};
  const params = Object.entries(evaluator_params).filter(
    ([name, value]) => !(Object.hasOwn(shape, name) && isSame(value, shape[name]?.safeParse(undefined).data)),
  );
  return {
    evaluator: known?.name ?? foldName(evaluator),
    framework: known?.framework ?? framework,
    evaluator_params: Object.fromEntries(params),
    direction,
    ...(Object.keys(judge).length > 0 && { judge }),
  };
}
