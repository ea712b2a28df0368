import { gateResult } from '../gate/metrics.js';
import { aggregateOf, tallyResults } from '../stats/aggregate.js';
import type { EvaluationItem, ScoreRequest } from '../wire/request.js';
import type { MetricResult, ScoreResponse } from '../wire/response.js';

export function countByScope(items: readonly Pick<EvaluationItem, 'scope'>[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { scope } of items) counts.set(scope, (counts.get(scope) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export function buildResponse(
  { items, scopes, gate }: Pick<ScoreRequest, 'scopes' | 'gate'> & { items: readonly Pick<EvaluationItem, 'scope'>[] },
  results: MetricResult[],
): ScoreResponse {
  const selected = scopes ? items.filter((item) => scopes.includes(item.scope)) : items;
  const tallies = tallyResults(results);
  return {
    metric_results: results,
    aggregate_results: tallies.map(aggregateOf),
    gate_result: gateResult(tallies, gate, selected.length, new Date()),
    item_count_by_scope: countByScope(selected),
  };
}
