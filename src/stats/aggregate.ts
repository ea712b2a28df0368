import { meetsThreshold } from '../core/scale.js';
import type { AggregateMetricResult, MetricResult } from '../wire/response.js';
import { isMeasurement, isMissing } from '../wire/result-kinds.js';
import { describe } from './describe.js';

/** The results of one metric in one scope, counted. */
export interface Tally {
  /** Stands for what they all share: scope, name, threshold and direction. */
  first: MetricResult;
  isTrace: boolean;
  rawScale: string | null;
  count: number;
  values: number[];
  passing: number;
  missing: number;
  /** Why the first result that has a prediction but no score has none. */
  unscoredBecause: string | null;
}

export function tallyResults(results: Iterable<MetricResult>): Tally[] {
  const tallies: Tally[] = [];
  // A scored metric may have the name of a trace metric, such as `tool_calls`.
  const scoreIndex = new Map<string, Map<string, Tally>>();
  const traceIndex = new Map<string, Map<string, Tally>>();

  function tallyFor(result: MetricResult): Tally {
    const isTrace = isMeasurement(result);
    const index = isTrace ? traceIndex : scoreIndex;
    const inScope = index.get(result.scope) ?? new Map<string, Tally>();
    let tally = inScope.get(result.metric_name);
    if (tally === undefined) {
      const empty = { rawScale: null, count: 0, values: [], passing: 0, missing: 0, unscoredBecause: null };
      tally = { first: result, isTrace, ...empty };
      index.set(result.scope, inScope.set(result.metric_name, tally));
      tallies.push(tally);
    }
    return tally;
  }

  for (const result of results) {
    const tally = tallyFor(result);
    const value = tally.isTrace ? result.raw_score : result.normalized_score;
    tally.count++;
    tally.rawScale ??= result.raw_scale ?? null;
    if (typeof value === 'number') {
      tally.values.push(value);
      if (result.passed) tally.passing++;
    } else if (isMissing(result)) tally.missing++;
    else tally.unscoredBecause ??= result.justification;
  }
  return tallies;
}

export function aggregateOf({ first, isTrace, count, values, passing }: Tally): AggregateMetricResult {
  const { scope, metric_name, threshold = null, direction = 'higher_is_better' } = first;
  const { mean, min, max, median, p90, stdev } = describe(values);
  return {
    scope,
    metric_name,
    threshold,
    direction,
    item_count: count,
    scored_count: values.length,
    mean_score: mean,
    min_score: min,
    max_score: max,
    median_score: median,
    p90_score: p90,
    stdev_score: stdev,
    pass_rate: threshold === null || mean === null ? null : passing / values.length,
    passed: threshold === null || (mean !== null && meetsThreshold(mean, threshold, direction)),
    raw_scale: isTrace ? first.raw_scale : null,
    details: {},
    group_by: null,
    group_value: null,
  };
}

/** One aggregate for each scope and metric, over every repeat of every item, in order of first appearance. */
export function aggregateMetricResults(results: Iterable<MetricResult>): AggregateMetricResult[] {
  return tallyResults(results).map(aggregateOf);
}
