import { type FloorKey, hasFloor } from '../../config/floors.js';
import type { NamedMetric } from '../../config/load.js';
import type { Run } from '../../core/case.js';
import { metricLabel } from '../../core/metric.js';
import type { RuleResult } from '../../core/verdict.js';
import { resultsOf } from '../../stats/results.js';
import { eachRule } from './each.js';
import { everyRepeatRule } from './every-repeat.js';
import { macroF1Rule } from './macro-f1.js';

export const floorSubject = (scope: string, name: string, key: FloorKey): string =>
  `${metricLabel(scope, name)} ${key}`;

/** A rule for each floor of a metric. None where the run leaves out its scope. */
export function floorRules(run: Run, { scope, name, setting }: NamedMetric, showsText: boolean): RuleResult[] {
  if (!hasFloor(setting)) return [];
  const items = run.filter(({ item }) => item.scope === scope);
  const metric = items[0]?.metrics.find((one) => one.name === name);
  if (!metric) return [];
  const common = { ...resultsOf(items, metric), metric, setting, showsText };
  const input = (key: FloorKey) => ({ ...common, subject: floorSubject(scope, name, key) });
  const { macro_f1, each, every_repeat } = setting;
  return [
    ...(macro_f1 ? [macroF1Rule(input('macro_f1'), macro_f1)] : []),
    ...(each ? [eachRule(input('each'), each)] : []),
    ...(every_repeat ? [everyRepeatRule(input('every_repeat'), every_repeat)] : []),
  ];
}
