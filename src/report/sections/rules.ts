import type { RuleResult } from '../../core/verdict.js';
import type { Summary } from '../summary.js';
import { NO_VALUE } from './scores.js';
import { failuresFirst, leftOut, type Section } from './section.js';

type Kinds = ReadonlySet<RuleResult['rule']>;

const SHOWN_NOWHERE_ELSE: Kinds = new Set(['case_rate', 'static_check', 'budget']);
const NAMED_BY_SUBJECT: Kinds = new Set(['must_pass', 'case_rate', 'item_count']);

/** Each rule's limit beside what the run did. */
export function rulesSection(rules: readonly RuleResult[], limit: number, title = 'Rules'): Section | null {
  if (rules.length === 0) return null;
  const met = rules.filter((rule) => rule.verdict === 'passed').length;
  const rows = failuresFirst(rules)
    .slice(0, limit)
    .map(({ rule, subject, verdict, actual, limit: required }) => ({
      verdict,
      cells: [
        { text: subject, aside: NAMED_BY_SUBJECT.has(rule) ? '' : rule.replace('_', ' ') },
        actual ?? verdict,
        required ?? NO_VALUE,
      ],
    }));
  return {
    title: `${title}: ${met} of ${rules.length} met`,
    urgent: met < rules.length,
    tables: [{ columns: ['Rule', 'Actual', 'Required'], rows }],
    notes: leftOut(rules.length, limit, 'rule'),
  };
}

/** For the shorter reports, which say nothing twice. */
export function otherRulesSection({ rules, scores }: Summary, limit: number): Section | null {
  const others = rules.filter(({ rule }) => SHOWN_NOWHERE_ELSE.has(rule));
  return rulesSection(others, limit, scores.length > 0 ? 'Other rules' : 'Rules');
}
