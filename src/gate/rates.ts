import type { QualityGate, RunFile } from '../config/run-file.js';
import { type Case, type Run, type Standing, standingOf } from '../core/case.js';
import { formatApart, percent } from '../core/format.js';
import { hasChecks, type Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { meetsThreshold } from '../core/scale.js';
import type { CaseRates, RuleResult } from '../core/verdict.js';
import { BOUND_WORDS } from './metrics.js';
import { ruleResult, undecided, verdictOf } from './rule.js';

export const RATES = [
  {
    name: 'passRate',
    key: 'min_pass_rate',
    direction: 'higher_is_better',
    label: 'pass rate',
    fallback: 0.9,
    needs: 'a check or a threshold',
  },
  {
    name: 'schemaValidRate',
    key: 'min_schema_valid_rate',
    direction: 'higher_is_better',
    label: 'schema valid rate',
    fallback: 1,
    needs: 'an `output_contract`',
  },
  {
    name: 'unsupportedClaimRate',
    key: 'max_unsupported_claim_rate',
    direction: 'lower_is_better',
    label: 'unsupported claim rate',
    fallback: 0.02,
    needs: 'a NoUnsupportedClaims or Groundedness check',
  },
  {
    name: 'toolErrorRate',
    key: 'max_tool_error_rate',
    direction: 'lower_is_better',
    label: 'tool error rate',
    fallback: 0.05,
    needs: 'the category tool_failure',
  },
] as const;
type Rate = (typeof RATES)[number];

/** `total` is the cases that the rate is a share of, whether or not it has something to measure in each. */
type Counts = Record<Standing | 'total', number>;
export type RateCounts = Record<keyof CaseRates, Counts>;

/** Without either key, the rates are about the cases that have checks, and leave the rest to the thresholds. */
export const countsEveryCase = (settings: RunFile): boolean => !!(settings.quality_gate ?? settings.output_contract);

export const checksEveryItem = ({ checks, output_contract }: RunFile): boolean =>
  checks.length > 0 || !!output_contract;

/** The limits as written, or null when the rates are not gated. */
export function rateLimits(settings: RunFile, items: readonly Item[]): QualityGate | null {
  return settings.quality_gate ?? (checksEveryItem(settings) || items.some(hasChecks) ? {} : null);
}

const checksClaims = ({ evaluator }: Metric): boolean => /^(NoUnsupportedClaims|Groundedness)$/i.test(evaluator);
const isContract = ({ role }: Metric): boolean => role === 'contract';
const isWrittenCheck = ({ role }: Metric): boolean => role === 'check';
const byChecks = ({ role }: Metric): boolean => role === 'check' || role === 'status';
const byMetrics = ({ role }: Metric): boolean => role === 'metric' || role === 'status';

/** Visits only the cases that something could fail: any other would raise a rate whatever its output. */
export function forEachStanding(
  run: Run,
  everyCase: boolean,
  visit: (rate: Rate['name'], standing: Standing | null, scored: Case) => void,
): void {
  for (const { item, metrics, cases } of run) {
    if (!everyCase && !metrics.some((metric) => metric.role !== 'metric')) continue;
    const decides = metrics.some(isWrittenCheck) ? byChecks : byMetrics;
    const hasContract = metrics.some(isContract);
    const hasClaims = metrics.some(checksClaims);
    for (const scored of cases) {
      if (hasContract) visit('schemaValidRate', standingOf([scored], isContract), scored);
      const standing = standingOf([scored], decides);
      if (standing === null) continue;
      const ofClaims = hasClaims ? standingOf([scored], (it) => decides(it) && checksClaims(it)) : null;
      visit('passRate', standing, scored);
      visit('unsupportedClaimRate', ofClaims, scored);
      visit('toolErrorRate', item.metadata.category === 'tool_failure' ? standing : null, scored);
    }
  }
}

export function countCases(run: Run, everyCase: boolean): RateCounts {
  const none = (): Counts => ({ total: 0, passed: 0, failed: 0, unscored: 0 });
  const counts = Object.fromEntries(RATES.map(({ name }) => [name, none()])) as RateCounts;
  forEachStanding(run, everyCase, (rate, standing) => {
    counts[rate].total++;
    if (standing !== null) counts[rate][standing]++;
  });
  return counts;
}

const isMeasured = ({ passed, failed, unscored }: Counts): boolean => passed + failed + unscored > 0;

function rateWith(rate: Rate, failed: number, total: number): number {
  return (rate.direction === 'higher_is_better' ? total - failed : failed) / total;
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
    const holds = (value: number) => meetsThreshold(value, bar, rate.direction);
    if (holds(rateWith(rate, total, total))) return [];

    const atWorst = rateWith(rate, failed + unscored, total);
    const atBest = rateWith(rate, failed, total);
    const verdict = verdictOf(holds(atWorst), holds(atBest));
    const [actual, limit] = formatApart(verdict === 'failed' ? atBest : atWorst, bar, (share, extra) =>
      percent(share, 1 + extra),
    );
    const { bound, breach } = BOUND_WORDS[rate.direction];
    const origin = limits[rate.key] === undefined ? ` (the default of \`quality_gate.${rate.key}\`)` : '';
    const reason =
      verdict === 'failed'
        ? `${rate.label} ${actual} is ${breach} ${limit}${origin}`
        : undecided(`${rate.label} of ${bound} ${limit}${origin}`, unscored, null);
    return [ruleResult('case_rate', rate.label, verdict, reason, { actual, limit: `${bound} ${limit}` })];
  });
}
