import { type Evaluation, evaluateAll } from '../core/evaluate.js';
import { InputError, problemsOf } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import type { ScoreRequest } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import type { ScoreOptions, Scorer } from '../wire/scorer.js';
import { type Metric, prepareScoring } from './metric.js';
import { metricsOf, requestedItems } from './request.js';
import { buildResponse } from './response.js';
import { missingResult } from './result.js';

export interface Engine extends Scorer {
  /** Throws an InputError for a request that cannot be scored. Spends nothing. */
  check(request: ScoreRequest): Promise<void>;
  /** In item order. An item without a prediction has results too, marked as missing. */
  results(request: ScoreRequest, options?: ScoreOptions): Promise<MetricResult[]>;
}

async function prepareMetrics(request: ScoreRequest, resources: Resources): Promise<Map<string, Metric[]>> {
  const prepared = new Map<string, Metric[]>();
  for (const scope of request.scopes ?? Object.keys(request.evaluators)) {
    const metrics: Metric[] = [];
    for (const [name, config] of metricsOf(request, scope)) {
      const scoring = await prepareScoring(config, resources).catch((error) => {
        throw new InputError(problemsOf(error).map(({ message }) => ({ message: `${scope} / ${name}: ${message}` })));
      });
      metrics.push({ name, threshold: config.threshold, direction: config.direction, scoring });
    }
    prepared.set(scope, metrics);
  }
  return prepared;
}

export function createEngine(resources: Resources): Engine {
  async function plan(request: ScoreRequest) {
    const prepared = await prepareMetrics(request, resources);
    return requestedItems(request).map(({ item, predictions }) => {
      const metrics = prepared.get(item.scope);
      if (!metrics?.length) throw new InputError({ message: `the scope "${item.scope}" has items but no metrics` });
      return { item, predictions, metrics };
    });
  }

  async function results(request: ScoreRequest, { onProgress, signal }: ScoreOptions = {}): Promise<MetricResult[]> {
    const planned = await plan(request);
    const evaluations = planned.flatMap(({ item, predictions, metrics }) =>
      predictions.flatMap((prediction) =>
        metrics.map((metric): Evaluation => ({ metric, item, repeat: prediction.repeat, prediction })),
      ),
    );
    const missing = planned.reduce((sum, one) => sum + (one.predictions.length > 0 ? 0 : one.metrics.length), 0);
    const report = (done: number): void =>
      onProgress?.({ completed_evaluations: done + missing, total_evaluations: evaluations.length + missing });
    const scored = await evaluateAll(evaluations.values(), evaluations.length, { onProgress: report, signal });

    let next = 0;
    return planned.flatMap(({ item, predictions, metrics }) => {
      const from = next;
      next += predictions.length * metrics.length;
      if (next > from) return scored.slice(from, next);
      return metrics.map((metric) => missingResult({ metric, item, repeat: null }, metric.scoring.rawScale));
    });
  }

  return {
    check: async (request) => void (await plan(request)),
    results,
    score: async (request, options) => buildResponse(request, await results(request, options)),
  };
}
