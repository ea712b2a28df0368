import { percent } from '../../core/format.js';
import { countShared, ngrams } from './ngrams.js';
import { best, defineSimilarity, type Similarity } from './similarity.js';

const ORDERS = [1, 2, 3, 4, 5, 6];
/** β², with β = 2. */
const RECALL_WEIGHT = 4;

const characters = (text: string) => [...text.replace(/\s+/g, '')];

function chrf(got: string[], wanted: string[]): Similarity {
  const orders = ORDERS.slice(0, Math.min(got.length, wanted.length));
  const shared = orders.map((n) => countShared(ngrams(got, n, ''), [ngrams(wanted, n, '')]));
  const meanShare = (text: string[]) =>
    shared.reduce((sum, count, index) => sum + count / (text.length - index), 0) / shared.length;
  const precision = meanShare(got);
  const recall = meanShare(wanted);
  return {
    score: recall === 0 ? 0 : ((1 + RECALL_WEIGHT) * precision * recall) / (RECALL_WEIGHT * precision + recall),
    justification: `character n-grams have a precision of ${percent(precision, 0)} and a recall of ${percent(recall, 0)}`,
  };
}

export const Chrf = defineSimilarity({
  name: 'Chrf',
  description: 'Sentence chrF2, the overlap of character n-grams, as sacrebleu gives it.',
  measure(output, expected) {
    const got = characters(output);
    return best(expected.map((text) => chrf(got, characters(text))));
  },
});
