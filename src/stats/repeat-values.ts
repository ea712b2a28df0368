import { fieldOf } from '../core/values.js';
import { InputError } from '../errors.js';
import type { ScoreRequestInput } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import { isTrace } from '../wire/result-kinds.js';

type Item = ScoreRequestInput['items'][number];
type Result = Pick<MetricResult, 'item_id' | 'scope' | 'metric_name'> & Partial<MetricResult>;

export interface RepeatedRun {
  items: readonly Item[];
  predictions: readonly ScoreRequestInput['predictions'][number][];
  /** Needed when `field` names a metric. */
  results?: readonly Result[] | undefined;
  /** A dotted path in the prediction, or `metric:<name>` for a metric's score. */
  field: string;
  repeats: number;
}

const METRIC_PREFIX = 'metric:';

/** Each item with the field's value in each repeat: null where there is none. */
export function readRepeats(run: RepeatedRun): { item: Item; values: unknown[] }[] {
  const { items, predictions, results = [], field, repeats } = run;
  if (!Number.isInteger(repeats) || repeats < 1) {
    throw new InputError({ message: `repeats must be a whole number from 1, not ${repeats}` });
  }
  if (!field.startsWith(METRIC_PREFIX)) {
    return arrange(items, repeats, predictions, ({ prediction }) => fieldOf(prediction, field));
  }
  const name = field.slice(METRIC_PREFIX.length);
  const named = results.filter((result) => result.metric_name === name);
  // The items of a scope that does not use the metric are not flaky for lacking it.
  const scopes = new Set(named.map((result) => result.scope));
  const measured = scopes.size === 0 ? items : items.filter((item) => scopes.has(item.scope));
  return arrange(measured, repeats, named, ({ normalized_score, raw_score, raw_scale = null }) =>
    isTrace({ raw_scale }) ? raw_score : normalized_score,
  );
}

function arrange<Row extends { item_id: string; scope: string; repeat?: number | null | undefined }>(
  items: readonly Item[],
  repeats: number,
  rows: readonly Row[],
  valueIn: (row: Row) => unknown,
): { item: Item; values: unknown[] }[] {
  const slots = new Map<string, Map<string, unknown[]>>();
  const arranged = items.map((item) => {
    const values = new Array<unknown>(repeats).fill(null);
    slots.set(item.scope, (slots.get(item.scope) ?? new Map<string, unknown[]>()).set(item.item_id, values));
    return { item, values };
  });
  for (const row of rows) {
    const values = slots.get(row.scope)?.get(row.item_id);
    const slot = (row.repeat ?? 1) - 1;
    if (values === undefined) continue;
    if (values[slot] !== null) {
      const fault = values[slot] === undefined ? 'has' : 'has more than one';
      const message = `item "${row.item_id}" ${fault} repeat ${slot + 1}; number its repeats from 1 to ${repeats}`;
      throw new InputError({ message });
    }
    values[slot] = valueIn(row) ?? null;
  }
  return arranged;
}
