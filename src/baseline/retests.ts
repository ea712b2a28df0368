import type { Case, Run, RunItem, Suite } from '../core/case.js';
import { groupBy } from '../core/group-by.js';
import { isCheck, type Metric } from '../core/metric.js';
import { isAnswer } from '../core/prediction.js';
import { TOLERANCE } from '../core/scale.js';
import type { RetestResult } from '../core/verdict.js';

/** Predicts and scores these items afresh, or says why it cannot. */
export type AskAgain = (suite: Suite) => Promise<Run | { error: string }>;

/** An item that got worse under one metric, which asking again can settle. */
export interface Suspect {
  ours: RunItem;
  metricName: string;
  /** The one metric that a retest must score. Undefined for the checks, which are scored together. */
  metric: Metric | undefined;
  /** How well a try did: higher is better, and null is unscored. */
  measure(cases: readonly Case[]): number | null;
  /** The item is flaky once a try reaches this. */
  target: number;
}

export interface Retested extends Pick<RetestResult, 'outcome' | 'tries'> {
  /** Of the fresh tries; null when none could be measured. */
  best: number | null;
  /** Why a try could not be measured. */
  cause: string | null;
}

const errorIn = (cases: readonly Case[]): string | undefined =>
  cases.find(({ prediction }) => !isAnswer(prediction))?.prediction.error;

function whyUnscored(cases: readonly Case[]): string {
  const reason = cases.flatMap(({ scores }) => scores).find(({ status }) => status === 'unscored')?.justification;
  return `its result was unscored${reason ? ` (${reason})` : ''}`;
}

function record(result: Retested, suspect: Suspect, cases: readonly Case[]): void {
  // An application that failed on the item from the start has now done so again. Any other failure is no evidence.
  const error = errorIn(suspect.ours.cases) === undefined ? errorIn(cases) : undefined;
  const value = error === undefined ? suspect.measure(cases) : null;
  result.tries++;
  if (value === null) {
    result.outcome = 'undecided';
    result.cause ??= error ?? whyUnscored(cases);
    return;
  }
  result.best = Math.max(value, result.best ?? value);
  if (value >= suspect.target - TOLERANCE) result.outcome = 'flaky';
}

/** Each retest has repeat numbers of its own, and so its own entries in the cache. No judge is paid for another metric. */
function retestOf({ item, metrics, cases }: RunItem, suspects: readonly Suspect[], attempt: number): Suite[number] {
  const isNeeded = (one: Metric) => suspects.some(({ metric }) => (metric ? metric === one : isCheck(one)));
  const repeats = cases.map((_, index) => attempt * cases.length + index + 1);
  return { item, metrics: metrics.filter(isNeeded), repeats };
}

/** Asks about each item up to `limit` more times, until it has once reached every one of its targets. */
export async function retest(suspects: readonly Suspect[], limit: number, askAgain: AskAgain) {
  const start = (): Retested => ({ outcome: 'confirmed', tries: 1, best: null, cause: null });
  const results = new Map(suspects.map((suspect) => [suspect, start()]));
  for (let attempt = 1; attempt <= limit; attempt++) {
    const open = [...results].filter(([, { outcome }]) => outcome !== 'flaky');
    if (open.length === 0) break;
    const byItem = groupBy(
      open.map(([suspect]) => suspect),
      ({ ours }) => ours,
    );
    const run = await askAgain([...byItem].map(([ours, own]) => retestOf(ours, own, attempt)));
    if ('error' in run) {
      for (const [, result] of open) Object.assign(result, { outcome: 'undecided', cause: run.error });
      break;
    }
    const fresh = new Map(run.map(({ item, cases }) => [item, cases]));
    for (const [suspect, result] of open) record(result, suspect, fresh.get(suspect.ours.item) ?? []);
  }
  return results;
}
