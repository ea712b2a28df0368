import * as z from 'zod';
import { canonicalJson } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, quote } from '../wording.js';
import { hasWholeNumbers, hasWholeWords } from './occurrence.js';
import { SCALE_OR_UNIT } from './scales.js';
import { againstExpected, onOutput } from './texts.js';
import { foldCase, isOnlyTypography, plainText } from './typography.js';

const Mode = z.enum(['all', 'any', 'none']);
const Value = z.union([z.string(), z.number(), z.boolean()]);

const FOUND = { score: 1, justification: 'contains the required text' };
const CLEAR = { score: 1, justification: 'contains none of the forbidden text' };
const IN_DOUBT = {
  unscored:
    'the number is found only before a K, M, B or T, which may be a scale or a unit; if it is right, look for the letter too, as in "5 M"',
};
const BEFORE_LETTER = new RegExp(String.raw`(?<=\d)(?=\s?${SCALE_OR_UNIT})`, 'g');

interface Search {
  mode: z.output<typeof Mode>;
  normalize(text: string): string;
  has(text: string, value: string): boolean;
}

const hasSubstring = (text: string, value: string) => text.includes(value);

function searchAsWritten(spellings: string[], values: string[], { mode, normalize, has }: Search): Outcome {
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

/** Whether "5" is in "5 M" depends on what the letter means, so a pass must also hold with the letter as a scale. */
function search(spellings: string[], values: string[], how: Search): Outcome {
  const outcome = searchAsWritten(spellings, values, how);
  if (outcome !== FOUND || !values.some((value) => /\d$/.test(value))) return outcome;
  const asScale = (text: string) => text.replace(BEFORE_LETTER, ' million');
  return searchAsWritten(spellings.map(asScale), values.map(asScale), how) === FOUND ? FOUND : IN_DOUBT;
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
