import type { Run } from '../core/case.js';
import { contentHashOf, type Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { pairUp } from '../core/pairing.js';
import { isAnswer } from '../core/prediction.js';

/** Metric key → score; null where that is unscored. */
export type PastScores = Map<string, number | null>;

export interface PastItem {
  id: string;
  contentHash: string;
  /** Its first output, as a report shows it. */
  output: string | null;
  /** One for each repeat that had a prediction. */
  cases: PastScores[];
}

/** An earlier run, as far as a comparison needs it. Each report format has its own keys for items and metrics. */
export interface PastRun {
  items: PastItem[];
  /** The metrics that it has, as `metricLabel` writes them. */
  metricLabels: ReadonlySet<string>;
  contentHashOf(item: Item): string;
  keyOf(metric: Metric): string;
}

export const CURRENT_KEYS: Pick<PastRun, 'contentHashOf' | 'keyOf'> = { contentHashOf, keyOf: ({ id }) => id };

/** Among items with the same content the same id wins, and then the order: generated ids swap when rows move. */
export function pairItems<Theirs extends Pick<PastItem, 'id' | 'contentHash'>>(
  ours: readonly Item[],
  theirs: readonly Theirs[],
  hashOf = contentHashOf,
): (Theirs | undefined)[] {
  return pairUp(
    ours.map((item) => ({ id: item.id, contentHash: hashOf(item) })),
    theirs,
    [({ contentHash, id }) => contentHash + id, ({ contentHash }) => contentHash],
  );
}

export function pastItemsOf(run: Run, show: (output: unknown) => string | null): PastItem[] {
  return run.map(({ item, metrics, cases }) => ({
    id: item.id,
    contentHash: contentHashOf(item),
    output: show(cases.map(({ prediction }) => prediction).find(isAnswer)?.output),
    cases: cases
      .filter(({ prediction }) => isAnswer(prediction))
      .map(({ scores }) => new Map(metrics.map(({ id }, index) => [id, scores[index]?.value ?? null]))),
  }));
}
