import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { counted } from '../../contracts/figures.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { best, IDENTICAL, limitProduct, type Similarity, similarity, totalLength } from './similarity.js';
import { commonPrefixLength } from './tokens.js';

const MAX_CHARACTERS = 50_000;
const SURROGATE = /[\ud800-\udfff]/;

/**
 * Respells two texts with one UTF-16 unit a code point, which is what `distance` counts. Only the characters that
 * they share need telling apart, and the length limit keeps those within one unit's range.
 */
function oneUnitEach(a: string, b: string): [string, string] {
  const inB = new Set(b);
  const shared = [...new Set(a)].filter((character) => inB.has(character));
  const units = new Map(shared.map((character, index) => [character, String.fromCharCode(index + 2)]));
  const respell = (text: string, other: string) => Array.from(text, (one) => units.get(one) ?? other).join('');
  return [respell(a, '\x00'), respell(b, '\x01')];
}

function compare(output: string, expected: string): Similarity {
  const [a, b] =
    SURROGATE.test(output) || SURROGATE.test(expected) ? oneUnitEach(output, expected) : [output, expected];
  const start = commonPrefixLength(a, b);
  const room = Math.min(a.length, b.length) - start;
  let end = 0;
  while (end < room && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  const edits = distance(a.slice(start, a.length - end), b.slice(start, b.length - end));
  return {
    score: 1 - edits / Math.max(a.length, b.length),
    justification: `${counted(edits, 'edit')} from the expected text`,
  };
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
