import type { FindingOutcome } from '../report/summary.js';
import type { EvaluationItem } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import { isMissing } from '../wire/result-kinds.js';

/** An item, in one of its repeats. */
export interface ScoredCase {
  predicted: boolean;
  /** One for each metric of the scope. */
  metrics: readonly MetricResult[];
  /** The item's own checks, then its expected status and the output contract where they are declared. */
  checks: readonly MetricResult[];
  traces: readonly MetricResult[];
}

export interface ScoredItem {
  item: EvaluationItem;
  cases: ScoredCase[];
}

export const STATUS_CHECK = 'expected_status';
export const CONTRACT_CHECK = 'output_contract';

export function ownCheckName(index: number, evaluator: string): string {
  return `check:${index + 1}:${evaluator}`;
}

export function outcomeOf(result: MetricResult): FindingOutcome {
  if (result.normalized_score === null) return isMissing(result) ? 'missing' : 'unscored';
  return result.passed === false ? 'failed' : 'passed';
}

export type Standing = 'passed' | 'failed' | 'unscored';

/** Of the results that have a threshold, together; null when none has. A missing prediction fails. */
export function standingOf(results: readonly MetricResult[]): Standing | null {
  let standing: Standing | null = null;
  for (const result of results) {
    if (result.threshold === null) continue;
    const outcome = outcomeOf(result);
    if (outcome === 'failed' || outcome === 'missing') return 'failed';
    if (standing !== 'unscored') standing = outcome;
  }
  return standing;
}

export function resultsOf(items: readonly ScoredItem[], ...kinds: ('metrics' | 'checks' | 'traces')[]): MetricResult[] {
  const results: MetricResult[] = [];
  for (const { cases } of items) {
    for (const scored of cases) for (const kind of kinds) for (const result of scored[kind]) results.push(result);
  }
  return results;
}
