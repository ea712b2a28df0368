import type { MetricSetting } from '../config/metric.js';
import { findEvaluator } from './catalogue.js';
import type { Expectation } from './evaluator.js';

type Setting = Pick<MetricSetting, 'framework' | 'evaluator' | 'evaluator_params'>;

/** The setting with the defaults that its evaluator takes from the scope's items, which are read only then. */
export function withParamsFrom<Given extends Setting>(setting: Given, items: () => readonly Expectation[]): Given {
  const evaluator = findEvaluator(setting.framework, setting.evaluator);
  // Params that do not parse are refused later, with their place.
  const params = evaluator?.paramsFromItems && evaluator.params.safeParse(setting.evaluator_params).data;
  if (!params) return setting;
  const defaults = evaluator.paramsFromItems?.(params, items());
  return { ...setting, evaluator_params: { ...setting.evaluator_params, ...defaults } };
}
