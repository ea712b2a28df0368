import { InputError } from '../errors.js';
import type { EvaluationItem, MetricConfig, PredictionRecord, ScoreRequest } from '../wire/request.js';

export interface RequestedItem {
  item: EvaluationItem;
  predictions: PredictionRecord[];
}

function refuse(message: string): never {
  throw new InputError({ message });
}

export function metricsOf({ evaluators }: Pick<ScoreRequest, 'evaluators'>, scope: string): [string, MetricConfig][] {
  return Object.hasOwn(evaluators, scope) ? Object.entries(evaluators[scope]?.metrics ?? {}) : [];
}

/** The items of the selected scopes, in order, each with its predictions. Refuses duplicates and strays. */
export function requestedItems({ items, predictions, scopes }: ScoreRequest): RequestedItem[] {
  const index = new Map<string, Map<string, RequestedItem>>();
  const requested = items.map((item) => {
    const inScope = index.get(item.scope) ?? new Map<string, RequestedItem>();
    if (inScope.has(item.item_id)) refuse(`the item "${item.item_id}" appears twice in the scope "${item.scope}"`);
    const entry: RequestedItem = { item, predictions: [] };
    index.set(item.scope, inScope.set(item.item_id, entry));
    return entry;
  });
  for (const prediction of predictions) {
    const { item_id, scope } = prediction;
    const entry =
      index.get(scope)?.get(item_id) ?? refuse(`the prediction for "${item_id}" has no item in the scope "${scope}"`);
    entry.predictions.push(prediction);
  }
  for (const { item, predictions: own } of requested) {
    if (own.length > 1 && new Set(own.map(({ repeat }) => repeat ?? 1)).size < own.length) {
      refuse(`the item "${item.item_id}" has two predictions for the same repeat`);
    }
  }
  const selected = new Set(scopes ?? index.keys());
  for (const scope of selected) if (!index.has(scope)) refuse(`the selected scope "${scope}" has no items`);
  return requested.filter(({ item }) => selected.has(item.scope));
}

/** Counts an item's evaluations by the metrics that `counts`. One without a prediction still has a result for each. */
export function evaluationCounter(request: ScoreRequest, counts = (_metric: MetricConfig) => true) {
  const scopes = Object.entries(request.evaluators);
  const perCase = new Map(scopes.map(([scope, { metrics }]) => [scope, Object.values(metrics).filter(counts).length]));
  return (requested: readonly RequestedItem[]): number =>
    requested.reduce((sum, one) => sum + (perCase.get(one.item.scope) ?? 0) * Math.max(1, one.predictions.length), 0);
}

/** Cuts a request into parts of whole items, in order. An item above the limit goes alone. */
export function splitRequest(request: ScoreRequest, requested: readonly RequestedItem[], maxEvaluations: number) {
  const count = evaluationCounter(request);
  const groups: RequestedItem[][] = [[]];
  let left = maxEvaluations;
  for (const one of requested) {
    const evaluations = count([one]);
    if (evaluations > left && groups.at(-1)?.length) {
      groups.push([]);
      left = maxEvaluations;
    }
    groups.at(-1)?.push(one);
    left -= evaluations;
  }
  return groups.map((group) => {
    const scopes = new Set(group.map(({ item }) => item.scope));
    const part: ScoreRequest = {
      items: group.map(({ item }) => item),
      predictions: group.flatMap(({ item, predictions }) => predictions.map((one) => withoutItem(one, item))),
      evaluators: Object.fromEntries(Object.entries(request.evaluators).filter(([scope]) => scopes.has(scope))),
      gate: request.gate,
      scopes: null,
    };
    return { request: part, evaluations: count(group) };
  });
}

/** A prediction repeats its item's input and expected output, of which scoring reads the item's own. */
function withoutItem(prediction: PredictionRecord, item: EvaluationItem): PredictionRecord {
  return { ...prediction, input: {}, expected_output: item.expected_output ? null : prediction.expected_output };
}
