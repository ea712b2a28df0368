import * as z from 'zod';
import type { JsonObject } from '../core/values.js';
import { fieldOf, mainValue, VALUE_KEY } from '../core/values.js';
import type { Sample } from './evaluator.js';

const path = z.string().min(1).optional();

export const FIELD_PARAMS = {
  prediction_field: path.describe('The dotted path of the part of the prediction to score.'),
  expected_field: path.describe('The dotted path of the part of the expected output to score against.'),
};

export interface FieldParams {
  prediction_field?: string | undefined;
  expected_field?: string | undefined;
}

/** These travel in `expected_output`, but say how to test an item and not what its answer is. */
const INSTRUCTIONS: ReadonlySet<string> = new Set(['checks', 'expected_status', 'expected_tools']);

export function predictionOf({ prediction }: Sample, { prediction_field }: FieldParams): unknown {
  const wire = prediction.prediction;
  return (prediction_field === undefined ? mainValue(wire) : fieldOf(wire, prediction_field)) ?? undefined;
}

export function expectedOf({ item, prediction }: Sample, { expected_field }: FieldParams): unknown {
  const wire = item.expected_output ?? prediction.expected_output;
  if (wire === null) return undefined;
  if (expected_field !== undefined) return fieldOf(wire, expected_field) ?? undefined;
  if (VALUE_KEY in wire) return wire[VALUE_KEY] ?? undefined;
  const answer = Object.entries(wire).filter(([key]) => !INSTRUCTIONS.has(key));
  return answer.length > 0 ? Object.fromEntries(answer) : undefined;
}

/** What the application retrieved, else what the item supplies. */
export function contextOf({ item, prediction }: Sample): unknown {
  return contextIn(prediction.prediction) ?? contextIn(item.input) ?? contextIn(item.metadata);
}

export function contextIn(wire: JsonObject): unknown {
  return [fieldOf(wire, 'context'), fieldOf(wire, 'retrieval_context')].find((value) => !isBlank(value));
}

/** Whether a value holds nothing but white space, at any depth. */
export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  if (value === undefined || value === null) return true;
  return typeof value === 'object' && Object.values(value).every(isBlank);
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
