import { type Case, checksScore, type Run, type RunItem, standingOf } from '../core/case.js';
import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import { isCheck } from '../core/metric.js';
import { bestScore, worstScore } from '../core/scale.js';
import { noScore, type Score } from '../core/score.js';
import type { MetricComparison } from '../core/verdict.js';
import type { ComparedMetric } from '../gate/regression.js';
import { type ComparisonSettings, compareMetrics, type PairedMetric } from '../stats/comparison.js';
import { meanOfScored } from '../stats/estimate.js';
import type { Tally } from '../stats/tally.js';
import { type PastItem, type PastRun, pairItems } from './past-run.js';

export interface ItemChange {
  change: 'newly_failing' | 'newly_fixed';
  baselineOutput: string | null;
}

export interface Compared {
  metrics: ComparedMetric[];
  changes: Map<Item, ItemChange>;
}

type Scored = Pick<Case, 'metrics' | 'scores'>;

/** One item in both runs, under the metrics that both have. Both are held to today's thresholds. */
interface Pair {
  ours: RunItem;
  before: Scored[];
  after: Scored[];
  output: string | null;
}

const UNGATED = { max_drop: 0, alpha: 0.05 };
const UNSCORED = noScore('unscored', null, null);

function pairOf(ours: RunItem, past: PastItem, { keyOf }: PastRun): Pair {
  const isShared = ours.metrics.map((metric) => past.cases[0]?.has(keyOf(metric)) === true);
  const shared = <T>(values: readonly T[]): T[] => values.filter((_, index) => isShared[index]);
  const metrics = shared(ours.metrics);
  const asScore = (value: number | null = null): Score =>
    value === null ? UNSCORED : { status: 'scored', value, raw: null, rawScale: null, justification: null };
  return {
    ours,
    before: past.cases.map((scores) => ({
      metrics,
      scores: metrics.map((metric) => asScore(scores.get(keyOf(metric)))),
    })),
    after: ours.cases.map(({ scores }) => ({ metrics, scores: shared(scores) })),
    output: past.output,
  };
}

/** The differences without the unscored results, and with them at each end. A missing prediction is at its worst. */
function differencesOf({ scope, name, metric, direction }: Tally, pairs: readonly Pair[]) {
  const [worst, best, sign] = [worstScore(direction), bestScore(direction), direction === 'lower_is_better' ? -1 : 1];
  const scoreIn = (one: Scored) => (metric ? one.scores[one.metrics.indexOf(metric)] : checksScore(one, isCheck));
  const valuesIn = (cases: Scored[]) =>
    cases.flatMap((one) => scoreIn(one) ?? []).map(({ status, value }) => (status === 'missing' ? worst : value));
  const both = pairs
    .map(({ before, after }) => [valuesIn(before), valuesIn(after)] as const)
    .filter(([old]) => old.length > 0);

  function side(unscoredBefore?: number, unscoredAfter?: number): PairedMetric {
    const means = both
      .map(([old, now]) => [meanOfScored(old, unscoredBefore), meanOfScored(now, unscoredAfter)] as const)
      .filter(([old, now]) => !Number.isNaN(now - old));
    return {
      scope,
      metric_name: name,
      differences: means.map(([old, now]) => sign * (now - old)),
      unscored_count: both.length - means.length,
      baseline_mean: means.length > 0 ? meanOfScored(means.map(([old]) => old)) : null,
    };
  }

  const unscoredResults = both.flat(2).filter((value) => value === null).length;
  const shown = side();
  const [atWorst, atBest] = unscoredResults === 0 ? [shown, shown] : [side(best, worst), side(worst, best)];
  return { shown, atWorst, atBest, unscoredResults };
}

function changeOf({ ours, before, after }: Pair): ItemChange['change'] | null {
  if (standingOf(ours.cases) === 'passed') return standingOf(before) === 'failed' ? 'newly_fixed' : null;
  const broke = before[0]?.metrics.some((metric) => {
    const standing = (cases: Scored[]) => standingOf(cases, (other) => other === metric);
    return (
      standing(after) === 'failed' &&
      standing(before) !== 'failed' &&
      before.some((one) => standing([one]) === 'passed')
    );
  });
  return broke ? 'newly_failing' : null;
}

export async function compareWith(
  baseline: PastRun,
  run: Run,
  tallies: readonly Tally[],
  regression: ComparisonSettings = UNGATED,
): Promise<Compared> {
  const theirs = pairItems(
    run.map(({ item }) => item),
    baseline.items,
    baseline.contentHashOf,
  );
  const pairs = run.flatMap((ours, index) => (theirs[index] ? pairOf(ours, theirs[index], baseline) : []));
  const byScope = groupBy(pairs, ({ ours }) => ours.item.scope);
  const paired = tallies
    .map((tally) => ({ tally, ...differencesOf(tally, byScope.get(tally.scope) ?? []) }))
    .filter(({ atWorst }) => atWorst.differences.length > 0);

  const compare = (side: 'shown' | 'atWorst' | 'atBest') =>
    compareMetrics(
      paired.map((one) => one[side]),
      regression,
    );
  const [shown, atWorst, atBest] = await Promise.all([compare('shown'), compare('atWorst'), compare('atBest')]);
  const metrics = paired.map(({ tally: { direction, rawScale }, unscoredResults }, index) => ({
    shown: shown[index] as MetricComparison,
    atWorst: atWorst[index] as MetricComparison,
    atBest: atBest[index] as MetricComparison,
    unscoredResults,
    direction,
    rawScale,
  }));

  const changes: Compared['changes'] = new Map();
  for (const pair of pairs) {
    const change = changeOf(pair);
    if (change) changes.set(pair.ours.item, { change, baselineOutput: pair.output });
  }
  return { metrics, changes };
}
