import { clipApart, withCommas } from '../../core/format.js';
import type { RuleResult } from '../../core/verdict.js';
import type { Filter } from '../items/filter.js';
import type { Summary } from '../summary.js';
import { NO_VALUE } from './scores.js';
import { failuresFirst, listSection, type Section } from './section.js';

const NAMED_BY_SUBJECT: RuleResult['rule'][] = ['must_pass', 'case_rate', 'item_count'];
const CHANGE_LENGTH = 120;

/** Each rule's limit beside what the run did. */
export function rulesSection(
  title: string,
  rules: RuleResult[],
  limit: number,
  filterOf?: (rule: RuleResult) => Filter | undefined,
): Section | null {
  if (rules.length === 0) return null;
  const met = rules.filter((rule) => rule.verdict === 'passed').length;
  const section = listSection(`${title}: ${met} of ${rules.length} met`, 'rule', failuresFirst(rules), limit, (rule) =>
    ruleRow(rule, filterOf?.(rule)),
  );
  return { ...section, urgent: met < rules.length };
}

function ruleRow({ rule, subject, verdict, actual, limit }: RuleResult, filter: Filter | undefined) {
  const aside = !NAMED_BY_SUBJECT.includes(rule) && rule.replace('_', ' ');
  return {
    Rule: { text: subject, aside, verdict },
    Actual: { text: actual ?? verdict, filter },
    Required: limit ?? NO_VALUE,
  };
}

/** How the rules differ from the base's. */
export function barSection({ policy }: Summary, limit: number): Section | null {
  if (policy === null || policy.changes.length === 0) return null;
  const state = policy.accepted ? 'accepted' : 'to accept';
  const title = `Changes to the bar: ${withCommas(policy.changes.length)} ${state}`;
  const section = listSection(title, 'change', policy.changes, limit, (change) => {
    const [old, now] = clipApart(change.old, change.new, CHANGE_LENGTH);
    return { What: change.subject, Old: old ?? '(absent)', New: now ?? '(removed)' };
  });
  return { ...section, urgent: !policy.accepted };
}
