import type { RunFile } from '../config/run-file.js';
import { TRACE_METRICS } from '../core/prediction.js';
import type { ScoredItem } from '../gate/case.js';
import type { BaseShare } from '../gate/gate.js';
import { isMinimum, RATES, rateLimits } from '../gate/rates.js';
import { isSame } from './change.js';
import { definitionOf } from './definition.js';
import type { Review } from './review.js';
import { metricIn } from './settings.js';

/** Each limit is the looser of the base's and the head's: a loosening is reported, and accepted, as a change. */
export function baseShare(
  { base, shared }: Review,
  head: RunFile,
  items: readonly ScoredItem[],
): BaseShare | undefined {
  if (base === null) return undefined;
  const old = base.config.settings;

  function thresholdOf(scope: string, name: string): number | null {
    const [before, after] = [metricIn(old, scope, name), metricIn(head, scope, name)];
    if (!before || !after || before.threshold === null || after.threshold === null) return null;
    if (!isSame(definitionOf(before), definitionOf(after))) return after.threshold;
    return (after.direction === 'lower_is_better' ? Math.max : Math.min)(before.threshold, after.threshold);
  }

  const [oldRates, rates] = [rateLimits(old, base.items), rateLimits(head, items)];
  const looserRates = RATES.map((rate) => {
    const looser = isMinimum(rate) ? Math.min : Math.max;
    return [rate.key, looser(oldRates?.[rate.key] ?? rate.fallback, rates?.[rate.key] ?? rate.fallback)];
  });
  const budgets = TRACE_METRICS.map((metric) => {
    const after = new Map(Object.entries(head.budgets[metric] ?? {}));
    const looser = Object.entries(old.budgets[metric] ?? {}).map(([statistic, before]) => [
      statistic,
      Math.max(before ?? 0, after.get(statistic) ?? Number.POSITIVE_INFINITY),
    ]);
    return [metric, Object.fromEntries(looser)];
  });
  return {
    items: items.filter(({ item }) => shared.has(item)),
    thresholdOf,
    rates: oldRates && rates && Object.fromEntries(looserRates),
    budgets: Object.fromEntries(budgets),
  };
}
