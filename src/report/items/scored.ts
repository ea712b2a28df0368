import type { ItemChange } from '../../baseline/changes.js';
import type { Pair } from '../../baseline/pairs.js';
import type { RunFile } from '../../config/run-file.js';
import { type Case, checksScore, OUTCOMES, outcomeOf, type Run, type RunItem } from '../../core/case.js';
import type { Item } from '../../core/item.js';
import { type Goal, passMark } from '../../core/metric.js';
import { isAnswer } from '../../core/prediction.js';
import type { Score } from '../../core/score.js';
import type { Tally } from '../../stats/tally.js';
import type { Quote } from '../quote.js';
import type { FindingOutcome } from '../summary.js';

/** A run that was scored, with all that its reports say of single items. */
export interface ScoredRun {
  /** Scope by scope, so that a metric's cases are in one piece. An item's place here is its position. */
  run: Run;
  /** The same as it was scored, where `run` has its text withheld. */
  withheld: Run | undefined;
  settings: RunFile;
  tallies: readonly Tally[];
  /** Null without a baseline. */
  baseline: { pairs: readonly Pair[]; changes: ReadonlyMap<Item, readonly ItemChange[]> } | null;
  quote: Quote;
}

/** Undefined for a case without checks, under the metric `checks`. */
export function scoreUnder({ metric }: Tally, scored: Case): Score | undefined {
  return metric ? scored.scores[scored.metrics.indexOf(metric)] : checksScore(scored);
}

/** A wrong answer under a binary metric fails, also where that has no threshold. */
export function goalOf(metric: Parameters<typeof passMark>[0]): Goal {
  return { threshold: passMark(metric), direction: metric.direction };
}

/** The worst among its metrics and checks. */
export function caseOutcome({ prediction, metrics, scores }: Case): FindingOutcome {
  if (!isAnswer(prediction)) return 'missing';
  let worst = OUTCOMES.length - 1;
  for (const [index, metric] of metrics.entries()) {
    worst = Math.min(worst, OUTCOMES.indexOf(outcomeOf(goalOf(metric), scores[index] as Score)));
  }
  return OUTCOMES[worst] as FindingOutcome;
}

export function changeUnder(tally: Tally, { item }: RunItem, { baseline }: ScoredRun): ItemChange | undefined {
  return baseline?.changes.get(item)?.find((change) => change.tally === tally);
}

/** Looks up the pairs of these few items, of which the run may have very many. */
export function pairsOf(items: readonly RunItem[], { baseline }: ScoredRun): Map<RunItem, Pair> {
  const wanted = new Set(items);
  return new Map(baseline?.pairs.filter(({ ours }) => wanted.has(ours)).map((pair) => [pair.ours, pair]));
}
