import { type Case, outcomeOf, type Standing, standingOf } from '../core/case.js';
import type { Item } from '../core/item.js';
import { goalOf, isCheck, type Metric } from '../core/metric.js';
import { signOf, TOLERANCE } from '../core/scale.js';
import type { Score } from '../core/score.js';
import type { Tally } from '../stats/tally.js';
import { type Differences, meansOf } from './differences.js';
import { isUnchanged, type Pair } from './pairs.js';

/** How an item's standing under one metric or check changed. `maybe_failing` hangs on a score that is unknown. */
export interface Change {
  pair: Pair;
  metric: Metric;
  kind: 'newly_failing' | 'maybe_failing' | 'newly_fixed';
}

/** Both runs are held to today's threshold. */
function outcomesOf(metric: Metric, scores: readonly Score[]) {
  const goal = goalOf(metric);
  return goal.threshold === null ? [] : scores.map((score) => outcomeOf(goal, score));
}

/** An item passes when it does so in every repeat. A missing prediction fails. */
export function standingNow(metric: Metric, cases: readonly Case[]): Standing {
  const scores = cases.map((one) => one.scores[one.metrics.indexOf(metric)] as Score);
  const outcomes = outcomesOf(metric, scores);
  if (outcomes.includes('failed') || outcomes.includes('missing')) return 'failed';
  return outcomes.includes('unscored') ? 'unscored' : 'passed';
}

function kindOf(metric: Metric, scores: readonly Score[], cases: readonly Case[]): Change['kind'] | undefined {
  const before = outcomesOf(metric, scores);
  const now = standingNow(metric, cases);
  if (before.includes('failed')) return now === 'passed' ? 'newly_fixed' : undefined;
  if (now === 'passed') return undefined;
  if (before.includes('passed')) return now === 'failed' ? 'newly_failing' : 'maybe_failing';
  // With no score on either side, nothing suggests a change.
  return now === 'failed' && cases.some(({ prediction }) => !prediction.error) ? 'maybe_failing' : undefined;
}

export function changesIn(pairs: readonly Pair[]): Change[] {
  const changes: Change[] = [];
  for (const pair of pairs) {
    const { metrics, cases } = pair.ours;
    pair.before.forEach((scores, index) => {
      if (!scores || isUnchanged(pair, index)) return;
      const metric = metrics[index] as Metric;
      const kind = kindOf(metric, scores, cases);
      if (kind) changes.push({ pair, metric, kind });
    });
  }
  return changes;
}

/** How an item changed under one metric, or under its checks together. */
export interface ItemChange {
  tally: Tally;
  kind: 'newly_failing' | 'newly_fixed' | null;
  /** Of its mean over the repeats. Negative is worse. */
  gain: number;
}

/** For each item that changed, how. The gains are those that the comparison counts as worse and better. */
export function itemChanges(
  differences: readonly Differences[],
  changes: readonly Change[],
  tallies: readonly Tally[],
) {
  const byItem = new Map<Item, ItemChange[]>();
  function changeOf({ ours: { item } }: Pair, tally: Tally): ItemChange {
    const own = byItem.get(item);
    const known = own?.find((change) => change.tally === tally);
    const change = known ?? { tally, kind: null, gain: 0 };
    if (!known) byItem.set(item, own?.concat(change) ?? [change]);
    return change;
  }
  for (const { tally, moved } of differences) {
    for (const movement of moved) {
      const [old, now] = meansOf(movement, 'shown', tally.direction);
      if (Math.abs(now - old) > TOLERANCE) changeOf(movement.pair, tally).gain = signOf(tally.direction) * (now - old);
    }
  }
  for (const { pair, metric, kind } of changes) {
    const own = isCheck(metric) ? undefined : metric;
    const tally = tallies.find((one) => one.scope === pair.ours.item.scope && one.metric === own);
    const isPartlyFixed = kind === 'newly_fixed' && !own && standingOf(pair.ours.cases, isCheck) !== 'passed';
    if (tally && kind !== 'maybe_failing' && !isPartlyFixed) changeOf(pair, tally).kind = kind;
  }
  return byItem;
}
