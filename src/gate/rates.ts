import type { QualityGate, RunFile } from '../config/run-file.js';
import { formatApart, percent } from '../core/format.js';
import { foldName } from '../core/names.js';
import { meetsThreshold } from '../core/scale.js';
import type { CaseRates, RuleResult } from '../core/verdict.js';
import type { EvaluationItem } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import { CONTRACT_CHECK, type ScoredItem, STATUS_CHECK, type Standing, standingOf } from './case.js';
import { ruleResult, undecided, verdictOf } from './rule.js';

export const RATES = [
  { name: 'passRate', key: 'min_pass_rate', label: 'pass rate', fallback: 0.9, needs: 'a check or a threshold' },
  {
    name: 'schemaValidRate',
    key: 'min_schema_valid_rate',
    label: 'schema valid rate',
    fallback: 1,
    needs: 'an `output_contract`',
  },
  {
    name: 'unsupportedClaimRate',
    key: 'max_unsupported_claim_rate',
    label: 'unsupported claim rate',
    fallback: 0.02,
    needs: 'a NoUnsupportedClaims or Groundedness check',
  },
  {
    name: 'toolErrorRate',
    key: 'max_tool_error_rate',
    label: 'tool error rate',
    fallback: 0.05,
    needs: 'the category tool_failure',
  },
] as const;
type Rate = (typeof RATES)[number];

export const isMinimum = (rate: Rate): boolean => rate.key.startsWith('min_');

interface Counts extends Record<Standing, number> {
  /** Every case, whether or not the rate has something to measure in it. */
  total: number;
}
export type RateCounts = Record<keyof CaseRates, Counts>;

/** The limits as written, or null when the rates are not gated. */
export function rateLimits(settings: RunFile, items: readonly { item: EvaluationItem }[]): QualityGate | null {
  const declares = ({ item: { expected_output: expected } }: { item: EvaluationItem }): boolean =>
    (expected?.expected_status ?? null) !== null || (Array.isArray(expected?.checks) && expected.checks.length > 0);
  return settings.quality_gate ?? (settings.output_contract || items.some(declares) ? {} : null);
}

const CLAIM_EVALUATOR = /(^|:)(nounsupportedclaims|groundedness)$/;

const isOwnCheck = ({ metric_name: name }: MetricResult): boolean => name !== STATUS_CHECK && name !== CONTRACT_CHECK;

export function countCases(items: readonly ScoredItem[], evaluators: RunFile['evaluators']): RateCounts {
  const total = items.reduce((sum, { cases }) => sum + cases.length, 0);
  const counts = Object.fromEntries(
    RATES.map(({ name }) => [name, { total, passed: 0, failed: 0, unscored: 0 }]),
  ) as RateCounts;
  const count = (name: keyof CaseRates, standing: Standing | null): void => {
    if (standing !== null) counts[name][standing]++;
  };
  const isClaims = (name: string): boolean => CLAIM_EVALUATOR.test(foldName(name));
  const claimMetrics = new Map(
    Object.entries(evaluators).map(([scope, { metrics }]) => [
      scope,
      Object.entries(metrics).flatMap(([name, { evaluator }]) => (isClaims(evaluator) ? [name] : [])),
    ]),
  );
  const named = (results: readonly MetricResult[], name: string) => results.filter((one) => one.metric_name === name);

  for (const { item, cases } of items) {
    const claimNames = claimMetrics.get(item.scope) ?? [];
    for (const { metrics, checks } of cases) {
      const own = checks.length > 0 ? checks.filter(isOwnCheck) : checks;
      const status = checks.length > 0 ? named(checks, STATUS_CHECK) : checks;
      const required = own.length > 0 ? own : metrics;
      const standing = standingOf(status.length > 0 ? required.concat(status) : required);
      count('passRate', standing);
      if (checks.length > 0) count('schemaValidRate', standingOf(named(checks, CONTRACT_CHECK)));
      if (own.length > 0 || claimNames.length > 0) {
        const claims = required.filter(({ metric_name: name }) =>
          own.length > 0 ? isClaims(name) : claimNames.includes(name),
        );
        count('unsupportedClaimRate', standingOf(claims));
      }
      if (item.metadata.category === 'tool_failure') count('toolErrorRate', standing);
    }
  }
  return counts;
}

const isMeasured = ({ passed, failed, unscored }: Counts): boolean => passed + failed + unscored > 0;

function rateWith(rate: Rate, failed: number, total: number): number {
  return (isMinimum(rate) ? total - failed : failed) / total;
}

/** With unscored results at their worst. */
export function caseRates(counts: RateCounts): CaseRates {
  const entries = RATES.map((rate) => {
    const { failed, unscored, total } = counts[rate.name];
    return [rate.name, isMeasured(counts[rate.name]) ? rateWith(rate, failed + unscored, total) : null];
  });
  return Object.fromEntries(entries);
}

/** Leaves out a limit that any result meets, since that is no rule. */
export function rateRules(counts: RateCounts, limits: QualityGate): RuleResult[] {
  return RATES.flatMap((rate) => {
    const { failed, unscored, total } = counts[rate.name];
    if (!isMeasured(counts[rate.name])) {
      const reason = `${rate.label} has nothing to measure, since no case has ${rate.needs}; add one, or remove \`${rate.key}\``;
      return limits[rate.key] === undefined ? [] : [ruleResult('case_rate', rate.label, 'error', reason)];
    }
    const bar = limits[rate.key] ?? rate.fallback;
    const holds = (value: number) =>
      meetsThreshold(value, bar, isMinimum(rate) ? 'higher_is_better' : 'lower_is_better');
    if (holds(rateWith(rate, total, total))) return [];

    const [atWorst, atBest] = [rateWith(rate, failed + unscored, total), rateWith(rate, failed, total)];
    const verdict = verdictOf(holds(atWorst), holds(atBest));
    const [actual, limit] = formatApart(verdict === 'failed' ? atBest : atWorst, bar, (share, extra) =>
      percent(share, 1 + extra),
    );
    const [bound, breach] = isMinimum(rate) ? ['at least', 'below minimum'] : ['at most', 'above maximum'];
    const reason =
      verdict === 'failed'
        ? `${rate.label} ${actual} is ${breach} ${limit}`
        : undecided(`${rate.label} of ${bound} ${limit}`, unscored, null);
    return [ruleResult('case_rate', rate.label, verdict, reason, { actual, limit: `${bound} ${limit}` })];
  });
}
