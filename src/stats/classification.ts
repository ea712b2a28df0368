import * as z from 'zod';
import type { RunItem } from '../core/case.js';
import type { MetricResults } from './results.js';

/** `support` counts the results that expect the label. */
export const LabelFigures = z.object({ precision: z.number(), recall: z.number(), f1: z.number(), support: z.int() });
export type LabelFigures = z.output<typeof LabelFigures>;

/** `predicted` is null where the prediction is missing, or names no label or several. */
export const Confusion = z.object({ expected: z.string(), predicted: z.string().nullable(), count: z.int() });
export type Confusion = z.output<typeof Confusion>;

/** Expected label → its results: how many are right or unscored, and what the wrong ones said. */
export type ConfusionMatrix = Map<string, { right: number; unscored: number; wrong: Map<string | null, number> }>;

function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function confusionMatrix({ items, scoreOf }: MetricResults, labelOf: (one: RunItem) => string): ConfusionMatrix {
  const matrix: ConfusionMatrix = new Map();
  for (const one of items) {
    const label = labelOf(one);
    const row = matrix.get(label) ?? { right: 0, unscored: 0, wrong: new Map() };
    matrix.set(label, row);
    for (const scored of one.cases) {
      const { status, raw, details } = scoreOf(scored);
      if (status === 'unscored') row.unscored++;
      else if (raw === 1) row.right++;
      else add(row.wrong, typeof details?.predicted_label === 'string' ? details.predicted_label : null, 1);
    }
  }
  return matrix;
}

/** For each expected label. An answer that names no label is a miss for its own, and no one's false alarm. */
export function labelFigures(matrix: ConfusionMatrix, unscoredAs: 'right' | 'wrong' | 'absent') {
  const falseAlarms = new Map<string | null, number>();
  for (const { wrong } of matrix.values()) for (const [label, count] of wrong) add(falseAlarms, label, count);

  const figures = new Map<string, LabelFigures>();
  for (const [label, { right, unscored, wrong }] of matrix) {
    const hits = right + (unscoredAs === 'right' ? unscored : 0);
    const misses = [...wrong.values()].reduce((sum, count) => sum + count, unscoredAs === 'wrong' ? unscored : 0);
    const support = hits + misses;
    const named = hits + (falseAlarms.get(label) ?? 0);
    if (support === 0) continue;
    const precision = named === 0 ? 0 : hits / named;
    figures.set(label, { precision, recall: hits / support, f1: (2 * hits) / (support + named), support });
  }
  return figures;
}

/** NaN without labels. */
export function macroF1(figures: ReadonlyMap<string, LabelFigures>): number {
  return [...figures.values()].reduce((sum, { f1 }) => sum + f1, 0) / figures.size;
}

export function commonestConfusions(matrix: ConfusionMatrix, limit: number): Confusion[] {
  return [...matrix]
    .flatMap(([expected, { wrong }]) => [...wrong].map(([predicted, count]) => ({ expected, predicted, count })))
    .sort((a, b) => b.count - a.count)
    .slice(0, limit);
}
