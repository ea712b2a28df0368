import { editDistance } from './edit-distance.js';
import { best, defineSimilarity, limitProduct, type Similarity, totalLength } from './similarity.js';
import { plainText } from './typography.js';

const MAX_CHARACTERS = 50_000;

function compare(output: string, expected: string): Similarity {
  const { edits, length } = editDistance(output, expected);
  return { score: 1 - edits / length, justification: `${edits} of ${length} characters must change` };
}

export const Levenshtein = defineSimilarity({
  name: 'Levenshtein',
  description: 'One minus the edit distance to the expected text over the longer length.',
  normalize: plainText,
  measure(output, expected) {
    limitProduct(output.length, totalLength(expected), MAX_CHARACTERS, 'characters');
    return best(expected.map((text) => compare(output, text)));
  },
});
