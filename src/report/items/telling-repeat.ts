import type { Pair } from '../../baseline/pairs.js';
import { type Case, outcomeOf, type RunItem } from '../../core/case.js';
import type { Metric } from '../../core/metric.js';
import { goalOf } from '../../core/metric.js';
import { MAX_SCORE, worstScore } from '../../core/scale.js';
import type { Score } from '../../core/score.js';
import { caseSeverity, heaviest } from './ranking.js';

const FAILS = 100 * MAX_SCORE;

/** How much better than the worst a score is. One that is unknown counts as the worst. */
export const meritOf = ({ direction }: Pick<Metric, 'direction'>, value: number | null | undefined): number =>
  Math.abs((value ?? worstScore(direction)) - worstScore(direction));

/** The repeat that shows best why an item is listed: the one that fails and fell most, or the one that rose most. */
export function tellingRepeat(
  { cases, metrics }: RunItem,
  pair: Pair | undefined,
  { isFix, counts }: { isFix: boolean; counts: (metric: Metric) => boolean },
): Case {
  function weightOf(scored: Case): number {
    const weights = metrics.map((metric, index) => {
      if (!counts(metric)) return 0;
      const score = scored.scores[index] as Score;
      const before = pair?.before[index]?.[(scored.repeat ?? 1) - 1]?.value ?? score.value;
      const drop = meritOf(metric, before) - meritOf(metric, score.value);
      if (isFix) return -drop;
      return drop + (outcomeOf(goalOf(metric), score) === 'passed' ? 0 : FAILS);
    });
    return weights.reduce((sum, weight) => sum + weight, 0);
  }
  const worstFirst = cases.toSorted((a, b) => caseSeverity(b) - caseSeverity(a));
  return heaviest(worstFirst, 1, weightOf)[0] as Case;
}
