import * as z from 'zod';
import { isUnscored, type Unscored } from '../../models/judge.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { againstExpected, valuesText } from '../text/texts.js';

/** Embeddings are not exact enough for more, and equal texts should score exactly 1. */
const DIGITS = 6;

function nearest(results: (number | Unscored)[]): Outcome {
  const unscored = results.find(isUnscored);
  if (unscored) return unscored;
  const cosine = Number(Math.max(...results.filter((result) => typeof result === 'number')).toFixed(DIGITS));
  return { score: Math.max(0, cosine), justification: `the cosine of the embeddings is ${cosine.toFixed(3)}` };
}

export const SemanticSimilarity = defineEvaluator({
  framework: 'llm_judge',
  name: 'SemanticSimilarity',
  description: 'The cosine between the embeddings of the output and the expected text.',
  revision: 2,
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject({
    model: z.string().trim().min(1).default('text-embedding-3-small').describe('The embedding model.'),
    ...FIELD_PARAMS,
  }),
  async create(params, resources) {
    const similarity = (await resources.judge()).similarity(params.model);
    return {
      rawScale: '0-1',
      score: againstExpected(params, valuesText, (output, expected, signal) =>
        Promise.all(expected.map((text) => similarity(output, text, signal))).then(nearest),
      ),
    };
  },
});
