import { fieldAt } from '../core/values.js';
import { InputError } from '../errors.js';
import { agreementOf, metricNamedBy, type RepeatedItem } from '../stats/agreement.js';
import type { AgreementResult } from '../stats/agreement-result.js';
import { isMeasurement } from './convert.js';
import type { ScoreRequestInput } from './request.js';
import type { MetricResult } from './response.js';
import { unpackValue } from './values.js';

export interface AgreementInput extends Pick<ScoreRequestInput, 'items' | 'predictions'> {
  /** Needed when `field` names a metric. */
  results?: readonly (Pick<MetricResult, 'item_id' | 'scope' | 'metric_name'> & Partial<MetricResult>)[] | undefined;
  /** A dotted path in the prediction, or `metric:<name>` for a metric's score. */
  field: string;
  repeats: number;
  /** The metadata attribute to group the items by. */
  per?: string | null | undefined;
}

function rowsOf({ predictions, results = [], field }: AgreementInput) {
  const name = metricNamedBy(field);
  if (name === undefined)
    return predictions.map((row) => ({ row, value: fieldAt(...unpackValue(row.prediction), field) }));
  return results
    .filter((row) => row.metric_name === name)
    .map((row) => ({ row, value: isMeasurement(row) ? row.raw_score : row.normalized_score }));
}

/** How far the repeats of each item agree on one field, and whether a whole repeat stands apart from the rest. */
export function computeAgreement(input: AgreementInput): AgreementResult {
  const { field, repeats, per } = input;
  if (!Number.isInteger(repeats) || repeats < 1) {
    throw new InputError({ message: `repeats must be a whole number from 1, not ${repeats}` });
  }
  const rows = rowsOf(input);
  const items = new Map<string, RepeatedItem>();
  for (const { item_id: id, scope, metadata } of input.items) {
    items.set(`${scope}\0${id}`, { item: { id, scope, metadata: metadata ?? {} }, values: Array(repeats).fill(null) });
  }
  for (const { row, value } of rows) {
    const values = items.get(`${row.scope}\0${row.item_id}`)?.values;
    const repeat = row.repeat ?? 1;
    if (values === undefined) continue;
    if (values[repeat - 1] !== null) {
      const fault = values[repeat - 1] === undefined ? 'has' : 'has more than one';
      const message = `item "${row.item_id}" ${fault} repeat ${repeat}; number its repeats from 1 to ${repeats}`;
      throw new InputError({ message });
    }
    values[repeat - 1] = value ?? null;
  }
  // The items of a scope that does not use the metric are not flaky for lacking it.
  const scopes = new Set(metricNamedBy(field) === undefined ? [] : rows.map(({ row }) => row.scope));
  const measured = [...items.values()].filter(({ item }) => scopes.size === 0 || scopes.has(item.scope));
  return agreementOf(measured, { field, per }, repeats);
}
