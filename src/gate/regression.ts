import type { RegressionSettings } from '../config/regression.js';
import { counted, formatScore, withCommas } from '../core/format.js';
import { metricLabel } from '../core/metric.js';
import { type MetricDirection, signOf, TOLERANCE } from '../core/scale.js';
import type { MetricComparison, RetestResult, RuleResult } from '../core/verdict.js';
import { ruleResult, someOf, undecided, verdictOf } from './rule.js';

/** One metric against the baseline: without its unknown scores, and with them at each end. */
export interface ComparedMetric {
  shown: MetricComparison;
  atWorst: MetricComparison;
  atBest: MetricComparison;
  /** Results that this run left unscored, or that the baseline has no score for. */
  unknown: { after: number; before: number };
  retests: RetestResult[];
  direction: MetricDirection;
  rawScale: string | null;
}

/** The items that went from passing to failing, flaky ones left out: the ids of those that surely did, and how many may have. */
export interface NewlyFailing {
  sure: string[];
  atWorst: number;
}

export interface Comparison {
  metrics: ComparedMetric[];
  newlyFailing: NewlyFailing;
  /** The labels of the metrics that an upgrade left with no pair. */
  notCompared?: string[];
}

export const NEWLY_FAILING_SUBJECT = 'newly failing items';

const WORST_FIRST = ['confirmed', 'undecided', 'flaky'];

export function worstFirst(retests: readonly RetestResult[]): RetestResult[] {
  const rank = ({ outcome }: RetestResult): number => WORST_FIRST.indexOf(outcome);
  return retests.toSorted((a, b) => rank(a) - rank(b) || b.tries - a.tries);
}

const labelOf = ({ shown }: ComparedMetric): string => metricLabel(shown.scope, shown.metric_name);

function describeMove({ baseline_mean, mean_difference, ...counts }: MetricComparison, metric: ComparedMetric): string {
  const before = baseline_mean ?? 0;
  const after = before + (mean_difference ?? 0) * signOf(metric.direction);
  const items = `${counted(counts.worsened_count, 'item')} worse, ${withCommas(counts.improved_count)} better`;
  return `from ${formatScore(before, metric.rawScale)} to ${formatScore(after, metric.rawScale)} (${items})`;
}

function whyRegressed(metric: ComparedMetric): string {
  const comparison = metric.shown.outcome === 'regressed' ? metric.shown : metric.atBest;
  const confirmed = metric.retests.filter(({ outcome }) => outcome === 'confirmed').map(({ item_id }) => item_id);
  const evidence = confirmed.length > 0 ? `; retests confirm ${someOf(confirmed)}` : '';
  return `${labelOf(metric)}: regressed ${describeMove(comparison, metric)}${evidence}`;
}

function whyUndecided(metric: ComparedMetric): string {
  const { unknown, retests } = metric;
  const subject = `${labelOf(metric)}: whether it regressed`;
  const failed = retests.find(({ outcome }) => outcome === 'undecided');
  if (failed) return `${subject} cannot be decided, because ${failed.item_id} could not be retested: ${failed.cause}`;
  if (unknown.before <= unknown.after) return undecided(subject, unknown.after, null);
  return `${subject} cannot be decided, because the baseline has no score for ${counted(unknown.before, 'result')}; run the gate on the base branch again`;
}

function metricRule(metric: ComparedMetric): RuleResult {
  const { shown, atWorst, atBest } = metric;
  const holds = ({ outcome }: MetricComparison): boolean => outcome !== 'regressed';
  // The tests are not monotonic: a larger drop on a few items can widen the variance enough to hide itself.
  const verdict = verdictOf([shown, atWorst, atBest].every(holds), holds(atBest));
  const reason = verdict === 'failed' ? whyRegressed(metric) : whyUndecided(metric);
  return ruleResult('regression', labelOf(metric), verdict, reason, { actual: shown.outcome, limit: 'not regressed' });
}

function newlyFailingRule({ sure, atWorst }: NewlyFailing, limit: number): RuleResult {
  const verdict = verdictOf(atWorst <= limit, sure.length <= limit);
  const allowed = `\`regression.max_newly_failing\` allows ${withCommas(limit)}`;
  const reason =
    verdict === 'failed'
      ? `${counted(sure.length, 'item newly fails', 'items newly fail')} (${someOf(sure)}), and ${allowed}`
      : `up to ${counted(atWorst, 'item')} may newly fail, and ${allowed}; that cannot be decided, because a score here, in a retest or in the baseline is unknown`;
  const figures = { actual: withCommas(sure.length), limit: `at most ${withCommas(limit)}` };
  return ruleResult('regression', NEWLY_FAILING_SUBJECT, verdict, reason, figures);
}

export function regressionRules(
  comparison: Comparison,
  { max_newly_failing: limit }: RegressionSettings,
): RuleResult[] {
  const excused = (comparison.notCompared ?? []).map((label) =>
    ruleResult('regression', label, 'passed', '', { actual: 'not compared' }),
  );
  const rules = [...comparison.metrics.map(metricRule), ...excused];
  return limit === undefined || rules.length === 0
    ? rules
    : [...rules, newlyFailingRule(comparison.newlyFailing, limit)];
}

/** A drop beyond the limit, on too few items for the test to prove it. */
export function isUnproven({ outcome, mean_difference: gain }: MetricComparison, maxDrop: number): boolean {
  return outcome === 'inconclusive' && -(gain ?? 0) > maxDrop + TOLERANCE;
}

/** What a reader of a green run must still know: the drops beyond `maxDrop` that were not shown to be regressions. */
export function unprovenDrops({ metrics }: Comparison, maxDrop = 0): string[] {
  return metrics
    .filter(({ shown }) => isUnproven(shown, maxDrop))
    .map((metric) => {
      const flaky = metric.retests.filter(({ outcome }) => outcome === 'flaky').map(({ item_id }) => item_id);
      const why =
        flaky.length > 0 ? `retests show ${someOf(flaky)} to be flaky` : 'that is too little to prove a regression';
      return `${labelOf(metric)} got worse, ${describeMove(metric.shown, metric)}, but ${why}`;
    });
}
