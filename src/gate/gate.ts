import type { QualityGate, RunFile } from '../config/run-file.js';
import { counted } from '../core/format.js';
import type { CaseRates, RuleResult, Verdict } from '../core/verdict.js';
import type { StaticCheck } from '../release/static-checks.js';
import { type Tally, tallyResults } from '../stats/aggregate.js';
import { budgetRules } from './budgets.js';
import { resultsOf, type ScoredItem } from './case.js';
import { itemCountRule, thresholdRule } from './metrics.js';
import { mustPassRules } from './must-pass.js';
import { type Acceptance, policyRules } from './policy.js';
import { caseRates, countCases, rateLimits, rateRules } from './rates.js';
import { type ComparedMetric, regressionRule } from './regression.js';
import { overallVerdict, ruleResult } from './rule.js';

/** The items that the base has too, and the limits that it sets on them. */
export interface BaseShare {
  items: readonly ScoredItem[];
  thresholdOf(scope: string, metric: string): number | null;
  rates: QualityGate | null;
  budgets: RunFile['budgets'];
}

export interface GateInput {
  settings: RunFile;
  items: readonly ScoredItem[];
  /** Of the items' metric results. */
  tallies: readonly Tally[];
  staticChecks?: readonly StaticCheck[] | undefined;
  /** Why a service failed results that pass by our own count. */
  serviceObjections?: readonly string[] | undefined;
  compared?: readonly ComparedMetric[] | undefined;
  acceptance?: Acceptance | undefined;
  baseShare?: BaseShare | undefined;
}

export interface Decision {
  verdict: Verdict;
  reasons: string[];
  rules: RuleResult[];
  rates: CaseRates;
}

const NO_RULE =
  'the run has no rule that could fail; give a metric a `threshold` (`regression` only applies against a base or baseline)';

function staticCheckRule({ name, passed, detail, culprits }: StaticCheck): RuleResult {
  const actual = passed ? null : (culprits?.join(', ') ?? detail);
  return ruleResult('static_check', name, passed ? 'passed' : 'failed', `static check failed: ${name} (${detail})`, {
    actual,
  });
}

/** The limits that hold over all the items, but not over the base's alone: easy new items rescue nothing. */
function paddingRules({ items, settings }: GateInput, base: BaseShare, overall: readonly RuleResult[]): RuleResult[] {
  const added = items.length - base.items.length;
  if (added === 0 || base.items.length === 0) return [];
  const rules = [
    ...tallyResults(resultsOf(base.items, 'metrics')).flatMap(
      (tally) => thresholdRule(tally, base.thresholdOf(tally.first.scope, tally.first.metric_name)) ?? [],
    ),
    ...(base.rates ? rateRules(countCases(base.items, settings.evaluators), base.rates) : []),
    ...budgetRules(base.items, base.budgets),
  ];
  return rules.flatMap((rule) => {
    const whole = overall.find((other) => other.rule === rule.rule && other.subject === rule.subject);
    if (rule.verdict === 'passed' || rule.actual === null || whole?.verdict !== 'passed') return [];
    const where = `on the base's ${counted(base.items.length, 'item')} alone`;
    const reason = `${rule.reason} ${where} (${whole.actual} with the ${counted(added, 'added item')})`;
    return [{ ...rule, rule: 'policy' as const, subject: `${rule.subject} ${where}`, reason }];
  });
}

/** The one verdict. The same results give the same decision anywhere. */
export function decide(input: GateInput): Decision {
  const { settings, items, acceptance, baseShare } = input;
  const counts = countCases(items, settings.evaluators);
  const limits = rateLimits(settings, items);
  const onQuality = [
    ...input.tallies.flatMap((tally) => thresholdRule(tally) ?? []),
    ...(input.serviceObjections ?? []).map((reason) => ruleResult('metric', 'scoring service', 'failed', reason)),
    ...(settings.regression ? (input.compared ?? []).map(regressionRule) : []),
    ...mustPassRules(items),
    ...(limits ? rateRules(counts, limits) : []),
    ...(input.staticChecks ?? []).map(staticCheckRule),
    ...budgetRules(items, settings.budgets),
  ];
  const rules = [
    ...onQuality,
    itemCountRule(settings.gate, items.length),
    ...(baseShare ? paddingRules(input, baseShare, onQuality) : []),
    ...(acceptance ? policyRules(acceptance) : []),
  ];
  if (onQuality.length === 0 && !acceptance?.baselineGaps.length)
    rules.push(ruleResult('metric', 'rules', 'error', NO_RULE));
  const reasons = rules.flatMap(({ reason }) => reason ?? []);
  return { verdict: overallVerdict(rules), reasons, rules, rates: caseRates(counts) };
}
