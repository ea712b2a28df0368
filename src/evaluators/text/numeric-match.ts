import * as z from 'zod';
import { clip } from '../../core/values.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { andMore, QUOTE_LENGTH, quote } from '../wording.js';
import { decimalOf, findNumbers } from './numbers.js';
import { againstExpected, valuesText } from './texts.js';

/** An exact value, since in floating point 1.1 − 1 is more than 0.1. `under` is positive. */
interface Ratio {
  over: bigint;
  under: bigint;
}

const ZERO: Ratio = { over: 0n, under: 1n };
const MATCH = { score: 1, justification: 'the number matches' };

function ratioOf(number: RegExpExecArray): Ratio {
  const { digits, exponent } = decimalOf(number);
  const power = 10n ** BigInt(Math.abs(exponent));
  return exponent < 0 ? { over: BigInt(digits), under: power } : { over: BigInt(digits) * power, under: 1n };
}

const endOf = (number: RegExpExecArray) => number.index + number[0].length;

/** The last number, where `3/4` and `\frac{3}{4}` are one number and a date such as 1/2/2024 is three. */
function lastNumber(text: string): (Ratio & { written: string }) | undefined {
  const [last, previous] = findNumbers(text).slice(-2).reverse();
  if (last === undefined) return undefined;
  const value = ratioOf(last);
  if (previous !== undefined && value.over > 0n) {
    const before = text.slice(Math.max(0, previous.index - 8), previous.index);
    const between = text.slice(endOf(previous), last.index);
    if (between === '/' ? !before.endsWith('/') : between === '}{' && before.endsWith('frac{')) {
      const sign = /-\\.?frac\{$/.test(before) ? '-' : '';
      const { over, under } = ratioOf(previous);
      const written = `${sign}${previous[0]}/${last[0]}`;
      return { over: (sign ? -over : over) * value.under, under: under * value.over, written };
    }
  }
  return { ...value, written: text.slice(last.index, endOf(last)) };
}

const abs = (value: bigint) => (value < 0n ? -value : value);

function isWithin(got: Ratio, wanted: Ratio, absolute: Ratio, relative: Ratio): boolean {
  // The difference is gap / (got.under × wanted.under); both comparisons are cross-multiplied.
  const gap = abs(got.over * wanted.under - wanted.over * got.under);
  return (
    gap * absolute.under <= absolute.over * got.under * wanted.under ||
    gap * relative.under <= relative.over * abs(wanted.over) * got.under
  );
}

export const NumericMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'NumericMatch',
  description: 'The last number in the output equals the last number in the expected text.',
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
    const absolute = lastNumber(String(params.tolerance)) ?? ZERO;
    const relative = lastNumber(String(params.relative_tolerance)) ?? ZERO;
    return {
      rawScale: 'binary',
      score: againstExpected(params, valuesText, (output, expected) => {
        const wanted = expected.flatMap((text) => lastNumber(text) ?? []);
        const [first] = wanted;
        if (first === undefined) return { unscored: `the expected output ${quote(expected[0])} holds no number` };
        const got = lastNumber(output);
        if (got !== undefined && wanted.some((one) => isWithin(got, one, absolute, relative))) return MATCH;
        const wish = `expected ${clip(first.written, QUOTE_LENGTH)}${andMore(wanted.length)}`;
        if (got === undefined) return { unusable: `${wish}, but the output holds no number` };
        return { score: 0, justification: `${wish}, got ${clip(got.written, QUOTE_LENGTH)}` };
      }),
    };
  },
});
