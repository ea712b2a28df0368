import * as z from 'zod';
import { canonicalJson } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, quote } from '../wording.js';
import { hasWholeNumbers, hasWholeWords } from './occurrence.js';
import { againstExpected, onOutput } from './texts.js';
import { foldCase, isOnlyTypography, plainText } from './typography.js';

const Mode = z.enum(['all', 'any', 'none']);
const Value = z.union([z.string(), z.number(), z.boolean()]);

const FOUND = { score: 1, justification: 'contains the required text' };
const CLEAR = { score: 1, justification: 'contains none of the forbidden text' };

interface Search {
  mode: z.output<typeof Mode>;
  normalize(text: string): string;
  has(text: string, value: string): boolean;
}

const hasSubstring = (text: string, value: string) => text.includes(value);

function search(spellings: string[], values: string[], { mode, normalize, has }: Search): Outcome {
  const texts = spellings.map(normalize);
  const isFound = (value: string) =>
    isOnlyTypography(value)
      ? spellings.some((text) => text.includes(value))
      : texts.some((text) => has(text, normalize(value)));
  const forbidden = mode === 'none';
  const faults = values.filter((value) => isFound(value) === forbidden);
  const [first] = faults;
  if (first === undefined || (mode === 'any' && faults.length < values.length)) return forbidden ? CLEAR : FOUND;
  const fault = forbidden ? 'contains the forbidden' : 'does not contain';
  return { score: 0, justification: `${fault} ${quote(first)}${andMore(faults.length)}` };
}

export const Contains = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Contains',
  description: 'The output contains the expected text as whole words, or the given values.',
  revision: 2,
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    value: z
      .union([Value, z.array(Value)])
      .optional()
      .describe('The text, or a list of texts, to look for in place of the expected output.'),
    mode: Mode.optional().describe('How many must occur. By default `all` of `value`, or `any` of an expected list.'),
    ignore_case: z.boolean().default(false).describe('Treat upper and lower case as equal.'),
    ...FIELD_PARAMS,
  }),
  create(params) {
    const { value, mode } = params;
    const normalize = params.ignore_case ? (text: string) => foldCase(plainText(text)) : plainText;
    if (value === undefined) {
      const how: Search = { mode: mode ?? 'any', normalize, has: hasWholeWords };
      const score = againstExpected(params, canonicalJson, (output, expected) => {
        const values = expected.map((text) => text.trim());
        return search([output], values, how);
      });
      return { rawScale: 'binary', score };
    }
    const values = [value].flat().map(String);
    if (values.length === 0 || values.some((text) => text.trim() === '')) {
      throw new ScoregateError('"value" is empty or holds blank text; give the text to look for');
    }
    if (params.expected_field !== undefined) throw new ScoregateError('give "value" or "expected_field", not both');
    const how: Search = { mode: mode ?? 'all', normalize, has: mode === 'none' ? hasSubstring : hasWholeNumbers };
    return { rawScale: 'binary', score: onOutput(params, (spellings) => search(spellings, values, how)) };
  },
});
