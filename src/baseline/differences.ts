import type { Case } from '../core/case.js';
import { bestScore, type MetricDirection, signOf, TOLERANCE, worstScore } from '../core/scale.js';
import type { Score } from '../core/score.js';
import type { PairedMetric } from '../stats/comparison.js';
import { meanOfScored } from '../stats/estimate.js';
import type { Tally } from '../stats/tally.js';
import { checksSeries, metricSeries, type Pair, type Series } from './pairs.js';

/** The figures shown leave unknown scores out. The rule also tries them at each end. */
export const SIDES = ['shown', 'atWorst', 'atBest'] as const;
export type Side = (typeof SIDES)[number];

/** An item whose score under a metric changed, or may have. Each repeat has a value, null where that is unknown. */
export interface Movement {
  pair: Pair;
  series: Series;
  before: (number | null)[];
  after: (number | null)[];
}

/** One metric over all the pairs. */
export interface Differences {
  tally: Tally;
  moved: Movement[];
  /** The score of each item that did not move. */
  steady: number[];
  /** Results that this run left unscored, or that the baseline has no score for. */
  unknown: { after: number; before: number };
}

const isMissing = ({ status }: Score): boolean => status === 'missing';
const countUnknown = (values: (number | null)[]) => values.reduce<number>((sum, it) => sum + (it === null ? 1 : 0), 0);

/** A prediction that this run lacks is at its worst. */
export function valuesNow(series: Series, cases: readonly Case[], direction: MetricDirection): (number | null)[] {
  return series.after(cases).map((score) => (isMissing(score) ? worstScore(direction) : score.value));
}

export function differencesOf(tally: Tally, pairs: readonly Pair[]): Differences {
  const found: Differences = { tally, moved: [], steady: [], unknown: { after: 0, before: 0 } };
  for (const pair of pairs) {
    const series = tally.metric ? metricSeries(pair, tally.metric) : checksSeries(pair);
    if (!series || (series.before.every(isMissing) && series.after(pair.ours.cases).every(isMissing))) continue;
    const before = series.before.map(({ value }) => value);
    const after = valuesNow(series, pair.ours.cases, tally.direction);
    const unknownBefore = countUnknown(before);
    const unknownAfter = countUnknown(after);
    const mean = meanOfScored(before);
    found.unknown.before += unknownBefore;
    found.unknown.after += unknownAfter;
    const isSteady = unknownBefore + unknownAfter === 0 && Math.abs(meanOfScored(after) - mean) <= TOLERANCE;
    if (isSteady) found.steady.push(mean);
    else found.moved.push({ pair, series, before, after });
  }
  return found;
}

/** The item's mean in the baseline and now. NaN where a side that is shown has no score at all. */
export function meansOf({ before, after }: Movement, side: Side, direction: MetricDirection): [number, number] {
  const worst = worstScore(direction);
  const best = bestScore(direction);
  if (side === 'atWorst') return [meanOfScored(before, best), meanOfScored(after, worst)];
  if (side === 'atBest') return [meanOfScored(before, worst), meanOfScored(after, best)];
  return [meanOfScored(before), meanOfScored(after)];
}

export function pairedMetric({ tally, moved, steady }: Differences, side: Side): PairedMetric {
  const means = moved
    .map((one) => meansOf(one, side, tally.direction))
    .filter(([old, now]) => !Number.isNaN(now - old));
  const before = steady.concat(means.map(([old]) => old));
  return {
    scope: tally.scope,
    metric_name: tally.name,
    differences: steady.map(() => 0).concat(means.map(([old, now]) => signOf(tally.direction) * (now - old))),
    unscored_count: moved.length - means.length,
    baseline_mean: before.length > 0 ? meanOfScored(before) : null,
  };
}
