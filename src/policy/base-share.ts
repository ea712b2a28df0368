import { splitChecks } from '../config/checks.js';
import { metricsIn } from '../config/load.js';
import type { MetricSetting } from '../config/metric.js';
import type { RunFile } from '../config/run-file.js';
import type { Run, RunItem } from '../core/case.js';
import { normalizedJson } from '../core/equality.js';
import { TRACE_METRICS } from '../core/prediction.js';
import type { BaseShare } from '../gate/gate.js';
import { isMinimum, RATES, rateLimits } from '../gate/rates.js';
import { measuresSame, metricIn } from './metrics.js';
import type { Review } from './review.js';

/** The item without the checks that the base lacks. */
function withChecksOf(baseChecks: readonly unknown[], headChecks: readonly unknown[], one: RunItem): RunItem {
  if (headChecks.length === 0) return one;
  const old = new Set(splitChecks(baseChecks).map(normalizedJson));
  const isAdded = splitChecks(headChecks).map((check) => !old.has(normalizedJson(check)));
  const added = new Set(one.metrics.filter(({ role }) => role === 'check').filter((_, index) => isAdded[index]));
  if (added.size === 0) return one;
  const isKept = one.metrics.map((metric) => !added.has(metric));
  const keep = <T>(values: readonly T[]): T[] => values.filter((_, index) => isKept[index]);
  const metrics = keep(one.metrics);
  return { ...one, metrics, cases: one.cases.map((scored) => ({ ...scored, metrics, scores: keep(scored.scores) })) };
}

/** The head's metric, with only the limits that the base has too. Where they measure different things, the head's count. */
function withLooserLimits(before: MetricSetting, after: MetricSetting): MetricSetting {
  const isComparable = measuresSame(before, after);
  const looserScore = after.direction === 'lower_is_better' ? Math.max : Math.min;
  function looser(old: number | null | undefined, now: number | null | undefined, pick = Math.min) {
    if (typeof old !== 'number' || typeof now !== 'number') return undefined;
    return isComparable ? pick(old, now) : now;
  }
  const each = before.each &&
    after.each && {
      by: after.each.by,
      threshold: looser(before.each.threshold, after.each.threshold, looserScore) ?? after.each.threshold,
      min_items: Math.max(before.each.min_items, after.each.min_items),
    };
  return {
    ...after,
    threshold: looser(before.threshold, after.threshold, looserScore) ?? null,
    macro_f1: looser(before.macro_f1, after.macro_f1),
    each,
    every_repeat: looser(before.every_repeat, after.every_repeat),
  };
}

/** Each limit is the looser of the base's and the head's: a loosening is reported, and accepted, as a change. */
export function baseShare({ base, shared }: Review, head: RunFile, run: Run): BaseShare | undefined {
  if (base === null) return undefined;
  const old = base.config.settings;

  function settingOf(scope: string, name: string): MetricSetting | undefined {
    const [before, after] = [metricIn(old, scope, name), metricIn(head, scope, name)];
    return before && after && withLooserLimits(before, after);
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
      return checks ? withChecksOf([...checks, ...old.checks], [...one.item.checks, ...head.checks], one) : [];
    }),
    thresholdOf: (scope, name) => settingOf(scope, name)?.threshold ?? null,
    floored: metricsIn(head).flatMap(({ scope, name }) => {
      const setting = settingOf(scope, name);
      return setting ? [{ scope, name, setting }] : [];
    }),
    rates: oldRates && rates && Object.fromEntries(looserRates),
    budgets: Object.fromEntries(budgets),
  };
}
