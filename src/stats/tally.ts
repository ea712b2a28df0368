import { byScope, type Case, checksName, checksScore, outcomeOf, type Run } from '../core/case.js';
import { type Goal, isCheck, type Metric } from '../core/metric.js';
import { isAnswer, TRACE_METRICS, TRACE_UNITS, type TraceMetric } from '../core/prediction.js';
import type { Score } from '../core/score.js';

/** The scores of one metric in one scope, counted. */
export interface Tally extends Goal {
  scope: string;
  name: string;
  /** Absent for the `checks` metric, for measurements, and for results that came over the wire. */
  metric?: Metric | undefined;
  /** Its values are then in the unit `rawScale`, and are no scores. */
  isMeasurement: boolean;
  rawScale: string | null;
  count: number;
  values: number[];
  /** Of each item that has a score, the mean over its repeats. */
  itemMeans: number[];
  passing: number;
  missing: number;
  /** Why the first case that has a prediction but no score has none. */
  unscoredBecause: string | null;
}

export function newTally(scope: string, name: string, { threshold, direction }: Goal): Tally {
  return {
    scope,
    name,
    threshold,
    direction,
    metric: undefined,
    isMeasurement: false,
    rawScale: null,
    count: 0,
    values: [],
    itemMeans: [],
    passing: 0,
    missing: 0,
    unscoredBecause: null,
  };
}

export function addScore(tally: Tally, score: Score): void {
  tally.count++;
  tally.rawScale ??= score.rawScale;
  const value = tally.isMeasurement ? score.raw : score.value;
  if (value !== null) tally.values.push(value);
  else if (score.status === 'missing') tally.missing++;
  else tally.unscoredBecause ??= score.justification;
  if (tally.threshold !== null && outcomeOf(tally, score) === 'passed') tally.passing++;
}

const CHECKS_GOAL: Goal = { threshold: null, direction: 'higher_is_better' };
const USAGE_GOAL: Goal = { threshold: null, direction: 'lower_is_better' };

function addItem(tally: Tally, cases: readonly Case[], scoreOf: (scored: Case) => Score | undefined): void {
  const first = tally.values.length;
  for (const scored of cases) {
    const score = scoreOf(scored);
    if (score) addScore(tally, score);
  }
  let sum = 0;
  for (let index = first; index < tally.values.length; index++) sum += tally.values[index] as number;
  if (tally.values.length > first) tally.itemMeans.push(sum / (tally.values.length - first));
}

/** For each scope, its metrics and then its checks together. */
export function tallyScores(run: Run): Tally[] {
  return [...byScope(run)].flatMap(([scope, items]) => {
    // The metrics of a scope come first in each of its cases, and in the same order.
    const metrics = items[0]?.metrics.filter((metric) => !isCheck(metric)) ?? [];
    const tallies = metrics.map((metric) => Object.assign(newTally(scope, metric.name, metric), { metric }));
    const readers = tallies.map((tally, index) => ({ tally, scoreOf: ({ scores }: Case) => scores[index] }));
    const ofChecks = newTally(scope, checksName(metrics), CHECKS_GOAL);
    // One pass for all the metrics, since fetching a large run's items from memory costs more than counting them.
    for (const { cases, metrics: all } of items) {
      for (const { tally, scoreOf } of readers) addItem(tally, cases, scoreOf);
      if (all.length > metrics.length) addItem(ofChecks, cases, checksScore);
    }
    return ofChecks.count > 0 ? [...tallies, ofChecks] : tallies;
  });
}

/** For each scope, what its predictions say of time, tokens, cost and tool calls. */
export function tallyUsage(run: Run): Tally[] {
  return [...byScope(run)].flatMap(([scope, items]) => {
    const valuesOf = new Map<string, number[]>(TRACE_METRICS.map((name) => [name, []]));
    for (const { cases } of items) {
      for (const { prediction } of cases) {
        if (!isAnswer(prediction)) continue;
        for (const name in prediction.usage) {
          const value = prediction.usage[name as TraceMetric];
          if (value !== undefined) valuesOf.get(name)?.push(value);
        }
      }
    }
    return TRACE_METRICS.flatMap((name) => {
      const values = valuesOf.get(name) ?? [];
      const measured = { isMeasurement: true, rawScale: TRACE_UNITS[name], count: values.length, values };
      return values.length > 0 ? [{ ...newTally(scope, name, USAGE_GOAL), ...measured }] : [];
    });
  });
}
