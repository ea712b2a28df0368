import { casesOf, type SuiteItem } from '../core/case.js';
import { evaluate } from '../core/evaluate.js';
import { type Metric, metricLabel } from '../core/metric.js';
import { NO_PREDICTION, type Prediction, type Task } from '../core/prediction.js';
import { InputError, problemsOf } from '../errors.js';
import type { Resources } from '../evaluators/evaluator.js';
import { prepareScorer } from '../evaluators/prepare.js';
import { aggregateOf, countByScope, gateResult, tallyResults } from '../wire/aggregate.js';
import { itemFromWire, predictionFromWire, scoresToWire } from '../wire/convert.js';
import type { ScoreRequest } from '../wire/request.js';
import type { MetricResult, ScoreResponse } from '../wire/response.js';
import { follow } from './job-signals.js';
import { metricsOf, requestedItems } from './split.js';

/** What a response needs besides the results. */
export type Outline = Pick<ScoreRequest, 'scopes' | 'gate'> & { items: { scope: string }[] };

const PROBLEMS_SHOWN = 10;

function selectedItems({ items, scopes }: Outline): Outline['items'] {
  const selected = new Set(scopes);
  return scopes ? items.filter(({ scope }) => selected.has(scope)) : items;
}

/** Scope → its metrics. Throws an InputError for a request that cannot be scored, and spends nothing. */
export async function prepareRequest(request: ScoreRequest, resources: Resources): Promise<Map<string, Metric[]>> {
  const prepared = new Map<string, Metric[]>();
  for (const scope of new Set(request.scopes ?? Object.keys(request.evaluators))) {
    const metrics: Metric[] = [];
    for (const [name, config] of metricsOf(request, scope)) {
      const id = metricLabel(scope, name);
      const scorer = await prepareScorer(config, resources).catch((error) => {
        throw new InputError(
          problemsOf(error)
            .slice(0, PROBLEMS_SHOWN)
            .map(({ message }) => ({ message: `${id}: ${message}` })),
        );
      });
      const { threshold, direction } = config;
      metrics.push({ id, name, role: 'metric', fingerprint: '', threshold, direction, ...scorer });
    }
    prepared.set(scope, metrics);
  }
  const bare = selectedItems(request).find(({ scope }) => !prepared.get(scope)?.length);
  if (bare) throw new InputError({ message: `the scope "${bare.scope}" has items but no metrics` });
  return prepared;
}

interface RunningJob {
  signal: AbortSignal;
  isSmall: boolean;
}

/** The judge's rate limiter gives each signal a turn: a large job has one in all, and a small job one for each call. */
function withTurns(metrics: Metric[], { signal, isSmall }: RunningJob): Metric[] {
  return metrics.map((metric) => ({
    ...metric,
    score: (sample) => metric.score(sample, isSmall ? follow(signal) : signal),
  }));
}

/** In item order. An item without a prediction has results too, marked as missing. */
export async function scoreRequest(
  request: ScoreRequest,
  resources: Resources,
  job?: RunningJob,
): Promise<MetricResult[]> {
  const prepared = await prepareRequest(request, resources);
  const metrics = new Map([...prepared].map(([scope, own]) => [scope, job ? withTurns(own, job) : own]));
  const predictions = new Map<string, Prediction>();
  const keyOf = (scope: string, id: string, repeat: number) => `${scope}\0${id}\0${repeat}`;
  const suite = requestedItems(request).flatMap(({ item, predictions: records }) =>
    (records.length > 0 ? records : [undefined]).map((record): SuiteItem => {
      if (record) predictions.set(keyOf(item.scope, item.item_id, record.repeat ?? 1), predictionFromWire(record));
      return {
        item: itemFromWire({ ...item, expected_output: item.expected_output ?? record?.expected_output ?? null }),
        metrics: metrics.get(item.scope) ?? [],
        repeats: [record?.repeat ?? null],
      };
    }),
  );
  const predict = ({ scope, id, repeat }: Task) => predictions.get(keyOf(scope, id, repeat)) ?? NO_PREDICTION;
  const run = await evaluate(suite, { predict }, { signal: job?.signal });
  return casesOf(run).flatMap(scoresToWire);
}

export function buildResponse(outline: Outline, results: MetricResult[]): ScoreResponse {
  const selected = selectedItems(outline);
  const tallies = tallyResults(results);
  return {
    metric_results: results,
    aggregate_results: tallies.map(aggregateOf),
    gate_result: gateResult(tallies, outline.gate, selected.length),
    item_count_by_scope: countByScope(selected),
  };
}
