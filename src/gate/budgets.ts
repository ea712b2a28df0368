import type { RunFile } from '../config/run-file.js';
import { byScope, type Case, casesOf, type Run } from '../core/case.js';
import { counted, formatApart, formatMeasure } from '../core/format.js';
import { isAnswer, TRACE_METRICS, TRACE_UNITS, type TraceMetric } from '../core/prediction.js';
import { meetsThreshold } from '../core/scale.js';
import type { RuleResult } from '../core/verdict.js';
import { describe, type Statistic } from '../stats/describe.js';
import { assuming, ruleResult, someOf } from './rule.js';

/** Names the items that are above the limit, highest first. */
function itemsAbove(cases: readonly Case[], metric: TraceMetric, bar: number): string {
  const amountOf = ({ prediction }: Case): number => (isAnswer(prediction) ? (prediction.usage[metric] ?? 0) : 0);
  const above = cases.filter((one) => amountOf(one) > bar).sort((a, b) => amountOf(b) - amountOf(a));
  return above.length > 0 ? `; highest: ${someOf([...new Set(above.map(({ item }) => item.id))])}` : '';
}

function budgetRule(scope: string, cases: Case[], metric: TraceMetric, statistic: Statistic, bar: number): RuleResult {
  const answers = cases.map(({ prediction }) => prediction).filter(isAnswer);
  const measured = answers.flatMap(({ usage }) => usage[metric] ?? []);
  const missing = cases.length - answers.length;
  const unmeasured = cases.length - missing - measured.length;
  // A measurement has no worst value, so a missing prediction is beyond any limit.
  const value = describe(measured.concat(Array(missing).fill(Number.POSITIVE_INFINITY)))[statistic];

  const subject = `${scope} / ${metric} ${statistic}`;
  const format = (amount: number, extra: number): string =>
    Number.isFinite(amount) ? formatMeasure(amount, TRACE_UNITS[metric], extra) : 'unbounded';
  const [actual, limit] = formatApart(value ?? bar, bar, format);
  if (unmeasured > 0 || value === null) {
    const cause =
      unmeasured > 0
        ? `\`${metric}\` is absent from ${counted(unmeasured, 'prediction')}; record it in each`
        : 'it takes two predictions; add items';
    return ruleResult('budget', subject, 'error', `${subject} cannot be measured, since ${cause}`, {
      limit: `at most ${limit}`,
    });
  }
  const verdict = meetsThreshold(value, bar, 'lower_is_better') ? 'passed' : 'failed';
  const items = verdict === 'failed' ? itemsAbove(cases, metric, bar) : '';
  const reason = `${subject}: ${actual} is above maximum ${limit}${assuming(missing, 0)}${items}`;
  return ruleResult('budget', subject, verdict, reason, { actual, limit: `at most ${limit}` });
}

/** A budget holds in each scope, so that a cheap scope cannot pay for an expensive one. */
export function budgetRules(run: Run, budgets: RunFile['budgets']): RuleResult[] {
  return TRACE_METRICS.flatMap((metric) => {
    const limits = Object.entries(budgets[metric] ?? {}) as [Statistic, number][];
    if (limits.length === 0) return [];
    return [...byScope(run)].flatMap(([scope, inScope]) => {
      const cases = casesOf(inScope);
      return limits.map(([statistic, bar]) => budgetRule(scope, cases, metric, statistic, bar));
    });
  });
}
