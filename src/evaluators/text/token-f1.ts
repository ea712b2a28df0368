import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { best, IDENTICAL, overlap, similarity } from './similarity.js';
import { squadTokens } from './squad.js';

export const TokenF1 = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'TokenF1',
  description: 'The overlap of words with the expected text, as in SQuAD v1.1.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject(FIELD_PARAMS),
  create: (params) =>
    similarity(params, (output, expected) => {
      if (expected.includes(output)) return IDENTICAL;
      const got = squadTokens(output);
      return best(expected.map((text) => overlap(got, squadTokens(text), 'words')));
    }),
});
