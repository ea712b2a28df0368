import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findNumerals, NUMERAL } from '../../src/evaluators/text/numerals.js';

const PIECES =
  String.raw`1|25|2024|.5|.|,|-|- |= |$|(|(-|)|[|]|【|】|{|}|^|^x|_|π|√|sqrt|\frac{a}{b}|https://|a.b/c|[source |Q|September|September.|September., |Sept. |negative |negative $|is minus |between | and | or | million|:|/| pm|[1]: A`
    .split('|')
    .concat(' ', '\n', 'and so it goes on for a while ');

test('skipping ahead finds the numerals that a scan of the whole text finds', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: 'max' }).map((parts) => parts.join(''));
  const isSame = (text) => {
    const whole = [...text.matchAll(new RegExp(NUMERAL))].filter((match) => match[1]);
    const found = findNumerals(text).map(({ written, start }) => [written, start]);
    expect(found).toEqual(whole.map((match) => [match[1], match.index]));
  };
  fc.assert(fc.property(texts, isSame), { seed: 1, numRuns: 10_000, examples: [['long ago, in September., 2024']] });
});
