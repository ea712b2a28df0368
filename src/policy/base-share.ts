import { metricsIn } from '../config/load.js';
import type { MetricSetting } from '../config/metric.js';
import type { RunFile } from '../config/run-file.js';
import type { Run, RunItem } from '../core/case.js';
import type { Metric } from '../core/metric.js';
import { TRACE_METRICS } from '../core/prediction.js';
import type { BaseShare } from '../gate/padding.js';
import { countCases, countsEveryCase, RATES, rateLimits } from '../gate/rates.js';
import { addedCheckFinder } from './added-checks.js';
import type { BaseBar } from './bar.js';
import type { SharedItems } from './items.js';
import { measuresSame, metricIn } from './metrics.js';
import type { Review } from './review.js';

function withoutMetrics(one: RunItem, dropped: readonly Metric[]): RunItem {
  if (dropped.length === 0) return one;
  const isKept = one.metrics.map((metric) => !dropped.includes(metric));
  const keep = <T>(values: readonly T[]): T[] => values.filter((_, index) => isKept[index]);
  const metrics = keep(one.metrics);
  return { ...one, metrics, cases: one.cases.map((scored) => ({ ...scored, metrics, scores: keep(scored.scores) })) };
}

/** The rates as the base counts them. A new check, threshold or `quality_gate` changes which cases count, and how. */
function sharedRates(base: BaseBar, shared: SharedItems, head: RunFile, run: Run): BaseShare['rates'] {
  const old = base.config.settings;
  const items = run.map(({ item }) => item);
  const before = rateLimits(old, base.items);
  const after = rateLimits(head, items);
  if (!before || !after) return null;

  const addedChecks = addedCheckFinder(old, head);
  function asInBase(one: RunItem): RunItem {
    const hasNewThreshold = ({ role, name, threshold }: Metric): boolean =>
      role === 'metric' && threshold !== null && !metricIn(old, one.item.scope, name)?.threshold;
    return withoutMetrics(one, [
      ...addedChecks(one, shared.get(one.item) ?? []),
      ...one.metrics.filter(hasNewThreshold),
    ]);
  }
  const limits = RATES.map(({ key, direction, fallback }) => {
    const looser = direction === 'higher_is_better' ? Math.min : Math.max;
    return [key, looser(before[key] ?? fallback, after[key] ?? fallback)];
  });
  return {
    limits: Object.fromEntries(limits),
    counts: countCases(run.map(asInBase), countsEveryCase(old) && countsEveryCase(head)),
  };
}

function sharedBudgets(old: RunFile, head: RunFile): RunFile['budgets'] {
  const budgets = TRACE_METRICS.map((metric) => {
    const ofHead = new Map(Object.entries(head.budgets[metric] ?? {}));
    const looser = Object.entries(old.budgets[metric] ?? {}).flatMap(([statistic, before = 0]) => {
      const after = ofHead.get(statistic);
      return after === undefined ? [] : [[statistic, Math.max(before, after)]];
    });
    return [metric, Object.fromEntries(looser)];
  });
  return Object.fromEntries(budgets);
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
    const before = metricIn(old, scope, name);
    const after = metricIn(head, scope, name);
    return before && after && withLooserLimits(before, after);
  }

  const ofBase = run.filter(({ item }) => shared.has(item) && old.scopes?.includes(item.scope) !== false);
  return {
    run: ofBase,
    thresholdOf: (scope, name) => settingOf(scope, name)?.threshold ?? null,
    floored: metricsIn(head).flatMap(({ scope, name }) => {
      const setting = settingOf(scope, name);
      return setting ? [{ scope, name, setting }] : [];
    }),
    rates: sharedRates(base, shared, head, ofBase),
    budgets: sharedBudgets(old, head),
  };
}
