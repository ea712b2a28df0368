import { countShared, ngrams } from './ngrams.js';
import { defineSimilarity, type Similarity } from './similarity.js';
import { splitOnSpace } from './tokens.js';

const ORDERS = [1, 2, 3, 4];

/** The tokeniser of mteval-v13a, which is sacrebleu's default. */
function tokenize(text: string): string[] {
  const line = text
    .trimEnd()
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return splitOnSpace(
    ` ${line} `
      .replace(/[!-&(-+/:-@[-`{-~]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

function bleu(got: string[], references: string[][]): Similarity {
  const shared = ORDERS.slice(0, got.length).map((n) =>
    countShared(
      ngrams(got, n),
      references.map((tokens) => ngrams(tokens, n)),
    ),
  );
  if (!shared[0]) return { score: 0, justification: 'shares no word with the expected text' };
  // Each order with no match counts as half the match of the one before.
  let smoothed = 1;
  let logSum = 0;
  for (const [index, count] of shared.entries()) {
    if (count === 0) smoothed /= 2;
    logSum += Math.log((count || smoothed) / (got.length - index));
  }
  const gap = (length: number) => Math.abs(length - got.length);
  const [nearest = 0] = references.map(({ length }) => length).sort((a, b) => gap(a) - gap(b) || a - b);
  const brevity = Math.min(0, 1 - nearest / got.length);
  return {
    score: Math.exp(brevity + logSum / shared.length),
    justification: `${shared[0]} of its ${got.length} tokens are among the ${nearest} expected`,
  };
}

export const Bleu = defineSimilarity({
  name: 'Bleu',
  description: 'Sentence BLEU against one or several references, as sacrebleu gives it.',
  measure: (output, expected) => bleu(tokenize(output), expected.map(tokenize)),
});
