import { checksName } from '../core/case.js';
import { isCheck } from '../core/metric.js';
import { signOf, TOLERANCE } from '../core/scale.js';
import { meanOfScored } from '../stats/estimate.js';
import { type Change, standingNow } from './changes.js';
import { type Differences, type Movement, meansOf, type Side, valuesNow } from './differences.js';
import type { Retested, Suspect } from './retests.js';

// Which items are retested, and what their retests then mean for a metric.

/** The items that may have got worse. One with no score on either side gives no reason to think so. */
export function worsenedItems({ tally: { name, metric, direction }, moved }: Differences): Map<Movement, Suspect> {
  const sign = signOf(direction);
  const suspects = new Map<Movement, Suspect>();
  for (const one of moved) {
    const [old, now] = meansOf(one, 'atWorst', direction);
    if (sign * (now - old) >= -TOLERANCE || [...one.before, ...one.after].every((value) => value === null)) continue;
    const measure: Suspect['measure'] = (cases) => {
      const values = valuesNow(one.series, cases, direction);
      return values.includes(null) ? null : sign * meanOfScored(values);
    };
    suspects.set(one, { ours: one.pair.ours, metricName: name, metric, measure, target: sign * old });
  }
  return suspects;
}

const STANDINGS = { passed: 1, failed: 0, unscored: null };

export function failingItem({ pair, metric }: Change): Suspect {
  const measure: Suspect['measure'] = (cases) => STANDINGS[standingNow(metric, cases)];
  return {
    ours: pair.ours,
    metricName: isCheck(metric) ? checksName(pair.ours.metrics) : metric.name,
    metric: isCheck(metric) ? undefined : metric,
    measure,
    target: STANDINGS.passed,
  };
}

/** The confirmed items' drops less all the improvements, summed. An undecided retest counts only at worst. */
export function confirmedDrop(
  { tally: { direction }, moved }: Differences,
  side: Side,
  retestOf: (item: Movement) => Retested | undefined,
): number {
  const sign = signOf(direction);
  let drop = 0;
  for (const one of moved) {
    const [old, now] = meansOf(one, side, direction);
    const retested = retestOf(one);
    const counts = retested && (retested.outcome !== 'undecided' || side === 'atWorst');
    if (sign * now > sign * old) drop -= sign * (now - old);
    else if (sign * now < sign * old && counts) drop += Math.max(0, sign * old - (retested.best ?? sign * now));
  }
  return drop;
}
