import * as z from 'zod';
import { isObject } from '../../core/values.js';
import { parseStructure } from '../../datasets/python-literal.js';
import { defineEvaluator } from '../evaluator.js';
import { expectedOf, FIELD_PARAMS, noExpected, predictionOf } from '../fields.js';
import { andMore, describeValue } from '../wording.js';
import { extractParam, jsonSource, notJson, readJson, type Shape } from './json.js';
import { compareLeaves } from './leaves.js';

function shapeOf(value: unknown): Shape {
  return Array.isArray(value) ? 'list' : Object.keys(isObject(value) ? value : {});
}

export const JsonMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'JsonMatch',
  revision: 2,
  description: 'The share of JSON leaves that equal the expected ones. Missing and extra leaves count against it.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject({ extract: extractParam('anywhere'), ...FIELD_PARAMS }),
  create: (params) => ({
    rawScale: '0-1',
    score(sample) {
      const expected = expectedOf(sample, params);
      if (expected === undefined) return noExpected(params);
      const structure = parseStructure(expected);
      const wanted = readJson(jsonSource(structure, shapeOf(structure)), 'anywhere');
      if (wanted === undefined) return { unscored: `the expected output ${describeValue(expected)} is not JSON` };
      const output = jsonSource(predictionOf(sample, params), shapeOf(wanted.value));
      const got = readJson(output, params.extract);
      if (got === undefined) return notJson(output, params);
      const { matching, total, firstDifference } = compareLeaves(wanted.value, got.value, 'count');
      const justification = firstDifference ? firstDifference + andMore(total - matching) : 'every value matches';
      return { score: matching / total, justification };
    },
  }),
});
