import type { RuleResult, Summary } from '../../contracts/summary.js';
import { NO_VALUE } from './scores.js';
import { failuresFirst, leftOut, type Section } from './section.js';

/** The kinds of rule that no other section shows. */
const OTHER_RULES: ReadonlySet<RuleResult['rule']> = new Set(['must_pass', 'case_rate', 'static_check', 'budget']);

export function otherRules(summary: Summary): RuleResult[] {
  return summary.rules.filter(({ rule }) => OTHER_RULES.has(rule));
}

/** Each rule's limit beside what the run did. */
export function rulesSection(title: string, rules: readonly RuleResult[], limit: number): Section | null {
  if (rules.length === 0) return null;
  const broken = rules.filter((rule) => rule.verdict !== 'passed').length;
  const rows = failuresFirst(rules)
    .slice(0, limit)
    .map((rule) => ({
      verdict: rule.verdict,
      cells: [
        { text: rule.subject, aside: rule.rule.replace('_', ' ') },
        rule.actual ?? NO_VALUE,
        rule.limit ?? NO_VALUE,
      ],
    }));
  return {
    title: `${title}: ${rules.length - broken} of ${rules.length} met`,
    urgent: broken > 0,
    tables: [{ columns: ['Rule', 'Actual', 'Required'], rows }],
    notes: leftOut(rules.length, limit, 'rule'),
  };
}
