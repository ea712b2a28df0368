import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { PYTHON } from '../support/systems.js';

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
    expected: { word: 'hi' },
    prediction: { word: 'hi' },
    output: { word: 'hi' },
    metadata: { category: 'short' },
    params: { limit: 3 },
  });
});

test.each(['given.actual === given.wanted', '!/sorry/.test(given)'])(
  'a module that returns `%s` has not read the answer, and cannot pass it',
  async (expression) => {
    const { code, results } = await run(returning('binary', `return ${expression}`));
    expect(code).toBe(2);
    expect(results()[0].justification).toMatch(
      /read no key of its argument, which is one object with input, expected_output/,
    );
  },
);

test('what a module changes reaches no other metric', async () => {
  const { code, results } = await run(returning('binary', "given.prediction.word = 'changed'; return false"));
  expect(code).toBe(1);
  expect(results().map(({ raw_score }) => raw_score)).toEqual([0, 1]);
});

test.each([
  ['binary', "throw new Error('no luck')", 'the module failed: Error: no luck (mine.mjs:1)'],
  ['0-1', 'return 4', 'the module gave 4, not a score on its 0-1 scale'],
  ['1-5', 'return true', 'the module gave true, not a score on its 1-5 scale'],
  ['0-1', '', 'the module gave nothing, not a score on its 0-1 scale; is a `return` missing?'],
])('a %s module that does `%s` leaves the result unscored', async (scale, body, justification) => {
  const { code, results } = await run(returning(scale, body));
  expect(code).toBe(2);
  expect(results()[0]).toMatchObject({ normalized_score: null, justification });
});

test.each([
  ["export const raw_scale = 'percent'; export default () => 1;", 'make it one of binary, 0-1, 1-5'],
  ['export const score = () => 1;', 'it exports no function `default`; it exports: score'],
])('`%s` is refused', async (source, message) => {
  const { code, summary } = await run(source);
  expect(code).toBe(2);
  expect(summary.reasons.join()).toContain(message);
});

function own(evaluator, source, { rows = ROWS, metric = {}, settings = {}, args = [] } = {}) {
  const metrics = { mine: { evaluator, threshold: 3, ...metric } };
  return project({
    'scoregate.yaml': { name: 'own', items: 'items.jsonl', evaluators: { main: { metrics } }, ...settings },
    'items.jsonl': jsonl(rows),
    [evaluator.split(':')[0]]: source,
    'app.py': 'def answer(text): return text',
  }).run(args);
}

test.each([
  ['m.py:half', 'def half(prediction, context): return 0.5 if context is None else 0', 3],
  ['m.py', 'raw_scale = "1-5"\nasync def only(**given): return 4', 4],
  ['m.py', 'def helper(): pass\ndef evaluate(): return {"pass": False, "score": 1}', 1],
  ['m.ts:same', 'export const same = ({ input }: { input: string }): boolean => input === "Say hi";', 5],
  ['m.js', 'module.exports = ({ signal }) => !signal.aborted;', 5],
])('%s scores with `%s`', async (evaluator, source, score) => {
  expect((await own(evaluator, source)).results()).toMatchObject([{ normalized_score: score }]);
});

test('a Python function with other arguments is told which it may take', async () => {
  const { results } = await own('m.py', 'def evaluate(reply): return 1');
  expect(results()[0].justification).toContain('it may take input, expected_output, expected, prediction');
});

test("a Python evaluator runs with the application's interpreter", async () => {
  const settings = { predict: { function: 'app.py:answer', interpreter: `${PYTHON} -X dev` } };
  const { code } = await own('m.py', 'import sys\ndef evaluate(): return sys.flags.dev_mode', { settings });
  expect(code).toBe(0);
});

const numbered = (count) => Array.from({ length: count }, (_, id) => ({ id, input: id, output: 'a' }));

test('`concurrency` bounds the calls, and leaves the fingerprint alone', async () => {
  const source = `let running = 0;
    export default async () => {
      const now = ++running;
      await new Promise((done) => setTimeout(done, 5));
      running--;
      return now <= 2;
    };`;
  const [bounded, free] = await Promise.all(
    [{ concurrency: 2 }, {}].map((metric) => own('m.mjs', source, { rows: numbered(40), metric })),
  );
  expect(bounded.results().every(({ raw_score }) => raw_score === 1)).toBe(true);
  expect(bounded.summary.scores[0].fingerprint).toBe(free.summary.scores[0].fingerprint);
});

test('a call that hangs or exits costs one result', async () => {
  const source = 'export default ({ input }) => { while (input === 1); return input === 2 ? process.exit(0) : true; };';
  const { results } = await own('m.mjs', source, { rows: numbered(4), metric: { timeout_seconds: 0.5 } });
  expect(results().map(({ raw_score }) => raw_score)).toEqual([1, null, null, 1]);
});

test.each(['while (true);', 'export default () => { while (true); };'])('the wait limit ends `%s`', async (source) => {
  const { code, summary } = await own('m.mjs', source, { args: ['--max-wait-seconds', '1'] });
  expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('unfinished after 1 s')]]);
});
