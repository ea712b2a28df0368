import { best, defineSimilarity, overlap } from './similarity.js';
import { squadTokens } from './squad.js';

export const TokenF1 = defineSimilarity({
  name: 'TokenF1',
  description: 'The overlap of words with the expected text, as in SQuAD v1.1.',
  measure(output, expected) {
    const got = squadTokens(output);
    return best(expected.map((text) => overlap(got, squadTokens(text), 'words')));
  },
});
