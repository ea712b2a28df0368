import { counted, formatApart, formatScore, withCommas } from '../core/format.js';
import { bestScore, meetsThreshold, worstScore } from '../core/scale.js';
import type { RuleResult } from '../core/verdict.js';
import { aggregateOf, type Tally } from '../stats/aggregate.js';
import type { GateConfig } from '../wire/request.js';
import type { GateFailure, GateResult } from '../wire/response.js';
import { assuming, metricLabel, ruleResult, undecided, verdictOf } from './rule.js';

/** Null for a metric without a threshold. */
export function thresholdRule(tally: Tally, threshold = tally.first.threshold): RuleResult | null {
  if (threshold === null) return null;
  const { first, count, missing, values, rawScale } = tally;
  const { direction } = first;
  const unscored = count - missing - values.length;
  const known = values.reduce((sum, value) => sum + value, missing * worstScore(direction));
  const atWorst = (known + unscored * worstScore(direction)) / count;
  const atBest = (known + unscored * bestScore(direction)) / count;
  const verdict = verdictOf(
    meetsThreshold(atWorst, threshold, direction),
    meetsThreshold(atBest, threshold, direction),
  );

  const format = (score: number, digits: number): string => formatScore(score, rawScale, digits);
  const [actual, limit] = formatApart(verdict === 'failed' ? atBest : atWorst, threshold, format);
  const [bound, breach] =
    direction === 'lower_is_better' ? ['at most', 'above maximum'] : ['at least', 'below minimum'];
  const subject = metricLabel(first);
  const reason =
    verdict === 'failed'
      ? `${subject}: ${actual} is ${breach} ${limit}${assuming(missing, unscored)}`
      : undecided(`${subject}: ${bound} ${limit}`, unscored, tally.unscoredBecause);
  return ruleResult('metric', subject, verdict, reason, { actual, limit: `${bound} ${limit}` });
}

export function itemCountRule({ minimum_item_count: minimum }: GateConfig, count: number): RuleResult {
  const reason = `item count ${withCommas(count)} is below minimum ${withCommas(minimum)}`;
  const figures = { actual: counted(count, 'item'), limit: `at least ${withCommas(minimum)}` };
  return ruleResult('item_count', 'item count', count >= minimum ? 'passed' : 'failed', reason, figures);
}

/** The wire's verdict: the item count and every threshold, with missing and unscored results at their worst. */
export function gateResult(tallies: readonly Tally[], gate: GateConfig, itemCount: number, now: Date): GateResult {
  const failing = tallies.flatMap((tally): GateFailure[] => {
    const reason = thresholdRule(tally)?.reason;
    if (!reason) return [];
    const { scope, metric_name, mean_score, threshold } = aggregateOf(tally);
    return [{ scope, metric_name, actual: mean_score, threshold, reason }];
  });
  return {
    passed: failing.length === 0 && itemCountRule(gate, itemCount).verdict === 'passed',
    mode: gate.mode,
    minimum_item_count: gate.minimum_item_count,
    total_items: itemCount,
    failing_metrics: failing,
    evaluated_at: now.toISOString(),
  };
}
