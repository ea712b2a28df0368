import { counted } from '../core/format.js';
import type { RuleResult } from '../core/verdict.js';
import { outcomeOf, resultsOf, type ScoredItem, standingOf } from './case.js';
import { ruleResult, someOf, verdictOf } from './rule.js';

const SUBJECT = 'must-pass items';

function describeFailure(scored: ScoredItem): string {
  const results = resultsOf([scored], 'metrics', 'checks');
  const failed = new Set(
    results.filter((result) => outcomeOf(result) === 'failed').map((result) => result.metric_name),
  );
  return `${scored.item.item_id} (${failed.size > 0 ? [...failed].join(', ') : 'no prediction'})`;
}

export function mustPassRules(items: readonly ScoredItem[]): RuleResult[] {
  const required = items.filter(({ item }) => item.metadata.must_pass === true);
  if (required.length === 0) return [];
  const standings = required.map((scored) => standingOf(resultsOf([scored], 'metrics', 'checks')));
  const having = (standing: unknown): ScoredItem[] => required.filter((_, index) => standings[index] === standing);
  const [failed, unscored, unchecked] = [having('failed'), having('unscored'), having(null)];
  const list = (some: ScoredItem[]): string => someOf(some.map(({ item }) => item.item_id));
  const count = (some: ScoredItem[]): string => counted(some.length, 'must-pass item');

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
