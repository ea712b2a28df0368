import * as z from 'zod';
import { canonicalJson, composed } from '../../core/values.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, QUOTE_LENGTH, quote } from '../wording.js';
import { IDENTICAL } from './similarity.js';
import { squadTokens } from './squad.js';
import { againstExpected, type Texts } from './texts.js';
import { foldCase, plainText } from './typography.js';

const NORMALIZERS = {
  trim: (text: string) => plainText(text).trim(),
  none: (text: string) => text,
  case: (text: string) => foldCase(plainText(text).trim()),
  squad: (text: string) => squadTokens(composed(text)).join(' '),
};

const DIFFERENT = { score: 0, justification: 'differs from the expected text' };

const SPACING = {
  score: 0,
  justification: 'differs from the expected text only in white space',
};

const evenlySpaced = (text: string) => text.trim().replace(/\s+/g, ' ');

/** Long texts would look alike once cut, and JSON text may hold a secret in an escaped form that is not cleared. */
const isQuotable = (text: string) => text.length <= QUOTE_LENGTH && !text.includes('\\');

function mismatch(output: string, expected: Texts): Outcome {
  if (!isQuotable(expected[0])) return DIFFERENT;
  if (evenlySpaced(output) === evenlySpaced(expected[0])) return SPACING;
  const wanted = `expected ${quote(expected[0])}${andMore(expected.length)}`;
  return { score: 0, justification: output.includes('\\') ? wanted : `${wanted}, got ${quote(output)}` };
}

export const ExactMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'ExactMatch',
  description: 'The output equals the expected text.',
  revision: 2,
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    normalize: z
      .enum(['trim', 'none', 'case', 'squad'])
      .default('trim')
      .describe('What to ignore: outer white space, line ends and typography; nothing; case too; what SQuAD does.'),
    ...FIELD_PARAMS,
  }),
  create(params) {
    const normalize = NORMALIZERS[params.normalize];
    return {
      rawScale: 'binary',
      score: againstExpected(params, canonicalJson, (output, expected) => {
        if (expected.includes(output) || expected.map(normalize).includes(normalize(output))) return IDENTICAL;
        return mismatch(output, expected);
      }),
    };
  },
});
