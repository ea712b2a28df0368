import { type Case, outcomeOf, type RunItem } from '../../core/case.js';
import { mustPass } from '../../core/item.js';
import { isAnswer } from '../../core/prediction.js';
import type { Score } from '../../core/score.js';
import { changeOfItem } from './case-view.js';
import type { ScoredRun } from './scored.js';

/** Each outranks any sum of those after it. A failed result also adds how far it fell short. */
const WEIGHT = { mustPass: 1e12, newlyFailing: 1e9, failed: 1e3, unscored: 1e-3 };

/** Zero for a case that meets every threshold. */
export function caseSeverity({ prediction, metrics, scores }: Case): number {
  if (!isAnswer(prediction)) return (metrics.length + 1) * WEIGHT.failed;
  return metrics.reduce((severity, metric, index) => {
    const score = scores[index] as Score;
    if (score.value === null) return severity + WEIGHT.unscored;
    if (outcomeOf(metric, score) === 'passed') return severity;
    return severity + WEIGHT.failed + Math.abs(score.value - (metric.threshold ?? 0));
  }, 0);
}

/** Zero for an item that meets every threshold and does not newly fail. */
export function itemSeverity(one: RunItem, scoredRun: ScoredRun): number {
  const own = one.cases.reduce((worst, scored) => Math.max(worst, caseSeverity(scored)), 0);
  const severity = own + (changeOfItem(one, scoredRun) === 'newly_failing' ? WEIGHT.newlyFailing : 0);
  return severity > 0 && mustPass(one.item) ? severity + WEIGHT.mustPass : severity;
}

/** The `count` that weigh most, heaviest first and otherwise in order. It is quicker than sorting them all. */
export function heaviest<T>(all: readonly T[], count: number, weightOf: (one: T) => number): T[] {
  const top: { one: T; weight: number }[] = [];
  for (const one of all) {
    const weight = weightOf(one);
    if (top.length === count && weight <= (top.at(-1)?.weight ?? 0)) continue;
    top.splice(top.findLastIndex((other) => other.weight >= weight) + 1, 0, { one, weight });
    top.length = Math.min(top.length, count);
  }
  return top.map(({ one }) => one);
}
