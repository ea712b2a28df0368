import type { GateConfig } from '../config/gate.js';
import { meetsThreshold } from '../core/scale.js';
import { itemCountRule, thresholdRule } from '../gate/metrics.js';
import { describe } from '../stats/describe.js';
import { addScore, newTally, type Tally } from '../stats/tally.js';
import { isMeasurement, scoreFromWire } from './convert.js';
import type { AggregateMetricResult, GateFailure, GateResult, MetricResult } from './response.js';

export function tallyResults(results: Iterable<MetricResult>): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const result of results) {
    const { scope, metric_name: name, threshold = null, direction = 'higher_is_better' } = result;
    // A scored metric may have the name of a measurement, such as `tool_calls`.
    const measures = isMeasurement(result);
    const key = `${scope}\0${name}\0${measures}`;
    const tally = tallies.get(key) ?? { ...newTally(scope, name, { threshold, direction }), isMeasurement: measures };
    if (tally.count === 0) tallies.set(key, tally);
    addScore(tally, scoreFromWire(result));
  }
  return [...tallies.values()];
}

export function aggregateOf(tally: Tally): AggregateMetricResult {
  const { scope, name, threshold, direction, values } = tally;
  const { mean, min, max, median, p90, stdev } = describe(values);
  return {
    scope,
    metric_name: name,
    threshold,
    direction,
    item_count: tally.count,
    scored_count: values.length,
    mean_score: mean,
    min_score: min,
    max_score: max,
    median_score: median,
    p90_score: p90,
    stdev_score: stdev,
    pass_rate: threshold === null || mean === null ? null : tally.passing / values.length,
    passed: threshold === null || (mean !== null && meetsThreshold(mean, threshold, direction)),
    raw_scale: tally.isMeasurement ? tally.rawScale : null,
    details: {},
    group_by: null,
    group_value: null,
  };
}

/** One aggregate for each scope and metric, over every repeat of every item, in order of first appearance. */
export function aggregateMetricResults(results: Iterable<MetricResult>): AggregateMetricResult[] {
  return tallyResults(results).map(aggregateOf);
}

/** The wire's verdict: the item count and every threshold, with missing and unscored results at their worst. */
export function gateResult(tallies: readonly Tally[], gate: GateConfig, itemCount: number): GateResult {
  const failing = tallies.flatMap((tally): GateFailure[] => {
    const reason = thresholdRule(tally)?.reason;
    const { scope, name, threshold, values } = tally;
    return reason ? [{ scope, metric_name: name, actual: describe(values).mean, threshold, reason }] : [];
  });
  return {
    passed: failing.length === 0 && itemCountRule(gate, itemCount).verdict === 'passed',
    mode: gate.mode,
    minimum_item_count: gate.minimum_item_count,
    total_items: itemCount,
    failing_metrics: failing,
    evaluated_at: new Date().toISOString(),
  };
}

export function countByScope(items: readonly { scope: string }[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { scope } of items) counts.set(scope, (counts.get(scope) ?? 0) + 1);
  return Object.fromEntries(counts);
}
