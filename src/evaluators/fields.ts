import * as z from 'zod';
import type { Sample } from '../core/metric.js';
import type { Answer } from '../core/prediction.js';
import { fieldAt, isEmpty, isObject, type JsonObject } from '../core/values.js';
import { findAnswer } from './answer.js';
import type { Expectation } from './evaluator.js';
import { quote } from './wording.js';

const path = z.string().min(1).optional();

export const FIELD_PARAMS = {
  prediction_field: path.describe('The dotted path of the part of the prediction to score.'),
  expected_field: path.describe('The dotted path of the part of the expected output to score against.'),
};

export interface FieldParams {
  prediction_field?: string | undefined;
  expected_field?: string | undefined;
  /** The expected value was written as a param, so its keys and tags are part of it and no wrapper. */
  isLiteral?: boolean | undefined;
}

export function outputField({ output, fields }: Answer, path: string): unknown {
  return fieldAt(output, fields, path);
}

export function expectedField({ expected, expectedFields }: Expectation, path: string): unknown {
  return fieldAt(expected, expectedFields, path);
}

export function predictionOf({ prediction }: Sample, { prediction_field }: FieldParams): unknown {
  return (prediction_field === undefined ? prediction.output : outputField(prediction, prediction_field)) ?? undefined;
}

/** The answer in the prediction, as its reader would see it. */
export function answerOf(sample: Sample, params: FieldParams): unknown {
  return findAnswer(predictionOf(sample, params), 'shown');
}

export function expectedOf({ item }: { item: Expectation }, { expected_field }: FieldParams): unknown {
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

/** For an answer that is empty, which the prediction around it need not be. */
export function noAnswer(sample: Sample, params: FieldParams): { unusable: string } {
  if (isEmpty(predictionOf(sample, params))) return noPrediction(params);
  return { unusable: 'the output holds no answer: it has only reasoning, tool calls or an empty reply' };
}

/** The path of the first text or number in a structure, as an example of a `prediction_field`. */
function firstPath(value: unknown): string[] {
  const entries = isObject(value) || Array.isArray(value) ? Object.entries(value) : [];
  const [key, inner] = entries.find(([, one]) => !isEmpty(one)) ?? [];
  return key === undefined ? [] : [key, ...firstPath(inner)];
}

export function noAnswerPart(structure: unknown, { prediction_field }: FieldParams): { unscored: string } {
  const example = [prediction_field ?? [], firstPath(structure)].flat().join('.');
  return {
    unscored: `the output is an object with no single answer, result or text; set \`prediction_field\` to the part to score, such as ${quote(example)}`,
  };
}

export function noExpected({ expected_field }: FieldParams): { unscored: string } {
  return {
    unscored: expected_field
      ? `the expected output has nothing at "${expected_field}"`
      : 'the item has no expected output',
  };
}
