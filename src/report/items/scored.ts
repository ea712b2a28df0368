import type { ItemChange } from '../../baseline/changes.js';
import type { Pair } from '../../baseline/pairs.js';
import type { RunFile } from '../../config/run-file.js';
import { type Case, checksScore, OUTCOMES, outcomeOf, type Run, type RunItem } from '../../core/case.js';
import type { Item } from '../../core/item.js';
import { goalOf, type Metric } from '../../core/metric.js';
import { isAnswer } from '../../core/prediction.js';
import type { Score } from '../../core/score.js';
import type { Tally } from '../../stats/tally.js';
import type { Quote } from '../quote.js';
import type { CaseView, FindingOutcome } from '../summary.js';

export interface ReportItem extends RunItem {
  changes: readonly ItemChange[];
  /** Under all its metrics together. */
  change: CaseView['change'];
  /** Zero for an item that meets every threshold and does not newly fail. */
  severity: number;
}

/** A run that was scored, with all that its reports say of single items. */
export interface ScoredRun {
  /** Scope by scope, so that a metric's cases are in one piece. An item's place here is its position. */
  run: readonly ReportItem[];
  /** The same as it was scored, where `run` has its text withheld. */
  withheld: Run | undefined;
  settings: RunFile;
  tallies: readonly Tally[];
  /** Null without a baseline. */
  pairs: readonly Pair[] | null;
  quote: Quote;
}

/** Undefined for a case without checks, under the metric `checks`. */
export function scoreUnder({ metric }: Tally, scored: Case): Score | undefined {
  return metric ? scored.scores[scored.metrics.indexOf(metric)] : checksScore(scored);
}

/** The worst among its metrics and checks. */
export function caseOutcome({ prediction, metrics, scores }: Case): FindingOutcome {
  if (!isAnswer(prediction)) return 'missing';
  let worst = OUTCOMES.length - 1;
  for (let index = 0; index < metrics.length; index++) {
    const outcome = outcomeOf(goalOf(metrics[index] as Metric), scores[index] as Score);
    if (outcome !== 'passed') worst = Math.min(worst, OUTCOMES.indexOf(outcome));
  }
  return OUTCOMES[worst] as FindingOutcome;
}

export function changeUnder(tally: Tally, { changes }: ReportItem): ItemChange | undefined {
  return changes.find((change) => change.tally === tally);
}

/** Looks up the pairs of these few items, of which the run may have very many. */
export function pairsOf(items: readonly RunItem[], { pairs }: ScoredRun): Map<Item, Pair> {
  const wanted = new Set(items.map(({ item }) => item));
  const found = wanted.size > 0 ? pairs?.filter(({ ours }) => wanted.has(ours.item)) : [];
  return new Map(found?.map((pair) => [pair.ours.item, pair]));
}
