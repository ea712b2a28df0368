import { metricsIn } from '../config/load.js';
import type { RunFile } from '../config/run-file.js';
import type { Run } from '../core/case.js';
import type { CaseRates, RuleResult, Verdict } from '../core/verdict.js';
import type { StaticCheck } from '../release/static-checks.js';
import type { Tally } from '../stats/tally.js';
import { budgetRules } from './budgets.js';
import { predictionFailures } from './failures.js';
import { floorRules } from './floors/rules.js';
import { itemCountRule, thresholdRule } from './metrics.js';
import { mustPassRules } from './must-pass.js';
import { type BaseShare, paddingRules } from './padding.js';
import { type Acceptance, policyRules } from './policy.js';
import { caseRates, countCases, countsEveryCase, rateLimits, rateRules } from './rates.js';
import { type Comparison, regressionRules } from './regression.js';
import { overallVerdict, ruleResult } from './rule.js';

export interface GateInput {
  settings: RunFile;
  run: Run;
  /** Where `run` has its text withheld: the run as it was scored. Floors need its labels, and then name none. */
  withheld?: Run | undefined;
  /** Of the run's scores. */
  tallies: readonly Tally[];
  staticChecks?: readonly StaticCheck[] | undefined;
  /** Why a service failed results that pass by our own count. */
  serviceObjections?: readonly string[] | undefined;
  compared?: Comparison | null | undefined;
  acceptance?: Acceptance | undefined;
  baseShare?: BaseShare | undefined;
}

export interface Decision {
  verdict: Verdict;
  reasons: string[];
  /** What went wrong without deciding anything. */
  notices: string[];
  rules: RuleResult[];
  rates: CaseRates;
}

/** The subject of the error in a run that has no rule. */
export const NO_RULE_SUBJECT = 'rules';
const NO_RULE =
  'the run has no rule that could fail; give a metric a `threshold` (`regression` only applies against a base or baseline)';

function staticCheckRule({ name, passed, detail, culprits }: StaticCheck): RuleResult {
  const actual = passed ? null : (culprits?.join(', ') ?? detail);
  return ruleResult('static_check', name, passed ? 'passed' : 'failed', `static check failed: ${name} (${detail})`, {
    actual,
  });
}

/** The one verdict. The same results give the same decision anywhere. */
export function decide(input: GateInput): Decision {
  const { settings, run, withheld, acceptance, baseShare } = input;
  const items = run.map(({ item }) => item);
  const limits = rateLimits(settings, items);
  const counts = countCases(run, countsEveryCase(settings));
  const rates = caseRates(counts);
  const failures = predictionFailures(run);
  if (failures?.isTotal) {
    const rules = [ruleResult('metric', 'predictions', 'error', failures.description)];
    return { verdict: 'error', reasons: [failures.description], notices: [], rules, rates };
  }

  const onQuality = [
    ...input.tallies.flatMap((tally) => thresholdRule(tally) ?? []),
    ...metricsIn(settings).flatMap((metric) => floorRules(withheld ?? run, metric, !withheld)),
    ...(input.serviceObjections ?? []).map((reason) => ruleResult('metric', 'scoring service', 'failed', reason)),
    ...(settings.regression && input.compared ? regressionRules(input.compared, settings.regression) : []),
    ...mustPassRules(run),
    ...(limits ? rateRules(counts, limits) : []),
    ...(input.staticChecks ?? []).map(staticCheckRule),
    ...budgetRules(run, settings.budgets),
  ];
  const rules = [
    ...onQuality,
    itemCountRule(settings.gate, run.length),
    ...(baseShare ? paddingRules(baseShare, { run, withheld, rules: onQuality }) : []),
    ...(acceptance ? policyRules(acceptance) : []),
  ];
  if (onQuality.length === 0 && !acceptance?.baselineGaps.length)
    rules.push(ruleResult('metric', NO_RULE_SUBJECT, 'error', NO_RULE));
  const verdict = overallVerdict(rules);
  const reasons = rules.flatMap(({ reason }) => reason ?? []);
  const notices: string[] = [];
  if (failures) (verdict === 'passed' ? notices : reasons).push(failures.description);
  return { verdict, reasons, notices, rules, rates };
}
