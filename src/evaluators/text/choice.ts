import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { quote } from '../wording.js';
import { classifier } from './classification.js';

function refusal(expected: string): string {
  const remedy = /^\d+$/.test(expected)
    ? 'an index may count from 0 or from 1, so write the letter (A, B, …) in its place, or use Label if the output gives the number too'
    : 'give the letter, or use Label';
  return `the expected output ${quote(expected)} is no option letter; ${remedy}`;
}

export const Choice = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Choice',
  description: 'The option letter that the output finally settles on is the expected one.',
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject(FIELD_PARAMS),
  async create(params) {
    const { chosenLetters, optionLetter } = await import('./option-letter.js');
    return {
      rawScale: 'binary',
      score: classifier(params, {
        noun: 'option',
        exactly: optionLetter,
        named: chosenLetters,
        refusal,
      }),
    };
  },
});
