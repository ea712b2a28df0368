import { outcomeOf } from '../core/case.js';
import type { Goal } from '../core/metric.js';
import type { Bounds } from './bounds.js';
import type { MetricResults } from './results.js';

/** The share of items that pass in all their repeats (pass^k), with unscored results at each end. */
export function everyRepeatShare({ items, scoreOf }: MetricResults, goal: Goal): Bounds {
  let passed = 0;
  let undecided = 0;
  for (const { cases } of items) {
    const outcomes = cases.map((scored) => outcomeOf(goal, scoreOf(scored)));
    if (outcomes.includes('failed') || outcomes.includes('missing')) continue;
    if (outcomes.includes('unscored')) undecided++;
    else passed++;
  }
  return { atWorst: passed / items.length, atBest: (passed + undecided) / items.length };
}
