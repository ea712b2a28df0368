import * as z from 'zod';
import { canonicalJson, composed } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, quote } from '../wording.js';
import { againstExpected, onOutput } from './texts.js';

const Mode = z.enum(['all', 'any', 'none']);
const Value = z.union([z.string(), z.number(), z.boolean()]);

const FOUND = { score: 1, justification: 'contains the required text' };
const CLEAR = { score: 1, justification: 'contains none of the forbidden text' };

function search(output: string, values: string[], mode: z.output<typeof Mode>): Outcome {
  const text = composed(output);
  const forbidden = mode === 'none';
  const faults = values.filter((value) => text.includes(composed(value)) === forbidden);
  const [first] = faults;
  if (first === undefined || (mode === 'any' && faults.length < values.length)) return forbidden ? CLEAR : FOUND;
  const fault = forbidden ? 'contains the forbidden' : 'does not contain';
  return { score: 0, justification: `${fault} ${quote(first)}${andMore(faults.length)}` };
}

export const Contains = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Contains',
  description: 'The output contains the expected text, or the given values.',
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    value: z
      .union([Value, z.array(Value)])
      .optional()
      .describe('The text, or a list of texts, to look for in place of the expected output.'),
    mode: Mode.optional().describe('How many must occur. By default `all` of `value`, or `any` of an expected list.'),
    ...FIELD_PARAMS,
  }),
  create(params) {
    const { value, mode } = params;
    if (value === undefined) {
      const score = againstExpected(params, canonicalJson, (output, expected) =>
        search(
          output,
          expected.map((text) => text.trim()),
          mode ?? 'any',
        ),
      );
      return { rawScale: 'binary', score };
    }
    const values = [value].flat().map(String);
    if (values.length === 0 || values.some((text) => text.trim() === '')) {
      throw new ScoregateError('"value" is empty or holds blank text; give the text to look for');
    }
    if (params.expected_field !== undefined) throw new ScoregateError('give "value" or "expected_field", not both');
    return { rawScale: 'binary', score: onOutput(params, (output) => search(output, values, mode ?? 'all')) };
  },
});
