import { MAX_SCORE, MIN_SCORE, TOLERANCE } from '../core/scale.js';
import type { MetricComparison } from '../core/verdict.js';
import { estimateMean } from './estimate.js';
import { paddedInterval } from './interval.js';
import { holm, type PValues, pairedTest } from './significance.js';

export interface PairedMetric {
  scope: string;
  metric_name: string;
  /** One an item, on the 1-to-5 scale; negative is worse. */
  differences: number[];
  baseline_mean: number | null;
  unscored_count: number;
}

export interface ComparisonSettings {
  max_drop: number;
  alpha: number;
}

type Figures = Omit<MetricComparison, 'p_value' | 'adjusted_p_value' | 'outcome'>;

const LARGEST_CHANGE = MAX_SCORE - MIN_SCORE;

/** Compares metrics with their baseline together, since each one tested is another chance of a false alarm. */
export async function compareMetrics(
  metrics: readonly PairedMetric[],
  settings: ComparisonSettings,
): Promise<MetricComparison[]> {
  const measured = await Promise.all(metrics.map(measure));
  // A metric that did not move can raise no false alarm, and must not weaken the tests of the others.
  const family = measured
    .filter(({ figures }) => figures.improved_count + figures.worsened_count > 0)
    .map(({ p }) => p);
  const adjustWorse = holm(family.map((p) => p.worse));
  const adjustBetter = holm(family.map((p) => p.better));
  return measured.map(({ figures, p }) => {
    const adjusted = { worse: adjustWorse(p.worse), better: adjustBetter(p.better) };
    return {
      ...figures,
      p_value: p.worse,
      adjusted_p_value: adjusted.worse,
      outcome: outcomeOf(figures, adjusted, settings),
    };
  });
}

async function measure(metric: PairedMetric): Promise<{ figures: Figures; p: PValues }> {
  const { differences } = metric;
  const paired = differences.length > 0;
  const figures = {
    scope: metric.scope,
    metric_name: metric.metric_name,
    paired_count: differences.length,
    unscored_count: metric.unscored_count,
    improved_count: differences.filter((difference) => difference > TOLERANCE).length,
    worsened_count: differences.filter((difference) => difference < -TOLERANCE).length,
    baseline_mean: metric.baseline_mean,
    mean_difference: paired ? estimateMean(differences).mean : null,
    interval: paired ? await paddedInterval(differences, [-LARGEST_CHANGE, LARGEST_CHANGE]) : null,
  };
  return { figures, p: await pairedTest(differences) };
}

function outcomeOf(
  { mean_difference, interval, improved_count, worsened_count }: Figures,
  adjusted: PValues,
  { max_drop, alpha }: ComparisonSettings,
): MetricComparison['outcome'] {
  if (mean_difference === null || interval === null) return 'inconclusive';
  const allowed = max_drop + TOLERANCE;
  if (adjusted.worse <= alpha + TOLERANCE && -mean_difference > allowed) return 'regressed';
  if (adjusted.better <= alpha + TOLERANCE && mean_difference > allowed) return 'improved';
  return improved_count + worsened_count === 0 || -interval[0] <= allowed ? 'held' : 'inconclusive';
}
