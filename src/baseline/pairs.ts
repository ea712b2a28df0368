import { type Case, checksScore, type Run, type RunItem } from '../core/case.js';
import { isCheck, type Metric } from '../core/metric.js';
import type { Score } from '../core/score.js';
import { type PastItem, type PastRun, pairItems } from './past-run.js';

/** One item in this run and in the baseline. */
export interface Pair {
  ours: RunItem;
  past: PastItem;
  /** For each of our metrics that the baseline has too, its score in each repeat there. */
  before: (readonly Score[] | undefined)[];
}

/** For each item of the run, its pair, if the baseline has the item. */
export function pairRuns(run: Run, baseline: PastRun): (Pair | undefined)[] {
  const theirs = pairItems(
    run.map(({ item }) => item),
    baseline.items,
    baseline.contentHashOf,
  );
  return run.map((ours, index) => {
    const past = theirs[index];
    return (
      past && { ours, past, before: ours.metrics.map((one) => past.scores[past.keys.indexOf(baseline.keyOf(one))]) }
    );
  });
}

/** Whether the metric at this index gave each repeat the score that it had. */
export function isUnchanged({ ours: { cases }, before }: Pair, index: number): boolean {
  const scores = before[index];
  return scores?.length === cases.length && scores.every(({ value }, at) => value === cases[at]?.scores[index]?.value);
}

const isGap = (score: Score | undefined): boolean => (score?.value ?? null) === null;
const gapShare = (scores: readonly (Score | undefined)[]): number => scores.filter(isGap).length / scores.length;

/** Whether the baseline lacks a score that this run has. A gap that both have is the item's own, and would only be found again. */
export function needsFilling({ ours: { cases }, before }: Pair): boolean {
  return before.some(
    (scores, index) => scores?.some(isGap) && gapShare(scores) > gapShare(cases.map((one) => one.scores[index])),
  );
}

/** Takes the other baseline's score for each repeat that has none. Undefined where that fills nothing. */
export function fillGaps(pair: Pair, other: Pair): Pair | undefined {
  let isFilled = false;
  const before = pair.before.map((scores, index) =>
    scores?.map((score, repeat) => {
      const spare = other.before[index]?.[repeat];
      if (!isGap(score) || !spare || isGap(spare)) return score;
      isFilled = true;
      return spare;
    }),
  );
  const past = pair.past.answers.every((answer) => answer === null) ? other.past : pair.past;
  return isFilled ? { ...pair, past, before } : undefined;
}

/** How one metric, or all the checks together, scored an item then, and how to read that from its cases now. */
export interface Series {
  before: readonly Score[];
  after(cases: readonly Case[]): Score[];
}

export function metricSeries({ ours, before }: Pair, metric: Metric): Series | undefined {
  const scores = before[ours.metrics.indexOf(metric)];
  const scoreIn = (one: Case) => one.scores[one.metrics.indexOf(metric)] as Score;
  return scores && { before: scores, after: (cases) => cases.map(scoreIn) };
}

/** Of the checks that both runs have. */
export function checksSeries({ ours, before }: Pair): Series | undefined {
  const metrics = ours.metrics.filter((metric, index) => isCheck(metric) && before[index]);
  if (metrics.length === 0) return undefined;
  const columns = metrics.map((metric) => before[ours.metrics.indexOf(metric)] ?? []);
  const repeats = Math.min(...columns.map(({ length }) => length));
  const inRepeat = (repeat: number) => ({ metrics, scores: columns.map((column) => column[repeat] as Score) });
  return {
    before: Array.from({ length: repeats }, (_, repeat) => checksScore(inRepeat(repeat)) as Score),
    after: (cases) => cases.map((one) => checksScore(one, (metric) => metrics.includes(metric)) as Score),
  };
}
