import { counted } from '../core/format.js';
import type { BarChange, RuleResult } from '../core/verdict.js';
import { ruleResult } from './rule.js';

/** What a person must accept before the run can pass. */
export interface Acceptance {
  barChanges: BarChange[];
  /** Why the regression rule has nothing to compare with, and how to get it. */
  baselineGaps: string[];
  accepted: boolean;
}

const MAX_REASONS = 10;

function describeChange({ subject, old, new: now }: BarChange): string {
  if (now === null) return `${subject} was removed (it was ${old})`;
  return old === null ? `${subject} was added (${now})` : `${subject} changed from ${old} to ${now}`;
}

export function policyRules({ barChanges, baselineGaps, accepted }: Acceptance): RuleResult[] {
  if (accepted) return [ruleResult('policy', 'the bar', 'passed', '', { actual: 'changes accepted' })];
  const rest = barChanges.length - MAX_REASONS;
  const failing = (subject: string, what: string) => ruleResult('policy', subject, 'failed', what);
  return [
    ...barChanges
      .slice(0, MAX_REASONS)
      .map((change) => failing(change.subject, `unaccepted change to the bar: ${describeChange(change)}`)),
    ...(rest > 0 ? [failing('the bar', `the bar has ${counted(rest, 'more unaccepted change')}`)] : []),
    ...baselineGaps.map((gap) => ruleResult('regression', 'baseline', 'error', gap)),
  ];
}
