import type { RunFile } from '../config/run-file.js';
import type { Run, RunItem } from '../core/case.js';
import { isSame, normalizedJson } from '../core/equality.js';
import { TRACE_METRICS } from '../core/prediction.js';
import { definitionOf } from '../evaluators/definition.js';
import type { BaseShare } from '../gate/gate.js';
import { isMinimum, RATES, rateLimits } from '../gate/rates.js';
import { metricIn } from './metrics.js';
import type { Review } from './review.js';

/** The item without the checks that the base lacks. */
function withChecksOf(baseChecks: readonly unknown[], one: RunItem): RunItem {
  if (one.item.checks.length === 0) return one;
  const old = new Set(baseChecks.map(normalizedJson));
  const written = one.metrics.filter(({ role }) => role === 'check');
  const added = new Set(written.filter((_, index) => !old.has(normalizedJson(one.item.checks[index]))));
  if (added.size === 0) return one;
  const isKept = one.metrics.map((metric) => !added.has(metric));
  const keep = <T>(values: readonly T[]): T[] => values.filter((_, index) => isKept[index]);
  const metrics = keep(one.metrics);
  return { ...one, metrics, cases: one.cases.map((scored) => ({ ...scored, metrics, scores: keep(scored.scores) })) };
}

/** Each limit is the looser of the base's and the head's: a loosening is reported, and accepted, as a change. */
export function baseShare({ base, shared }: Review, head: RunFile, run: Run): BaseShare | undefined {
  if (base === null) return undefined;
  const old = base.config.settings;

  function thresholdOf(scope: string, name: string): number | null {
    const [before, after] = [metricIn(old, scope, name), metricIn(head, scope, name)];
    if (!before || !after || before.threshold === null || after.threshold === null) return null;
    if (!isSame(definitionOf(before), definitionOf(after))) return after.threshold;
    return (after.direction === 'lower_is_better' ? Math.max : Math.min)(before.threshold, after.threshold);
  }

  const [oldRates, rates] = [
    rateLimits(old, base.items),
    rateLimits(
      head,
      run.map(({ item }) => item),
    ),
  ];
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
    run: run.flatMap((one) => {
      const checks = shared.get(one.item);
      return checks ? withChecksOf(checks, one) : [];
    }),
    thresholdOf,
    rates: oldRates && rates && Object.fromEntries(looserRates),
    budgets: Object.fromEntries(budgets),
  };
}
