import { splitChecks } from '../config/checks.js';
import type { MetricSetting } from '../config/metric.js';
import type { RunFile } from '../config/run-file.js';
import { isSame } from '../core/equality.js';
import { formatScore, percent } from '../core/format.js';
import { readsAsPercent } from '../core/scale.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import { definitionOf } from '../evaluators/definition.js';
import type { Change } from './change.js';
import { fixed, limit } from './comparers.js';

export function metricIn({ evaluators }: RunFile, scope: string, name: string): MetricSetting | undefined {
  const metrics = Object.hasOwn(evaluators, scope) ? evaluators[scope]?.metrics : undefined;
  return metrics && Object.hasOwn(metrics, name) ? metrics[name] : undefined;
}

/** Whether the scores of the two can be held to one limit. */
export const measuresSame = (a: MetricSetting, b: MetricSetting): boolean => isSame(definitionOf(a), definitionOf(b));

export const formatShare = (share: number): string => `${percent(share)} (${share})`;

function eachChanges(subject: string, old: MetricSetting, now: MetricSetting, format: (score: number) => string) {
  if (!old.each) return [];
  if (!now.each) return fixed(subject, `by ${old.each.by} at ${format(old.each.threshold)}`, undefined);
  return [
    ...fixed(`${subject}.by`, old.each.by, now.each.by),
    ...limit(`${subject}.threshold`, old.each.threshold, now.each.threshold, old.direction, format),
    ...limit(`${subject}.min_items`, old.each.min_items, now.each.min_items, 'lower_is_better'),
  ];
}

export function metricChanges(subject: string, old: MetricSetting, now: MetricSetting | undefined): Change[] {
  const scale = findEvaluator(old.framework, old.evaluator)?.rawScale ?? null;
  const format = (score: number): string =>
    readsAsPercent(scale) ? `${formatScore(score, scale)} (${score})` : `${score}`;
  if (now === undefined) {
    return fixed(subject, old.evaluator + (old.threshold === null ? '' : ` at ${format(old.threshold)}`), undefined);
  }
  return [
    ...fixed(subject, definitionOf(old), definitionOf(now)),
    ...limit(`${subject} threshold`, old.threshold, now.threshold, old.direction, format),
    ...limit(`${subject} macro_f1`, old.macro_f1, now.macro_f1, 'higher_is_better', formatShare),
    ...eachChanges(`${subject} each`, old, now, format),
    ...limit(`${subject} every_repeat`, old.every_repeat, now.every_repeat, 'higher_is_better', formatShare),
  ];
}

/** A check may be added, but none removed or edited. One that `elsewhere` holds has only moved. */
export function checkChanges(
  subject: string,
  old: readonly unknown[],
  now: readonly unknown[],
  elsewhere: readonly unknown[] = [],
): Change[] {
  const without = (checks: readonly unknown[], others: readonly unknown[]) =>
    splitChecks(checks).filter((check) => !splitChecks(others).some((other) => isSame(other, check)));
  const lost = without(old, [...now, ...elsewhere]);
  const added = without(now, old);
  return lost.length > 0 ? [{ subject, old: lost, new: added.length > 0 ? added : undefined }] : [];
}
