import * as z from 'zod';
import { clip } from '../../core/values.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, QUOTE_LENGTH, quote } from '../wording.js';
import { DATE, readingsOf } from './dates.js';
import { type Readings, readFinalNumeral } from './final-number.js';
import { valueOfNumeral } from './numeral-value.js';
import { isWithin, ratioOf } from './ratio.js';
import { againstExpected, valuesText } from './texts.js';

const MATCH = { score: 1, justification: 'the number matches' };
const IN_DOUBT = {
  unscored:
    'a K, M, B or T after the number may be a scale or a unit, and the match depends on which; list each spelling that is right as an expected value, such as ["5 M", "5"]',
};
const WHOLE_DATE = new RegExp(`^(?:${DATE.source})$`);

/** One spelling for a numeral that has no value, such as a time, a date or a root. */
function spellingOf(numeral: string): string {
  const [date, another] = WHOLE_DATE.test(numeral) ? readingsOf(numeral) : [];
  if (date && !another) return date.join('-');
  return numeral
    .toLowerCase()
    .replace(/^0(?=\d:)|\.(?=m|$)|(?<=m)\.|[$€£¥₹%]/g, '') // 09:30 a.m. is 9:30 am
    .replaceAll('sqrt', '√')
    .replace(/ (?:to|and) /, '-')
    .replace(/[{(]([\d.]+|π)[})](?![{(])(?<!\}\{[\d.π]+\})/g, '$1') // √{2} is √2, but \frac{1}{2} keeps its braces
    .replace(/(?<!\d) +| +(?!\d)/g, ''); // Only a space between two digits counts
}

/** What else a numeral answers: a date gives its year, "9:30 am" gives 9:30, and "8 out of 10" gives 8. */
function lessExact(numeral: string): string | undefined {
  if (/[A-Z][a-z]{2}/.test(numeral) && WHOLE_DATE.test(numeral)) return /\d{4}/.exec(numeral)?.[0];
  return /^(.*?)(?: ?[ap]\.?m\.?$| out of )/i.exec(numeral)?.[1];
}

export const NumericMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'NumericMatch',
  description: 'The number that the output gives as its answer equals the expected one.',
  revision: 2,
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    tolerance: z.number().min(0).default(0).describe('The largest difference that still matches.'),
    relative_tolerance: z
      .number()
      .min(0)
      .default(0)
      .describe('The same as a share of the expected number: 0.01 is 1%.'),
    ...FIELD_PARAMS,
  }),
  create(params) {
    const absolute = ratioOf(String(params.tolerance));
    const relative = ratioOf(String(params.relative_tolerance));
    function matches(got: string, wanted: string): boolean {
      if (got === wanted) return true;
      const gotValue = valueOfNumeral(got);
      const wantedValue = valueOfNumeral(wanted);
      if (gotValue && wantedValue) return isWithin(gotValue, wantedValue, absolute, relative);
      const part = lessExact(got);
      return spellingOf(got) === spellingOf(wanted) || (part !== undefined && matches(part, wanted));
    }
    /** Undefined where it depends on the reading. A letter that both numbers have means the same in both. */
    function verdictOn(got: Readings, wanted: Readings): boolean | undefined {
      const asUnit = matches(got.asUnit, wanted.asUnit);
      if (got.asUnit === got.asScale && wanted.asUnit === wanted.asScale) return asUnit;
      if (asUnit === matches(got.asScale, wanted.asScale)) return asUnit;
      return got.asScale.at(-1) === wanted.asScale.at(-1) || undefined;
    }
    return {
      rawScale: 'binary',
      score: againstExpected(params, valuesText, (output, expected) => {
        const readings = expected.map(readFinalNumeral);
        const wanted = readings.filter((one) => one !== undefined);
        const [first] = wanted;
        if (first === undefined) return { unscored: `the expected output ${quote(expected[0])} holds no number` };
        const got = readings[expected.indexOf(output)] ?? readFinalNumeral(output);
        const verdicts = got ? wanted.map((one) => verdictOn(got, one)) : [];
        if (verdicts.includes(true)) return MATCH;
        if (verdicts.includes(undefined)) return IN_DOUBT;
        const wish = `expected ${clip(first.asScale, QUOTE_LENGTH)}${andMore(wanted.length)}`;
        if (got === undefined) return { unusable: `${wish}, but the output holds no number` };
        return { score: 0, justification: `${wish}, got ${clip(got.asScale, QUOTE_LENGTH)}` };
      }),
    };
  },
});
