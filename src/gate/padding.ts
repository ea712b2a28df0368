import type { NamedMetric } from '../config/load.js';
import type { QualityGate, RunFile } from '../config/run-file.js';
import type { Run } from '../core/case.js';
import { counted } from '../core/format.js';
import type { RuleResult } from '../core/verdict.js';
import { tallyScores } from '../stats/tally.js';
import { budgetRules } from './budgets.js';
import { floorRules } from './floors/rules.js';
import { thresholdRule } from './metrics.js';
import { type RateCounts, rateRules } from './rates.js';

/** The items that the base has too, and the limits that it sets on them. */
export interface BaseShare {
  run: Run;
  thresholdOf(scope: string, metric: string): number | null;
  /** The metrics, with the floors that apply to this share. */
  floored: NamedMetric[];
  /** Null unless both sides gate the rates. */
  rates: { limits: QualityGate; counts: RateCounts } | null;
  budgets: RunFile['budgets'];
}

/** The whole run, and how its rules stand. */
interface Overall {
  run: Run;
  withheld: Run | undefined;
  rules: readonly RuleResult[];
}

function itemsOf(part: Run, whole: Run): Run {
  const items = new Set(part.map(({ item }) => item));
  return whole.filter(({ item }) => items.has(item));
}

function scoreRules(base: BaseShare, withheld: Run | undefined): RuleResult[] {
  const labelled = withheld ? itemsOf(base.run, withheld) : base.run;
  return [
    ...tallyScores(base.run).flatMap((tally) => thresholdRule(tally, base.thresholdOf(tally.scope, tally.name)) ?? []),
    ...base.floored.flatMap((metric) => floorRules(labelled, metric, !withheld)),
  ];
}

/** The limits that hold overall, but not on the base's share alone: easy new items and checks rescue nothing. */
export function paddingRules(base: BaseShare, overall: Overall): RuleResult[] {
  if (base.run.length === 0) return [];
  const added = overall.run.length - base.run.length;
  const rules = [
    ...(added > 0 ? scoreRules(base, overall.withheld) : []),
    ...(base.rates ? rateRules(base.rates.counts, base.rates.limits) : []),
    ...(added > 0 ? budgetRules(base.run, base.budgets) : []),
  ];
  const where = added > 0 ? `on the base's ${counted(base.run.length, 'item')} alone` : "on the base's checks alone";
  const padding = added > 0 ? counted(added, 'added item') : 'added checks and rules';
  return rules.flatMap((rule) => {
    // A rate has no rule overall where an added check leaves it nothing to measure.
    const whole = overall.rules.find((other) => other.rule === rule.rule && other.subject === rule.subject);
    if (rule.verdict === 'passed' || rule.actual === null || (whole && whole.verdict !== 'passed')) return [];
    const reason = `${rule.reason} ${where} (${whole?.actual ?? 'not measured'} with the ${padding})`;
    return [{ ...rule, rule: 'policy' as const, subject: `${rule.subject} ${where}`, reason }];
  });
}
