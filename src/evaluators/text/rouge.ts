import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { countNgrams, sharedNgrams } from './ngrams.js';
import { porterStem } from './porter.js';
import { best, fMeasure, IDENTICAL, limitProduct, type Similarity, similarity, totalLength } from './similarity.js';
import { commonSubsequence } from './subsequence.js';
import { symbols, words } from './tokens.js';

const MAX_WORDS = 20_000;
const MAX_LINES = 1_000;

/** The tokens of each line that has any. Only rougeLsum splits a text into lines. */
type Lines = string[][];

function tokenize(text: string, byLine: boolean, stem: boolean): Lines {
  const lines = byLine ? text.split('\n') : [text];
  const worded = lines.map(words).filter((line) => line.length > 0);
  if (worded.length === 0) return [symbols(text)];
  return stem ? worded.map((line) => line.map(stemOf)) : worded;
}

const stemOf = (word: string) => (/^[a-z0-9]{4,}$/.test(word) ? porterStem(word) : word);

function ngramOverlap([got = []]: Lines, [wanted = []]: Lines, n: number, unit: string): Similarity {
  return fMeasure(sharedNgrams(wanted, [got], n).at(-1) ?? 0, countNgrams(got, n), countNgrams(wanted, n), unit);
}

/** The expected words that are in order in some line of the output, each used no more often than the output has it. */
function orderedOverlap(got: Lines, wanted: Lines): Similarity {
  const inOrder = wanted.flatMap((line) => {
    const positions = new Set(got.flatMap((other) => commonSubsequence(line, other)));
    return line.filter((_, position) => positions.has(position));
  });
  const [shared = 0] =
    wanted.length === 1 && got.length === 1 ? [inOrder.length] : sharedNgrams(inOrder, [got.flat()], 1);
  return fMeasure(shared, totalLength(got), totalLength(wanted), 'words in order');
}

export const Rouge = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Rouge',
  description: 'The ROUGE F-measure against the expected text, as rouge-score gives it.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject({
    variant: z
      .enum(['rouge1', 'rouge2', 'rougeL', 'rougeLsum'])
      .default('rougeL')
      .describe('What to count: words; pairs of words; words in order; words in order, line by line.'),
    stem: z.boolean().default(false).describe('Reduce English words to their Porter stems first.'),
    ...FIELD_PARAMS,
  }),
  create: ({ variant, stem, ...fields }) =>
    similarity(fields, (output, expected) => {
      // A single word has no pair, so rouge2 gives it 0 even against itself.
      if (variant !== 'rouge2' && expected.includes(output)) return IDENTICAL;
      const got = tokenize(output, variant === 'rougeLsum', stem);
      const references = expected.map((text) => tokenize(text, variant === 'rougeLsum', stem));
      if (variant === 'rouge1') return best(references.map((wanted) => ngramOverlap(got, wanted, 1, 'words')));
      if (variant === 'rouge2') return best(references.map((wanted) => ngramOverlap(got, wanted, 2, 'word pairs')));
      limitProduct(totalLength(got), totalLength(references.flat()), MAX_WORDS, 'words');
      limitProduct(got.length, totalLength(references), MAX_LINES, 'lines');
      return best(references.map((wanted) => orderedOverlap(got, wanted)));
    }),
});
