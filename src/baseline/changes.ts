import { type Case, outcomeOf, type Standing } from '../core/case.js';
import { type Metric, passMark } from '../core/metric.js';
import type { Score } from '../core/score.js';
import { isUnchanged, type Pair } from './pairs.js';

/** How an item's standing under one metric or check changed. `maybe_failing` hangs on a score that is unknown. */
export interface Change {
  pair: Pair;
  metric: Metric;
  kind: 'newly_failing' | 'maybe_failing' | 'newly_fixed';
}

/** Both runs are held to today's threshold. */
function outcomesOf(metric: Metric, scores: readonly Score[]) {
  const [threshold, direction] = [passMark(metric), metric.direction];
  return threshold === null ? [] : scores.map((score) => outcomeOf({ threshold, direction }, score));
}

/** An item passes when it does so in every repeat. A missing prediction fails. */
export function standingNow(metric: Metric, cases: readonly Case[]): Standing {
  const scores = cases.map((one) => one.scores[one.metrics.indexOf(metric)] as Score);
  const outcomes = outcomesOf(metric, scores);
  if (outcomes.includes('failed') || outcomes.includes('missing')) return 'failed';
  return outcomes.includes('unscored') ? 'unscored' : 'passed';
}

function kindOf(metric: Metric, scores: readonly Score[], cases: readonly Case[]): Change['kind'] | undefined {
  const [before, now] = [outcomesOf(metric, scores), standingNow(metric, cases)];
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
