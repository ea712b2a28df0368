import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { countShared, ngrams } from './ngrams.js';
import { porterStem } from './porter.js';
import {
  best,
  fMeasure,
  IDENTICAL,
  limitProduct,
  overlap,
  type Similarity,
  similarity,
  totalLength,
} from './similarity.js';
import { commonSubsequence } from './subsequence.js';
import { symbols, words } from './tokens.js';

const MAX_WORDS = 20_000;
const MAX_LINES = 1_000;

function tokenize(text: string, stem: boolean): string[] {
  const tokens = words(text);
  if (tokens.length === 0) return symbols(text);
  return stem ? tokens.map(stemOf) : tokens;
}

/** The tokens of each line that has a word, or else those of the whole text. */
function tokenizeLines(text: string, stem: boolean): string[][] {
  const worded = text.split('\n').filter((line) => words(line).length > 0);
  return (worded.length > 0 ? worded : [text]).map((line) => tokenize(line, stem));
}

const stemOf = (word: string) => (/^[a-z0-9]{4,}$/.test(word) ? porterStem(word) : word);

/** The expected words that are in order in some line of the output, each used no more often than the output has it. */
function orderedOverlap(got: string[][], wanted: string[][]): Similarity {
  const inOrder = wanted.flatMap((line) => {
    const positions = new Set(got.flatMap((other) => commonSubsequence(line, other)));
    return line.filter((_, position) => positions.has(position));
  });
  return fMeasure(countShared(inOrder, [got.flat()]), totalLength(got), totalLength(wanted), 'words in order');
}

type Variant = (output: string, expected: string[], stem: boolean) => Similarity;

const byOverlap =
  (unit: string, unitsOf: (tokens: string[]) => string[]): Variant =>
  (output, expected, stem) => {
    const got = unitsOf(tokenize(output, stem));
    return best(expected.map((text) => overlap(got, unitsOf(tokenize(text, stem)), unit)));
  };

const byOrder =
  (linesOf: typeof tokenizeLines): Variant =>
  (output, expected, stem) => {
    const got = linesOf(output, stem);
    const references = expected.map((text) => linesOf(text, stem));
    limitProduct(totalLength(got), totalLength(references.flat()), MAX_WORDS, 'words');
    limitProduct(got.length, totalLength(references), MAX_LINES, 'lines');
    return best(references.map((wanted) => orderedOverlap(got, wanted)));
  };

const VARIANTS = {
  rouge1: byOverlap('words', (tokens) => tokens),
  rouge2: byOverlap('word pairs', (tokens) => ngrams(tokens, 2)),
  rougeL: byOrder((text, stem) => [tokenize(text, stem)]),
  rougeLsum: byOrder(tokenizeLines),
};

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
      return VARIANTS[variant](output, expected, stem);
    }),
});
