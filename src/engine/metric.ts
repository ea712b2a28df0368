import { parseWritten } from '../config/faults.js';
import { suggestName } from '../core/names.js';
import { InputError } from '../errors.js';
import { EVALUATORS, findEvaluator } from '../evaluators/catalogue.js';
import type { Evaluator, Resources, Scoring } from '../evaluators/evaluator.js';
import type { MetricConfig } from '../wire/request.js';

/** What every result of a metric repeats. */
export interface MetricHeader extends Pick<MetricConfig, 'threshold' | 'direction'> {
  name: string;
}

export interface Metric extends MetricHeader {
  scoring: Scoring;
}

interface Named {
  framework: string | null;
  evaluator: string;
}

/** `others` are the names that a service offers besides. */
export function requireEvaluator({ framework, evaluator }: Named, others: readonly string[] = []): Evaluator {
  const found = findEvaluator(framework, evaluator);
  if (found) return found;
  const elsewhere = findEvaluator(null, evaluator);
  const message = elsewhere
    ? `the evaluator "${evaluator}" is in the framework "${elsewhere.framework}", not "${framework}"`
    : `unknown evaluator "${evaluator}"; ${suggestName(evaluator, [...EVALUATORS.map(({ name }) => name), ...others])}`;
  throw new InputError({ message });
}

/** Refuses an unknown evaluator or param, and spends nothing. */
export async function prepareScoring(
  config: Named & Pick<MetricConfig, 'evaluator_params'>,
  resources: Resources,
): Promise<Scoring> {
  const evaluator = requireEvaluator(config);
  const params = parseWritten(evaluator.params, config.evaluator_params, '`evaluator_params`');
  if (params.faults) throw new InputError(params.faults.map(({ message }) => ({ message })));
  return evaluator.create(params.data, resources);
}
