import type { GateConfig } from '../config/gate.js';
import { counted, formatApart, formatScore, withCommas } from '../core/format.js';
import { metricLabel } from '../core/metric.js';
import { bestScore, meetsThreshold, worstScore } from '../core/scale.js';
import type { RuleResult } from '../core/verdict.js';
import type { Tally } from '../stats/tally.js';
import { assuming, ruleResult, undecided, verdictOf } from './rule.js';

/** Null for a metric without a threshold. */
export function thresholdRule(tally: Tally, threshold = tally.threshold): RuleResult | null {
  if (threshold === null) return null;
  const { count, missing, values, rawScale, direction } = tally;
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
  const subject = metricLabel(tally.scope, tally.name);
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
