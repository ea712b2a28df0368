import * as z from 'zod';
import { countShared, ngrams } from './ngrams.js';
import { porterStem } from './porter.js';
import { best, defineSimilarity, fMeasure, limitProduct, overlap, type Similarity, totalLength } from './similarity.js';
import { commonSubsequence } from './subsequence.js';
import { symbols, words } from './tokens.js';

const MAX_WORDS = 20_000;
const MAX_LINES = 1_000;

function tokenize(text: string, stem: boolean): string[] {
  const tokens = words(text);
  if (tokens.length === 0) return symbols(text);
  return stem ? tokens.map((word) => (/^[a-z0-9]{4,}$/.test(word) ? porterStem(word) : word)) : tokens;
}

/** The tokens of each line that has a word, or else those of the whole text. */
function tokenizeLines(text: string, stem: boolean): string[][] {
  const lines = text.split('\n').filter((line) => words(line).length > 0);
  return (lines.length > 0 ? lines : [text]).map((line) => tokenize(line, stem));
}

/** The expected words that are in order in some line of the output, each used no more often than the output has it. */
function orderedOverlap(got: string[][], wanted: string[][]): Similarity {
  const inOrder = wanted.flatMap((line) => {
    const positions = new Set(got.flatMap((other) => commonSubsequence(line, other)));
    return line.filter((_, position) => positions.has(position));
  });
  return fMeasure(countShared(inOrder, [got.flat()]), totalLength(got), totalLength(wanted), 'words in order');
}

export const Rouge = defineSimilarity({
  name: 'Rouge',
  description: 'The ROUGE F-measure against the expected text, as rouge-score gives it.',
  params: {
    variant: z
      .enum(['rouge1', 'rouge2', 'rougeL', 'rougeLsum'])
      .default('rougeL')
      .describe('What to count: words; pairs of words; words in order; words in order, line by line.'),
    stem: z.boolean().default(false).describe('Reduce English words to their Porter stems first.'),
  },
  // A single word has no pair, so rouge2 gives it 0 even against itself.
  measureIdentical: ({ variant }) => variant === 'rouge2',
  measure(output, expected, { variant, stem }) {
    if (variant === 'rouge1' || variant === 'rouge2') {
      const unitsOf = (text: string) => (variant === 'rouge1' ? tokenize(text, stem) : ngrams(tokenize(text, stem), 2));
      const got = unitsOf(output);
      return best(expected.map((text) => overlap(got, unitsOf(text), variant === 'rouge1' ? 'words' : 'word pairs')));
    }
    const linesOf = (text: string) => (variant === 'rougeL' ? [tokenize(text, stem)] : tokenizeLines(text, stem));
    const got = linesOf(output);
    const references = expected.map(linesOf);
    limitProduct(totalLength(got), totalLength(references.flat()), MAX_WORDS, 'words');
    limitProduct(got.length, totalLength(references), MAX_LINES, 'lines');
    return best(references.map((wanted) => orderedOverlap(got, wanted)));
  },
});
