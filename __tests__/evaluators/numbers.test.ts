import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindOf, outcome, score, scoreWire } from './sample.js';

describe('NumericMatch', () => {
  test.each([
    ['It costs $1,234.50.', 1234.5],
    ['x = -3', -3],
    ['A: 18.', 18],
    ['**1e3**', 1000],
    ['2.5E-3', 0.0025],
    ['−7 °C', -7],
    ['a loss of -$40', -40],
    ['$-40', -40],
    ['10-12', 12],
    ['10–12', 12],
    ['5%-10%', 10],
    ['COVID-19', 19],
    ['- 4 apples', 4],
    ['about .5', 0.5],
    ['so...5', 5],
    ['1,2,3', 3],
    ['1,2345', 2345],
    ['₹12,34,567', 1234567],
    ['\\boxed{1{,}000}', 1000],
    ['18 m²', 18],
    ['答案是-１８。', -18],
    ['٤٢', 42],
    ['007', 7],
    ['-0.0', 0],
    ['3/4', 0.75],
    ['$-\\frac{1}{2}$', -0.5],
    ['1/2/2024', 2024],
    [1e21, '1,000,000,000,000,000,000,000'],
  ])('reads %j as %s', async (output, expected) => {
    expect(await score('NumericMatch', output, expected)).toBe(1);
  });

  test.each([
    ['3', '-3', {}, 0],
    ['3/2', '1/2', {}, 0],
    ['9007199254740993', '9007199254740992', {}, 0],
    ['1.1', '1', { tolerance: 0.1 }, 1],
    ['1.1000000000000001', '1', { tolerance: 0.1 }, 0],
    ['1.0000001', '1', { tolerance: 1e-7 }, 1],
    ['-107', '-100', { relative_tolerance: 0.07 }, 1],
    ['107.01', '100', { relative_tolerance: 0.07, tolerance: 1 }, 0],
    ['0.333', '1/3', { tolerance: 0.001 }, 1],
    ['4', ['three', 3, 4], {}, 1],
    ['no idea', '4', {}, 'unusable'],
    ['4', 'four', {}, 'unscored'],
  ])('%j against %j with %j is %s', async (output, expected, params, result) => {
    expect(await score('NumericMatch', output, expected, params)).toBe(result);
  });

  test('says both numbers', async () => {
    expect((await outcome('NumericMatch', '13 * 2 = 26', 'A: 18')).justification).toBe('expected 18, got 26');
  });

  test('tells any integer from the next, however it is grouped', async () => {
    const property = fc.asyncProperty(fc.bigInt(), async (value) => {
      const output = `So it is ${value.toLocaleString('en-US')}.`;
      expect(await score('NumericMatch', output, `${value}`)).toBe(1);
      expect(await score('NumericMatch', output, `${value + 1n}`)).toBe(0);
    });
    await fc.assert(property, { seed: 1 });
  });
});

test.each([
  [4, '1-5', 4],
  [' 4.5 ', '1-5', 4.5],
  [0, '0-1', 0],
  [true, 'binary', 1],
  ['FALSE', 'binary', 0],
  ['', '0-1', 'unscored'],
  [' ', 'binary', 'unscored'],
  [null, '0-1', 'unscored'],
  [[], '0-1', 'unscored'],
  ['NaN', '0-1', 'unscored'],
  ['0x1', '0-1', 'unscored'],
  [0, '1-5', 'unscored'],
  [true, '1-5', 'unscored'],
  [0.5, 'binary', 'unscored'],
])('Precomputed reads %j on the %s scale as %s', async (rating, raw_scale, result) => {
  const sample = { prediction: { _value: 'text', rating } };
  expect(kindOf(await scoreWire('Precomputed', { prediction_field: 'rating', raw_scale }, sample))).toBe(result);
});
