import * as z from 'zod';
import type { Item } from '../core/item.js';
import type { Sample } from '../core/metric.js';
import type { Answer } from '../core/prediction.js';
import { fieldAt, isEmpty, type JsonObject } from '../core/values.js';

const path = z.string().min(1).optional();

export const FIELD_PARAMS = {
  prediction_field: path.describe('The dotted path of the part of the prediction to score.'),
  expected_field: path.describe('The dotted path of the part of the expected output to score against.'),
};

export interface FieldParams {
  prediction_field?: string | undefined;
  expected_field?: string | undefined;
}

export function outputField({ output, fields }: Answer, path: string): unknown {
  return fieldAt(output, fields, path);
}

export function expectedField({ expected, expectedFields }: Item, path: string): unknown {
  return fieldAt(expected, expectedFields, path);
}

export function predictionOf({ prediction }: Sample, { prediction_field }: FieldParams): unknown {
  return (prediction_field === undefined ? prediction.output : outputField(prediction, prediction_field)) ?? undefined;
}

export function expectedOf({ item }: Sample, { expected_field }: FieldParams): unknown {
  return (expected_field === undefined ? item.expected : expectedField(item, expected_field)) ?? undefined;
}

/** What the application retrieved, else what the item supplies. */
export function contextOf({ item, prediction }: Sample): unknown {
  return (
    contextIn(prediction.output, prediction.fields) ??
    contextIn(item.input, item.inputFields) ??
    contextIn(undefined, item.metadata)
  );
}

export function contextIn(value: unknown, fields: JsonObject | undefined): unknown {
  return ['context', 'retrieval_context'].map((name) => fieldAt(value, fields, name)).find((found) => !isEmpty(found));
}

export function noPrediction({ prediction_field }: FieldParams): { unusable: string } {
  return { unusable: prediction_field ? `the prediction has nothing at "${prediction_field}"` : 'the output is empty' };
}

export function noExpected({ expected_field }: FieldParams): { unscored: string } {
  return {
    unscored: expected_field
      ? `the expected output has nothing at "${expected_field}"`
      : 'the item has no expected output',
  };
}
