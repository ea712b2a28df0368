import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { expectedOf, FIELD_PARAMS, noExpected, predictionOf } from '../fields.js';
import { andMore, describeValue } from '../wording.js';
import { notJson, readJson } from './json.js';
import { compareLeaves } from './leaves.js';

export const JsonMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'JsonMatch',
  description: 'The share of JSON leaves that equal the expected ones. Missing and extra leaves count against it.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject(FIELD_PARAMS),
  create: (params) => ({
    rawScale: '0-1',
    score(sample) {
      const expected = expectedOf(sample, params);
      if (expected === undefined) return noExpected(params);
      const wanted = readJson(expected);
      if (wanted === undefined) return { unscored: `the expected output ${describeValue(expected)} is not JSON` };
      const output = predictionOf(sample, params);
      const got = readJson(output);
      if (got === undefined) return notJson(output, params);
      const { matching, total, firstDifference } = compareLeaves(wanted.value, got.value, 'count');
      const justification = firstDifference ? firstDifference + andMore(total - matching) : 'every value matches';
      return { score: matching / total, justification };
    },
  }),
});
