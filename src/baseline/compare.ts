import type { RunFile } from '../config/run-file.js';
import { bestScore, meetsThreshold, worstScore } from '../core/scale.js';
import type { MetricComparison } from '../core/verdict.js';
import { resultsOf, standingOf } from '../gate/case.js';
import type { ComparedMetric } from '../gate/regression.js';
import { metricLabel } from '../gate/rule.js';
import { pairByContent } from '../policy/pairing.js';
import type { CaseView } from '../report/summary.js';
import type { RunItem } from '../run/score.js';
import { compareMetrics } from '../stats/comparison.js';
import { meanOfScored } from '../stats/estimate.js';
import type { PlannedMetric } from '../suite/metrics.js';
import type { MetricResult } from '../wire/response.js';
import { isMissing } from '../wire/result-kinds.js';
import type { Baseline } from './find.js';
import { fingerprintItem, type PastItem, scoresOf } from './past-run.js';

export interface ItemChange {
  change: NonNullable<CaseView['change']>;
  baselineOutput: string | null;
}

export interface Compared {
  metrics: ComparedMetric[];
  changes: Map<RunItem, ItemChange>;
}

type Pair = [ours: RunItem, theirs: PastItem];

const UNGATED = { max_drop: 0, alpha: 0.05 };

function differencesOf({ scope, name, direction }: PlannedMetric, pairs: readonly Pair[]) {
  const [worst, best, sign] = [worstScore(direction), bestScore(direction), direction === 'lower_is_better' ? -1 : 1];
  const side = () => ({ differences: [] as number[], before: [] as number[] });
  const sides = { shown: side(), atWorst: side(), atBest: side() };
  const add = (to: keyof typeof sides, after: number, before: number): void => {
    if (Number.isNaN(after - before)) return;
    sides[to].differences.push(sign * (after - before));
    sides[to].before.push(before);
  };
  let unscoredResults = 0;
  for (const [{ item, cases }, past] of pairs) {
    const before = item.scope === scope ? scoresOf(past, name) : [];
    if (before.length === 0) continue;
    const after = cases.map(({ metrics }) => {
      const result = metrics.find(({ metric_name }) => metric_name === name);
      return result === undefined || isMissing(result) ? worst : result.normalized_score;
    });
    for (const score of before.concat(after)) if (score === null) unscoredResults++;
    add('shown', meanOfScored(after), meanOfScored(before));
    add('atWorst', meanOfScored(after, worst), meanOfScored(before, best));
    add('atBest', meanOfScored(after, best), meanOfScored(before, worst));
  }
  const inputOf = (to: keyof typeof sides) => {
    const { differences, before } = sides[to];
    const unscored_count = sides.atWorst.differences.length - differences.length;
    return {
      scope,
      metric_name: name,
      differences,
      unscored_count,
      baseline_mean: before.length > 0 ? meanOfScored(before) : null,
    };
  };
  return { inputOf, unscoredResults, pairCount: sides.atWorst.differences.length };
}

/** Both runs are held to today's thresholds. */
function changeOf([ours, past]: Pair, redefined: ReadonlySet<string>): ItemChange['change'] | null {
  const results = resultsOf([ours], 'metrics', 'checks');
  const before = (result: MetricResult): (boolean | null)[] => {
    const { threshold, direction } = result;
    if (threshold === null || (redefined.size > 0 && redefined.has(metricLabel(result)))) return [];
    const scores = scoresOf(past, result.metric_name);
    return scores.map((score) => (score === null ? null : meetsThreshold(score, threshold, direction)));
  };
  if (standingOf(results) === 'passed')
    return results.some((result) => before(result).includes(false)) ? 'newly_fixed' : null;
  const broke = (result: MetricResult): boolean =>
    standingOf([result]) === 'failed' && before(result).includes(true) && !before(result).includes(false);
  return results.some(broke) ? 'newly_failing' : null;
}

export async function compareWith(
  baseline: Baseline,
  items: readonly RunItem[],
  planned: readonly PlannedMetric[],
  regression: RunFile['regression'] = UNGATED,
): Promise<Compared> {
  const theirs = pairByContent(
    items.map(({ item }) => fingerprintItem(item)),
    baseline.items,
  );
  const pairs = items.flatMap((ours, index): Pair[] => (theirs[index] ? [[ours, theirs[index]]] : []));
  const isComparable = ({ scope, name, fingerprint }: PlannedMetric): boolean =>
    baseline.metrics.some(
      (past) => past.scope === scope && past.metric_name === name && past.fingerprint === fingerprint,
    );
  const paired = planned
    .filter(isComparable)
    .map((metric) => ({ metric, ...differencesOf(metric, pairs) }))
    .filter(({ pairCount }) => pairCount > 0);

  const compare = (side: 'shown' | 'atWorst' | 'atBest') =>
    compareMetrics(
      paired.map(({ inputOf }) => inputOf(side)),
      regression,
    );
  const [shown, atWorst, atBest] = await Promise.all([compare('shown'), compare('atWorst'), compare('atBest')]);
  const metrics = paired.map(({ metric: { direction, rawScale }, unscoredResults }, index) => ({
    shown: shown[index] as MetricComparison,
    atWorst: atWorst[index] as MetricComparison,
    atBest: atBest[index] as MetricComparison,
    unscoredResults,
    direction,
    rawScale,
  }));

  const redefined = new Set(
    planned
      .filter((metric) => !isComparable(metric))
      .map(({ scope, name }) => metricLabel({ scope, metric_name: name })),
  );
  const changes = new Map<RunItem, ItemChange>();
  for (const pair of pairs) {
    const change = changeOf(pair, redefined);
    if (change) changes.set(pair[0], { change, baselineOutput: pair[1].output });
  }
  return { metrics, changes };
}
