import type { MetricSetting } from '../config/metric.js';
import type { RunFile } from '../config/run-file.js';
import { formatScore } from '../core/format.js';
import { readsAsPercent } from '../core/scale.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import { definitionOf } from '../evaluators/definition.js';
import type { Change } from './change.js';
import { fixed, limit } from './comparers.js';

export function metricIn({ evaluators }: RunFile, scope: string, name: string): MetricSetting | undefined {
  const metrics = Object.hasOwn(evaluators, scope) ? evaluators[scope]?.metrics : undefined;
  return metrics && Object.hasOwn(metrics, name) ? metrics[name] : undefined;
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
  ];
}
