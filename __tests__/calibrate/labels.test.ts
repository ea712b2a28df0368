import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl } from '../support/project.js';
import { cells, labelled, metrics, precomputed, scored } from './suite.js';

const graded = metrics({ grade: precomputed('1-5', { threshold: 4 }) });

test('labels are read as people type them, and a blank cell is none', async () => {
  const good = ['Yes', ' y ', 'PASS', 'passed', 'TRUE', '1', '1.0'].map((label) => `5;${label}`);
  const bad = ['no', 'N', 'Fail', 'failed', 'False', '0', '0,0'].map((label) => `1;${label}`);
  const csv = `\uFEFFoutput;Human ;id\r\n${[...good, ...bad, '3;', '3;  '].map((row, id) => `${row};${id}\r\n`).join('')}`;
  const { result } = await labelled([], { ...graded, items: 'items.csv' }, { 'items.csv': csv }).calibrate();
  expect(result).toMatchObject({ labelled_count: 14, kappa: 1, ...cells(7, 7, 0, 0) });
});

test.each([
  [['yes', 'maybe'], /items.jsonl:2: the label "maybe" cannot be read; write yes or no/],
  [[5, 6], /items.jsonl:2: the label "6" cannot be read/],
  [[1, 0, 3], /items.jsonl:3: the label "3" is not of the same kind as "0" at items.jsonl:2/],
  [[null, ''], /no item has a label in "human"; add that column to items.jsonl/],
])('the labels %j are refused', async (labels, message) => {
  const { code, stderr } = await labelled(scored(...labels.map((label) => [5, label])), graded).calibrate();
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test.each([
  ['1-5', { threshold: 3 }, cells(3, 2, 0, 0)],
  ['1-5', { threshold: 2, direction: 'lower_is_better' }, cells(2, 3, 0, 0)],
  ['0-1', { threshold: '50%' }, cells(2, 2, 1, 0)],
])('ratings pass at the threshold of a 1-5 metric, else at 4: %s %j', async (scale, goal, expected) => {
  const rows = scored(...[1, 2, 3, 4, 5].map((rating) => [scale === '1-5' ? rating : (rating - 1) / 4, rating]));
  expect((await labelled(rows, metrics({ grade: precomputed(scale, goal) })).calibrate()).result).toMatchObject(
    expected,
  );
});

/** Reports all that it is given. */
const SPY = `export const raw_scale = 'binary';
export default (sample) => ({ score: 0, justification: JSON.stringify(sample) });`;
const row = { input: 'question', output: 'answer' };
const withFields = (fields) => ({ items: { path: 'items.jsonl', fields } });

test.each([
  ['a column', 'human', { ...row, human: 'passed' }],
  ['the metadata', 'human', { ...row, metadata: { human: 'passed', topic: 'a' } }],
  ['metadata written as text', 'human', { ...row, metadata: '{"human": "passed"}' }],
  ['both', 'human', { ...row, human: 'passed', metadata: { human: 'passed' } }],
  ['a column named like the expected output', 'ground_truth', { ...row, ground_truth: 'passed' }],
  ['a column named like the context', 'context', { ...row, Context: 'passed' }],
  ['the output', 'output.review.ok', { ...row, output: { text: 'answer', review: { ok: 'passed' } } }],
  ['the input', 'input.ok', { ...row, input: { text: 'question', ok: 'passed' } }],
  ['a mapped column', 'human', { ...row, human: 'passed' }, withFields({ expected_output: 'human' })],
  ['a built input', 'human', { ...row, human: 'passed' }, withFields({ input: { a: 'input', b: 'human' } })],
  ['built metadata', 'ok', { ...row, human: 'passed' }, withFields({ metadata: { ok: 'human' } })],
  ['a grouping column', 'human', { ...row, human: 'passed' }, { aggregate_by: ['human'] }],
  [
    'a predictions file of columns',
    'human',
    { input: 'question' },
    { predictions: 'out.jsonl' },
    { 'out.jsonl': jsonl([{ id: 'q1', text: 'answer', human: 'passed' }]) },
  ],
])('a label in %s reaches neither the judge nor a module', async (_, column, item, settings = {}, files = {}) => {
  const { env, requests } = await fakeJudge();
  const judged = { evaluator: 'inline', threshold: 4, evaluator_params: { criteria: 'Helpful.' } };
  const app = labelled(
    [item],
    { judge: { provider: 'openai', model: 'm' }, ...metrics({ judged, spy: { evaluator: 'spy.mjs' } }), ...settings },
    { 'spy.mjs': SPY, ...files },
  );
  const [byJudge, bySpy] = await Promise.all(
    ['judged', 'spy'].map((metric) => app.calibrate(['--labels', column, '--metric', metric], env)),
  );
  expect(byJudge.result).toMatchObject(cells(1, 0, 0, 0));
  for (const seen of [requests[0].prompt, bySpy.result.disagreements[0].justification]) {
    expect(seen).toMatch(/question.*answer|answer.*question/s);
    expect(seen).not.toMatch(/passed|human/);
  }
});

test('a label beside a prediction is for that repeat, counted from 0 or 1', async () => {
  const predictions = [
    { id: 'q1', repeat: 0, output: 5, human: 'yes' },
    { id: 'q1', repeat: 1, output: 5, human: 'no' },
    { id: 'q1', repeat: 2, output: 1 },
  ];
  const app = labelled([{}], { ...graded, predictions: 'out.jsonl' }, { 'out.jsonl': jsonl(predictions) });
  const { result } = await app.calibrate();
  expect(result).toMatchObject({ ...cells(1, 0, 1, 0), disagreements: [{ repeat: 2, file: 'out.jsonl', line: 2 }] });
});

test("a label on an item is for the mean of its repeats, and may not contradict its prediction's", async () => {
  const predictions = (more) => jsonl([5, 2].map((output, repeat) => ({ id: 'q1', repeat, output, ...more })));
  const app = labelled([{ human: 'yes' }], { ...graded, predictions: 'out.jsonl' }, { 'out.jsonl': predictions() });
  expect((await app.calibrate()).result).toMatchObject({
    labelled_count: 1,
    disagreements: [{ repeat: null, score: 3.5 }],
  });

  app.write({ 'out.jsonl': predictions({ human: 'no' }) });
  expect((await app.calibrate()).stderr).toContain('items.jsonl:1: the label "yes" contradicts "no" at out.jsonl:1');
});

test('under `predict` only saved outputs are scored, and the application never runs', async () => {
  const settings = { ...graded, predict: { command: 'echo > ran' } };
  const app = labelled([{ input: 'a', human: 'yes' }], settings, { 'old.jsonl': jsonl([{ id: 'q1', output: 5 }]) });
  expect((await app.calibrate()).stderr).toMatch(
    /items.jsonl: labels need the outputs that people read.*--predictions/,
  );
  expect((await app.calibrate(['--predictions', 'old.jsonl'])).result).toMatchObject(cells(1, 0, 0, 0));

  app.write({ 'items.jsonl': jsonl([{ input: 'a', output: 1, human: 'yes' }]) });
  expect((await app.calibrate()).result).toMatchObject(cells(0, 0, 0, 1));
  expect(existsSync(app.path('ran'))).toBe(false);
});
