import * as z from 'zod';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { quote } from '../wording.js';
import { onOutput } from './texts.js';
import { canonicalText, isOnlyTypography, plainText } from './typography.js';

/** An escape, a character class, or a character outside both that may have a plain form. */
const PATTERN_PART = /\\[ -~]|\[(?:\\.|[^\]\\])*\]|([^ -~])/gu;
/** Such a pattern may be looking for the very characters that `plainText` replaces. */
const NAMES_CHARACTERS = /[\u00a0-\uffff]|\\[uxpPr]/;

function plainPattern(source: string): string {
  if (isOnlyTypography(source)) return source;
  return canonicalText(source).replace(
    PATTERN_PART,
    (part, character?: string) => (character && plainText(part)) || part,
  );
}

const OPENING_BOUNDARY = /(?<=^|(?<!\\)[(|]|\(\?:|\(\?[a-z]+\))\\b/g;
const CLOSING_BOUNDARY = /(?<!\\)\\b(?=\)*(?:$|\|))/g;

/** RE2's \b knows only ASCII, so `\bмир\b` would never match, and a ban on it would pass everything. */
function withUnicodeBoundaries(source: string): string {
  if (!/[À-ÖØ-öø-ۿ]/.test(source)) return source;
  return source
    .replace(OPENING_BOUNDARY, String.raw`(?<![\p{L}\p{N}_])`)
    .replace(CLOSING_BOUNDARY, String.raw`(?:[^\p{L}\p{N}_]|\z)`);
}

export const Regex = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Regex',
  description: 'A regular expression matches somewhere in the output.',
  revision: 2,
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    pattern: z.string().min(1).describe('In RE2 syntax. Flags go inline, as in `(?i)refund`.'),
    negate: z.boolean().default(false).describe('Pass when the pattern does not match.'),
    ignore_case: z.boolean().default(false).describe('Treat upper and lower case as equal.'),
    prediction_field: FIELD_PARAMS.prediction_field,
  }),
  async create(params) {
    const { compilePattern } = await import('./pattern.js');
    const pattern = compilePattern(
      (params.ignore_case ? '(?i)' : '') + withUnicodeBoundaries(plainPattern(params.pattern)),
    );
    const namesCharacters = NAMES_CHARACTERS.test(params.pattern);
    const isFoundIn = (output: string) => {
      const plain = plainText(output);
      // As in Python, `$` also matches before a last line end.
      if (plain.endsWith('\n') && pattern.test(plain.slice(0, -1))) return true;
      return pattern.test(plain) || (namesCharacters && plain !== output && pattern.test(output));
    };
    // The match itself is not quoted: it may be part of a secret, which could not then be recognised.
    const matched = params.negate
      ? { score: 0, justification: `matches the forbidden pattern ${quote(params.pattern)}` }
      : { score: 1, justification: 'matches the pattern' };
    const unmatched = { score: 1 - matched.score, justification: `does not match ${quote(params.pattern)}` };
    return {
      rawScale: 'binary',
      score: onOutput(params, (spellings) => (spellings.some(isFoundIn) ? matched : unmatched)),
    };
  },
});
