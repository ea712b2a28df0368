import { outcomeOf, type Run, type RunItem, standingOf } from '../core/case.js';
import { counted } from '../core/format.js';
import { mustPass } from '../core/item.js';
import type { Score } from '../core/score.js';
import type { RuleResult } from '../core/verdict.js';
import { ruleResult, someOf, verdictOf } from './rule.js';

const SUBJECT = 'must-pass items';

function describeFailure({ item, metrics, cases }: RunItem): string {
  const failed = metrics.filter((metric, index) =>
    cases.some(({ scores }) => outcomeOf(metric, scores[index] as Score) === 'failed'),
  );
  return `${item.id} (${failed.map(({ name }) => name).join(', ') || 'no prediction'})`;
}

export function mustPassRules(run: Run): RuleResult[] {
  const required = run.filter(({ item }) => mustPass(item));
  if (required.length === 0) return [];
  const standings = required.map(({ cases }) => standingOf(cases));
  const having = (standing: unknown): Run => required.filter((_, index) => standings[index] === standing);
  const failed = having('failed');
  const unscored = having('unscored');
  const unchecked = having(null);
  const list = (some: Run): string => someOf(some.map(({ item }) => item.id));
  const count = (some: Run): string => counted(some.length, 'must-pass item');

  const verdict = verdictOf(failed.length + unscored.length === 0, failed.length === 0);
  const reason =
    verdict === 'failed'
      ? `${count(failed)} failed: ${someOf(failed.map(describeFailure))}`
      : `${count(unscored)} could not be scored: ${list(unscored)}`;
  const figures = { actual: `${having('passed').length} of ${required.length} pass`, limit: 'all pass' };
  const rules = [ruleResult('must_pass', SUBJECT, verdict, reason, figures)];
  if (unchecked.length === 0) return rules;
  const idle = `nothing could fail ${count(unchecked)} (${list(unchecked)}); give a metric a threshold, or the item checks`;
  return [...rules, ruleResult('must_pass', `${SUBJECT} without a check`, 'error', idle)];
}
