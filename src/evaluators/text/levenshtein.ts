import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { editDistance } from './edit-distance.js';
import { best, IDENTICAL, limitProduct, type Similarity, similarity, totalLength } from './similarity.js';

const MAX_CHARACTERS = 50_000;

function compare(output: string, expected: string): Similarity {
  const { edits, length } = editDistance(output, expected);
  return { score: 1 - edits / length, justification: `${edits} of ${length} characters must change` };
}

export const Levenshtein = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Levenshtein',
  description: 'One minus the edit distance to the expected text over the longer length.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject(FIELD_PARAMS),
  create: (params) =>
    similarity(params, (output, expected) => {
      if (expected.includes(output)) return IDENTICAL;
      limitProduct(output.length, totalLength(expected), MAX_CHARACTERS, 'characters');
      return best(expected.map((text) => compare(output, text)));
    }),
});
