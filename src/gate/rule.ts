import { counted } from '../core/format.js';
import { clip } from '../core/values.js';
import type { RuleResult, Verdict } from '../core/verdict.js';

/** How a rule stands when its unscored results are put at each end. Missing predictions are always at their worst. */
export function verdictOf(holdsAtWorst: boolean, holdsAtBest: boolean): Verdict {
  if (holdsAtWorst) return 'passed';
  return holdsAtBest ? 'error' : 'failed';
}

/** A rule that surely fails settles the run, whatever the undecided ones would have come to. */
export function overallVerdict(rules: readonly { verdict: Verdict }[]): Verdict {
  if (rules.some((rule) => rule.verdict === 'failed')) return 'failed';
  return rules.some((rule) => rule.verdict === 'error') ? 'error' : 'passed';
}

/** Keeps the reason only for a rule that does not hold. */
export function ruleResult(
  rule: RuleResult['rule'],
  subject: string,
  verdict: Verdict,
  reason: string,
  figures: { actual?: string | null; limit?: string | null } = {},
): RuleResult {
  const { actual = null, limit = null } = figures;
  return { rule, subject, verdict, actual, limit, reason: verdict === 'passed' ? null : reason };
}

/** The end of a failure's sentence: what its figure assumes. */
export function assuming(missing: number, unscored: number): string {
  const parts = [
    ...(missing > 0 ? [`${counted(missing, 'missing prediction')} at worst`] : []),
    ...(unscored > 0 ? [`${counted(unscored, 'unscored result')} at best`] : []),
  ];
  return parts.length > 0 ? `, counting ${parts.join(' and ')}` : '';
}

/** The sentence for a rule that unscored results alone decide. */
export function undecided(subject: string, count: number, because: string | null): string {
  return `${subject} cannot be decided, with ${counted(count, 'result')} unscored${because ? `: ${because}` : ''}`;
}

/** `a, b, c and 2 more` */
export function someOf(names: readonly string[], shown = 5): string {
  const rest = names.length - shown;
  return names.slice(0, shown).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

const NAME_LENGTH = 80;

/** A label's or a group's name, for a reason. */
export const quoteName = (name: string): string => `"${clip(name, NAME_LENGTH)}"`;
