import type { GateConfig } from '../config/gate.js';
import { counted, formatApart, formatScore, withCommas } from '../core/format.js';
import { metricLabel } from '../core/metric.js';
import { meetsThreshold } from '../core/scale.js';
import type { RuleResult } from '../core/verdict.js';
import { meanBounds } from '../stats/bounds.js';
import type { Tally } from '../stats/tally.js';
import { assuming, ruleResult, undecided, verdictOf } from './rule.js';

export const BOUND_WORDS = {
  higher_is_better: { bound: 'at least', breach: 'below minimum' },
  lower_is_better: { bound: 'at most', breach: 'above maximum' },
};

export const unscoredIn = ({ count, missing, values }: Tally): number => count - missing - values.length;

/** How a mean stands against a threshold. `mean` is the figure that decides, and `actual` is its text. */
export function meanAgainst(tally: Tally, threshold: number) {
  const { count, missing, values, rawScale, direction } = tally;
  const sum = values.reduce((total, value) => total + value, 0);
  const { atWorst, atBest } = meanBounds(sum, { count, missing, unscored: unscoredIn(tally) }, direction);
  const verdict = verdictOf(
    meetsThreshold(atWorst, threshold, direction),
    meetsThreshold(atBest, threshold, direction),
  );
  const mean = verdict === 'failed' ? atBest : atWorst;
  const [actual, limit] = formatApart(mean, threshold, (score, digits) => formatScore(score, rawScale, digits));
  return { verdict, mean, actual, limit };
}

/** Null for a metric without a threshold. */
export function thresholdRule(tally: Tally, threshold = tally.threshold): RuleResult | null {
  if (threshold === null) return null;
  const { verdict, actual, limit } = meanAgainst(tally, threshold);
  const { bound, breach } = BOUND_WORDS[tally.direction];
  const subject = metricLabel(tally.scope, tally.name);
  const reason =
    verdict === 'failed'
      ? `${subject}: ${actual} is ${breach} ${limit}${assuming(tally.missing, unscoredIn(tally))}`
      : undecided(`${subject}: ${bound} ${limit}`, unscoredIn(tally), tally.unscoredBecause);
  return ruleResult('metric', subject, verdict, reason, { actual, limit: `${bound} ${limit}` });
}

export function itemCountRule({ minimum_item_count: minimum }: GateConfig, count: number): RuleResult {
  const reason = `item count ${withCommas(count)} is below minimum ${withCommas(minimum)}`;
  const figures = { actual: counted(count, 'item'), limit: `at least ${withCommas(minimum)}` };
  return ruleResult('item_count', 'item count', count >= minimum ? 'passed' : 'failed', reason, figures);
}
