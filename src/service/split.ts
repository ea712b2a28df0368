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
    const { item_id, scope, repeat } = prediction;
    const entry =
      index.get(scope)?.get(item_id) ?? refuse(`the prediction for "${item_id}" has no item in the scope "${scope}"`);
    if (entry.predictions.some((other) => (other.repeat ?? 1) === (repeat ?? 1))) {
      refuse(`the item "${item_id}" has two predictions for the same repeat`);
    }
    entry.predictions.push(prediction);
  }
  for (const scope of scopes ?? []) if (!index.has(scope)) refuse(`the selected scope "${scope}" has no items`);
  return scopes ? requested.filter(({ item }) => scopes.includes(item.scope)) : requested;
}

/** An item without a prediction still has one result for each metric. */
function evaluationCounter(request: ScoreRequest): (requested: RequestedItem) => number {
  const counts = new Map(Object.keys(request.evaluators).map((scope) => [scope, metricsOf(request, scope).length]));
  return ({ item, predictions }) => (counts.get(item.scope) ?? 0) * Math.max(1, predictions.length);
}

export function countEvaluations(request: ScoreRequest): number {
  const count = evaluationCounter(request);
  return requestedItems(request).reduce((sum, requested) => sum + count(requested), 0);
}

/** Cuts a request into parts of whole items, in order. An item above the limit goes alone. */
export function splitRequest(request: ScoreRequest, maxEvaluations: number): ScoreRequest[] {
  const count = evaluationCounter(request);
  const groups: RequestedItem[][] = [];
  let left = -1;
  for (const requested of requestedItems(request)) {
    if (count(requested) > left) {
      groups.push([]);
      left = maxEvaluations;
    }
    groups.at(-1)?.push(requested);
    left -= count(requested);
  }
  if (groups.length <= 1) return [request];
  return groups.map((group) => {
    const scopes = new Set(group.map(({ item }) => item.scope));
    return {
      items: group.map(({ item }) => item),
      predictions: group.flatMap(({ predictions }) => predictions),
      evaluators: Object.fromEntries(Object.entries(request.evaluators).filter(([scope]) => scopes.has(scope))),
      gate: { ...request.gate, minimum_item_count: 1 },
      scopes: null,
    };
  });
}
