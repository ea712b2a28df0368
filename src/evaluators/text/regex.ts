import * as z from 'zod';
import { composed } from '../../core/values.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { quote } from '../wording.js';
import { onOutput } from './texts.js';

export const Regex = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Regex',
  description: 'A regular expression matches somewhere in the output.',
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    pattern: z.string().min(1).describe('In RE2 syntax. Flags go inline, as in `(?i)refund`.'),
    negate: z.boolean().default(false).describe('Pass when the pattern does not match.'),
    prediction_field: FIELD_PARAMS.prediction_field,
  }),
  async create(params) {
    const { compilePattern } = await import('./pattern.js');
    const pattern = compilePattern(composed(params.pattern));
    // The match itself is not quoted: it may be part of a secret, which could not then be recognised.
    const matched = params.negate
      ? { score: 0, justification: `matches the forbidden pattern ${quote(params.pattern)}` }
      : { score: 1, justification: 'matches the pattern' };
    const unmatched = { score: 1 - matched.score, justification: `does not match ${quote(params.pattern)}` };
    return {
      rawScale: 'binary',
      score: onOutput(params, (output) => (pattern.test(composed(output)) ? matched : unmatched)),
    };
  },
});
