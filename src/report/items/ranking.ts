import type { ItemChange } from '../../baseline/changes.js';
import { type Case, outcomeOf, type RunItem, standingOf } from '../../core/case.js';
import { mustPass } from '../../core/item.js';
import { isAnswer } from '../../core/prediction.js';
import type { Score } from '../../core/score.js';
import type { ReportItem } from './scored.js';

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

/** An item that newly fails under any metric does so as a whole. It is newly fixed only if it now passes all. */
function changeOf({ cases }: RunItem, changes: readonly ItemChange[]): ReportItem['change'] {
  if (changes.some(({ kind }) => kind === 'newly_failing')) return 'newly_failing';
  const isFixed = changes.some(({ kind }) => kind === 'newly_fixed') && (standingOf(cases) ?? 'passed') === 'passed';
  return isFixed ? 'newly_fixed' : null;
}

const NO_CHANGES: readonly ItemChange[] = [];

export function reportItem(one: RunItem, changes = NO_CHANGES): ReportItem {
  const { item, metrics, cases } = one;
  const change = changeOf(one, changes);
  const own = cases.reduce((worst, scored) => Math.max(worst, caseSeverity(scored)), 0);
  const sum = own + (change === 'newly_failing' ? WEIGHT.newlyFailing : 0);
  return { item, metrics, cases, changes, change, severity: sum > 0 && mustPass(item) ? sum + WEIGHT.mustPass : sum };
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
