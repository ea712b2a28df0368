import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editDistance } from '../../src/evaluators/text/edit-distance.js';
import { porterStem } from '../../src/evaluators/text/porter.js';
import { commonSubsequence } from '../../src/evaluators/text/subsequence.js';
import { score } from './sample.js';

const seeded = { seed: 1, numRuns: 200 };
const letters = fc.array(fc.constantFrom('a', 'b', 'c', '😀', '😁', '中'), { maxLength: 110, size: 'max' });

/** The last cell of the textbook table. */
function fillTable(a, b, edge, cell) {
  let row = Array.from({ length: b.length + 1 }, (_, column) => edge(column));
  for (const [index, token] of a.entries()) {
    const next = [edge(index + 1)];
    for (const [at, other] of b.entries()) next.push(cell(token === other, row[at], row[at + 1], next[at]));
    row = next;
  }
  return row.at(-1);
}

test('the edit distance is the textbook one, in code points', () => {
  const cell = (same, corner, above, left) => Math.min(corner + (same ? 0 : 1), above + 1, left + 1);
  const property = fc.property(letters, letters, (a, b) => {
    const edits = fillTable(a, b, (index) => index, cell);
    expect(editDistance(a.join(''), b.join(''))).toEqual({ edits, length: Math.max(a.length, b.length) });
  });
  fc.assert(property, seeded);
});

test('the common subsequence is as long as the textbook one', () => {
  const cell = (same, corner, above, left) => (same ? corner + 1 : Math.max(above, left));
  const property = fc.property(letters, letters, (a, b) => {
    expect(commonSubsequence(a, b)).toHaveLength(fillTable(a, b, () => 0, cell));
  });
  fc.assert(property, seeded);
});

test('every measure stays between 0 and 1 on any text', async () => {
  const text = fc.string({ unit: 'binary' }).map((body) => `${body}.`);
  const name = fc.constantFrom('TokenF1', 'Levenshtein', 'Rouge', 'Bleu', 'Chrf');
  const property = fc.asyncProperty(name, text, text, async (evaluator, a, b) => {
    for (const output of [a, `${b} `]) {
      expect(await score(evaluator, output, b)).toSatisfy((value) => value >= 0 && value <= 1);
    }
  });
  await fc.assert(property, seeded);
});

// The figures below are those of rouge-score, NLTK and sacrebleu 2.6.0.
const RAIN = ['The cats were dying, sadly.\nIt rained for days.', 'It rains all day.\nThe cat dies sadly.'];
const PRICE = ['It costs $1,234.50 (plus tax).', ['It costs $1,234.50, plus tax.', 'That is $1,234.50 (before tax).']];

test.each([
  ['Rouge', { variant: 'rouge1' }, RAIN, 0.352941],
  ['Rouge', { variant: 'rouge1', stem: true }, RAIN, 0.823529],
  ['Rouge', { variant: 'rouge2', stem: true }, RAIN, 0.4],
  ['Rouge', {}, RAIN, 0.235294],
  ['Rouge', { variant: 'rougeLsum' }, RAIN, 0.352941],
  ['Bleu', {}, RAIN, 0.085166],
  ['Bleu', {}, PRICE, 0.537285],
  ['Chrf', {}, RAIN, 0.412932],
  ['Chrf', {}, PRICE, 0.792667],
])('%s %j agrees with the standard tool', async (name, params, [output, expected], figure) => {
  expect(await score(name, output, expected, params)).toBeCloseTo(figure, 5);
});

test("stems are NLTK's", () => {
  const words = 'caresses ponies ties agreed hopping filing days happy relational generally hopefully geology adoption';
  const stems = 'caress poni tie agre hop file day happi relat gener hope geolog adopt';
  expect(words.split(' ').map(porterStem).join(' ')).toBe(stems);
});

test.each([
  ['Levenshtein', 'kitten', 'sitting', 4 / 7],
  ['Levenshtein', 'a😀', 'a😁', 0.5],
  ['TokenF1', 'the 14 december 1972', 'December, 1972', 0.8],
  ['TokenF1', '北京大学', '北京', 2 / 3],
  ['Rouge', '今天天气很好。', '今天天气不好', 5 / 6],
  ['Rouge', 'किताब', 'कुतुब', 0],
  ['Rouge', 'ดี', 'ดู', 0],
  ['Rouge', 'МОСКВА, город', 'москва', 2 / 3],
  ['Rouge', 'well done 👍', 'Well done!', 1],
  ['Bleu', '今天天气很', '今天天气很好', Math.exp(1 - 6 / 5)],
])('%s of %s against %s', async (name, output, expected, figure) => {
  expect(await score(name, output, expected)).toBeCloseTo(figure, 9);
});

test.each([
  ['Levenshtein', {}, 'a', 50_001, '50,001 characters against 50,001 is past the limit'],
  ['Rouge', {}, 'a ', 20_001, '20,001 words against 20,001 is past the limit'],
  ['Rouge', { variant: 'rougeLsum' }, 'a\n', 1_001, '1,001 lines against 1,001 is past the limit'],
])('%s %j refuses two long texts, but not one', async (name, params, unit, count, message) => {
  const long = unit.repeat(count);
  await expect(score(name, long, long.replaceAll('a', 'b'), params)).rejects.toThrow(message);
  expect(await score(name, long, 'b', params)).toBe(0);
  expect(await score(name, long, long, params)).toBe(1);
});
