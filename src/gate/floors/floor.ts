import type { MetricSetting } from '../../config/metric.js';
import type { Run } from '../../core/case.js';
import { formatApart, percent } from '../../core/format.js';
import type { Metric } from '../../core/metric.js';
import { meetsThreshold } from '../../core/scale.js';
import type { RuleResult } from '../../core/verdict.js';
import type { Bounds } from '../../stats/bounds.js';
import type { MetricResults } from '../../stats/results.js';
import { addScore, newTally, type Tally } from '../../stats/tally.js';
import { unscoredIn } from '../metrics.js';
import { assuming, ruleResult, undecided, verdictOf } from '../rule.js';

/** What one floor of one metric is tried on. */
export interface FloorInput extends MetricResults {
  subject: string;
  metric: Metric;
  setting: MetricSetting;
  /** Labels and groups are the items' text, which some runs withhold. */
  showsText: boolean;
}

export function tallyOf({ subject, metric, scoreOf }: FloorInput, items: Run): Tally {
  const tally = newTally(subject, metric.name, metric);
  for (const { cases } of items) for (const scored of cases) addScore(tally, scoreOf(scored));
  return tally;
}

/** A floor that measures nothing must not pass. */
export function cannotApply({ subject }: FloorInput, why: string): RuleResult {
  return ruleResult('metric', subject, 'error', `${subject} cannot apply, since ${why}`);
}

/** A floor on a share. `culprits` ends the sentence of a failure. */
export function shareRule(input: FloorInput, { atWorst, atBest }: Bounds, floor: number, culprits: () => string) {
  const { subject, showsText } = input;
  const holds = (share: number): boolean => meetsThreshold(share, floor, 'higher_is_better');
  const verdict = verdictOf(holds(atWorst), holds(atBest));
  const format = (share: number, extraDigits: number): string => percent(share, 1 + extraDigits);
  const [actual, limit] = formatApart(verdict === 'failed' ? atBest : atWorst, floor, format);
  const tally = tallyOf(input, input.items);
  const reason =
    verdict === 'failed'
      ? `${subject}: ${actual} is below minimum ${limit}${assuming(tally.missing, unscoredIn(tally))}${culprits()}`
      : undecided(`${subject}: at least ${limit}`, unscoredIn(tally), showsText ? tally.unscoredBecause : null);
  return ruleResult('metric', subject, verdict, reason, { actual, limit: `at least ${limit}` });
}
