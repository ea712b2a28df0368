import { expect, test } from 'vitest';
import { kindOf, score, scoreWire } from './sample.js';

test.each([
  [{ measure: 'precision' }, 2 / 5],
  [{ measure: 'precision', k: 2 }, 1 / 2],
  [{ measure: 'precision', k: 10 }, 2 / 10],
  [{ measure: 'recall' }, 2 / 3],
  [{ measure: 'recall', k: 3 }, 1 / 3],
  [{ measure: 'mrr' }, 1 / 2],
  [{ measure: 'mrr', k: 1 }, 0],
  [{ measure: 'ndcg' }, (1 / Math.log2(3) + 1 / Math.log2(5)) / (1 + 1 / Math.log2(3) + 1 / 2)],
  [{ measure: 'ndcg', k: 2 }, 1 / Math.log2(3) / (1 + 1 / Math.log2(3))],
])('%j counts a repeated document once', async (params, figure) => {
  expect(await score('Retrieval', ['x', 'a', 'a', 'b', 'y'], ['a', 'b', 'c'], params)).toBeCloseTo(figure, 12);
});

test('weighs graded documents', async () => {
  const figure = (1 + 3 / Math.log2(3)) / (3 + 1 / Math.log2(3));
  expect(await score('Retrieval', ['b', 'a', 'c'], { a: 3, b: 1, c: 0 }, { measure: 'ndcg' })).toBeCloseTo(figure, 12);
});

test.each([
  [[{ id: 7, text: 'seven' }], '["7"]', 1],
  ['["a"]', 'a', 1],
  [[], ['a'], 'unusable'],
  ['prose', ['a'], 'unusable'],
  [['a'], [], 'unscored'],
  [['a'], { a: 'high' }, 'unscored'],
])('scores %j against %j as %s', async (ranking, relevant, result) => {
  expect(await score('Retrieval', ranking, relevant)).toBe(result);
});

test("ranks what the prediction retrieved, never the item's own context", async () => {
  const sample = { input: { context: ['a'] }, expected_output: { _value: ['a'] } };
  const of = async (prediction) => kindOf(await scoreWire('Retrieval', {}, { ...sample, prediction }));
  expect(await of({ _value: 'text', retrieval_context: ['a'] })).toBe(1);
  expect(await of({ _value: 'text', retrieval_context: ['b'], context: ['a'] })).toBe(0);
  expect(await of({ _value: 'text' })).toBe('unusable');
});

test('reads a ranking that a model wrote after its reasoning', async () => {
  expect(await score('Retrieval', '<think>Not ["b"].</think>["a"]', ['a'])).toBe(1);
});
