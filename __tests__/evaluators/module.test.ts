import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';

const ROWS = [{ id: 'a', input: 'Say hi', expected: { word: 'hi' }, output: { word: 'hi' }, category: 'short' }];

function run(source, evaluator_params = {}) {
  const metrics = {
    mine: { evaluator: 'evals/mine.mjs', threshold: 3, evaluator_params },
    same: { evaluator: 'JsonMatch' },
  };
  return project({
    'scoregate.yaml': { name: 'own', items: 'items.jsonl', evaluators: { main: { metrics } } },
    'items.jsonl': jsonl(ROWS),
    'evals/mine.mjs': source,
  }).run();
}

const returning = (scale, body) => `export const raw_scale = '${scale}'; export default async (given) => { ${body} };`;

test('a module is given the values and its params, and may be asynchronous', async () => {
  const { code, results } = await run(
    returning('0-1', 'return { score: 0.75, justification: JSON.stringify(given) }'),
    {
      limit: 3,
    },
  );
  const [mine] = results();
  expect(code).toBe(0);
  expect(mine).toMatchObject({ raw_score: 0.75, raw_scale: '0-1', normalized_score: 4 });
  expect(JSON.parse(mine.justification)).toMatchObject({
    input: 'Say hi',
    expected_output: { word: 'hi' },
    prediction: { word: 'hi' },
    metadata: { category: 'short' },
    params: { limit: 3 },
  });
});

test('what a module changes reaches no other metric', async () => {
  const { code, results } = await run(returning('binary', "given.prediction.word = 'changed'; return false"));
  expect(code).toBe(1);
  expect(results().map(({ raw_score }) => raw_score)).toEqual([0, 1]);
});

test.each([
  ['binary', "throw new Error('no luck')", 'the module threw: no luck'],
  ['0-1', 'return 4', 'the module gave 4, not a score on its 0-1 scale'],
  ['1-5', 'return true', 'the module gave true, not a score on its 1-5 scale'],
  ['0-1', '', 'the module gave nothing, not a score on its 0-1 scale'],
])('a %s module that does `%s` leaves the result unscored', async (scale, body, justification) => {
  const { code, results } = await run(returning(scale, body));
  expect(code).toBe(2);
  expect(results()[0]).toMatchObject({ normalized_score: null, justification });
});

test.each([
  ['export default () => 1;', 'must export raw_scale as one of binary, 0-1, 1-5'],
  ["export const raw_scale = 'binary'; export const score = () => 1;", 'must export a default function'],
])('`%s` is refused with the right form', async (source, message) => {
  const { code, summary } = await run(source);
  expect(code).toBe(2);
  expect(summary.reasons.join()).toContain(`${message}, as in: export const raw_scale`);
});
