import { groupBy } from './group-by.js';
import type { Item } from './item.js';
import { freeName, type Goal, isCheck, type Metric } from './metric.js';
import type { Prediction } from './prediction.js';
import { MAX_SCORE, MIN_SCORE, meetsThreshold } from './scale.js';
import { noScore, type Score } from './score.js';

/** An item, what scores it, and how often it is asked. */
export interface SuiteItem {
  item: Item;
  metrics: readonly Metric[];
  /** From 1; `[null]` in a run without repeats. */
  repeats: readonly (number | null)[];
}

export type Suite = readonly SuiteItem[];

/** An item in one of its repeats: the unit of work. */
export interface Case {
  item: Item;
  repeat: number | null;
  prediction: Prediction;
  metrics: readonly Metric[];
  /** One for each of `metrics`. */
  scores: Score[];
}

export interface RunItem {
  item: Item;
  metrics: readonly Metric[];
  cases: Case[];
}

export type Run = readonly RunItem[];

export function casesOf(run: Run): Case[] {
  // flatMap takes several times as long.
  const all: Case[] = [];
  for (const { cases } of run) for (const one of cases) all.push(one);
  return all;
}

const scopesByRun = new WeakMap<Run, ReadonlyMap<string, Run>>();

/** A run's items by scope, in the order of first appearance. Most stages ask, so it is worked out once. */
export function byScope<One extends RunItem>(run: readonly One[]): ReadonlyMap<string, readonly One[]> {
  const scopes = scopesByRun.get(run) ?? groupBy(run, ({ item }) => item.scope);
  scopesByRun.set(run, scopes);
  return scopes as ReadonlyMap<string, readonly One[]>;
}

export function repeatsOf(count: number | null): (number | null)[] {
  return count === null ? [null] : Array.from({ length: count }, (_, index) => index + 1);
}

/** Worst first. */
export const OUTCOMES = ['failed', 'missing', 'unscored', 'passed'] as const;

/** A score that has no threshold passes. */
export function outcomeOf({ threshold, direction }: Goal, { status, value }: Score): (typeof OUTCOMES)[number] {
  if (value === null) return status === 'missing' ? status : 'unscored';
  return threshold === null || meetsThreshold(value, threshold, direction) ? 'passed' : 'failed';
}

export type Standing = 'passed' | 'failed' | 'unscored';

/** Of the chosen metrics that have a threshold, together; null when none has. A missing prediction fails. */
export function standingOf(
  cases: readonly Pick<Case, 'metrics' | 'scores'>[],
  isChosen: (metric: Metric) => boolean = () => true,
): Standing | null {
  let standing: Standing | null = null;
  for (const { metrics, scores } of cases) {
    for (let index = 0; index < metrics.length; index++) {
      const metric = metrics[index] as Metric;
      if (metric.threshold === null || !isChosen(metric)) continue;
      const outcome = outcomeOf(metric, scores[index] as Score);
      if (outcome === 'failed' || outcome === 'missing') return 'failed';
      if (standing !== 'unscored') standing = outcome;
    }
  }
  return standing;
}

/** The checks of a scope together are a binary metric, under this name. */
export const checksName = (metrics: readonly Metric[]): string => freeName('checks', metrics);

const CHECKS_SCORES: Record<Standing | 'missing', Score> = {
  passed: { status: 'scored', value: MAX_SCORE, raw: 1, rawScale: 'binary', justification: null },
  failed: { status: 'scored', value: MIN_SCORE, raw: 0, rawScale: 'binary', justification: null },
  unscored: noScore('unscored', 'binary', 'a check could not be scored'),
  missing: noScore('missing', 'binary', null),
};

/** Whether all the chosen checks pass. Undefined for a case that has none. */
export function checksScore(scored: Pick<Case, 'metrics' | 'scores'>, isChosen = isCheck): Score | undefined {
  const standing = standingOf([scored], isChosen);
  if (standing === null) return undefined;
  return CHECKS_SCORES[scored.scores[0]?.status === 'missing' ? 'missing' : standing];
}
