import type { Run } from '../core/case.js';
import { contentHashOf, type Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { pairUp } from '../core/pairing.js';
import { isAnswer, type Prediction } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import type { MetricHistory } from '../report/history.js';
import type { StoredAnswer } from '../report/stored-answer.js';

export interface PastItem {
  id: string;
  scope: string;
  contentHash: string;
  /** For each repeat. */
  answers: StoredAnswer[];
  /** The measurements of its repeats, where it has any. */
  usage: Partial<Record<string, number[]>> | undefined;
  /** The keys of its metrics. */
  keys: string[];
  /** For each of `keys`, a score for each repeat. */
  scores: Score[][];
}

/** An earlier run, as far as a comparison needs it. Each report format has its own keys for items and metrics. */
export interface PastRun {
  items: PastItem[];
  /** The metrics that it has, as `metricLabel` writes them. */
  metricLabels: ReadonlySet<string>;
  history: MetricHistory[];
  contentHashOf(item: Item): string;
  keyOf(metric: Metric): string;
  /** Present when another release's evaluators scored it. */
  outdated?:
    | {
        /** Evaluator → the revision that scored it, where that is above 1. */
        revisions: Record<string, number>;
        /** The characters at which it cut an answer. */
        answerLength: number;
        /** A prediction for each repeat, where the report has saved them. */
        predictionsOf(item: PastItem): Prediction[] | undefined;
      }
    | undefined;
}

export const itemKey = (scope: string, name: string): string => `${scope}\0${name}`;

export const CURRENT_KEYS: Pick<PastRun, 'contentHashOf' | 'keyOf'> = { contentHashOf, keyOf: ({ id }) => id };

/** Among items with the same content the same id wins, and then the order: generated ids swap when rows move. */
export function pairItems<Theirs extends Pick<PastItem, 'id' | 'contentHash'>>(
  ours: readonly Item[],
  theirs: readonly Theirs[],
  hashOf = contentHashOf,
): (Theirs | undefined)[] {
  const keyed = ours.map((item) => ({ id: item.id, contentHash: hashOf(item) }));
  const isInPlace = (one: (typeof keyed)[number], index: number) =>
    one.id === theirs[index]?.id && one.contentHash === theirs[index].contentHash;
  if (keyed.every(isInPlace)) return theirs.slice(0, keyed.length);
  return pairUp(keyed, theirs, [({ contentHash, id }) => contentHash + id, ({ contentHash }) => contentHash]);
}

export function addUsage(item: PastItem, name: string, value: number): void {
  item.usage ??= {};
  item.usage[name] = item.usage[name]?.concat(value) ?? [value];
}

export function pastItemsOf(run: Run): PastItem[] {
  return run.map(({ item, metrics, cases }) => {
    const answers = cases.map(({ prediction }) => (isAnswer(prediction) ? prediction : null));
    const past: PastItem = {
      id: item.id,
      scope: item.scope,
      contentHash: contentHashOf(item),
      answers,
      usage: undefined,
      keys: metrics.map(({ id }) => id),
      scores: metrics.map((_, index) => cases.map(({ scores }) => scores[index] as Score)),
    };
    for (const answer of answers) {
      for (const [name, value] of Object.entries(answer?.usage ?? {})) addUsage(past, name, value);
    }
    return past;
  });
}
