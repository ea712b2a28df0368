import { expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
import { startService } from '../support/service.js';

const JUDGE = { provider: 'openai', model: 'large' };
const tone = (more = {}) => ({ evaluator: 'inline', threshold: 4, evaluator_params: { criteria: 'Polite.' }, ...more });
const files = (metrics, more = { judge: JUDGE }) => ({
  'scoregate.yaml': { name: 'bot', items: 'items.jsonl', evaluators: { default: { metrics } }, ...more },
  'items.jsonl': jsonl([{ id: 1, input: 'Hello', expected: 'hi there', output: 'hi there' }]),
});

test('a metric or a check overrides the judge key by key, and the usage is summed', async () => {
  const judge = await fakeJudge();
  const checks = [
    { rubric: 'Answers {{ input }}', judge: { params: { seed: 1 } } },
    { similar: '{{ expected }}', threshold: 0.9 },
    { similar: 'hi', threshold: 0.3, judge: { model: 'embedder' } },
  ];
  const suite = project(files({ a: tone(), b: tone({ judge: { model: 'small' } }) }, { judge: JUDGE, checks }));
  const { code, summary } = await suite.run([], judge.env);
  expect(code).toBe(0);
  const asked = judge.requests.map(({ body, prompt }) => [body.model, body.seed, prompt.includes('Answers Hello')]);
  expect(asked.sort()).toEqual([
    ['embedder', undefined, false],
    ['large', undefined, false],
    ['large', 1, true],
    ['small', undefined, false],
    ['text-embedding-3-small', undefined, false],
  ]);
  expect(summary.judge_usage.calls).toBe(5);
});

test('the fingerprint follows the judge in force, wherever it is written', async () => {
  const judge = await fakeJudge();
  const metrics = {
    plain: tone(),
    same: tone({ judge: { model: 'large', params: {}, max_concurrency: 2 } }),
    model: tone({ judge: { model: 'small' } }),
    params: tone({ judge: { params: { seed: 1 } } }),
  };
  const { summary } = await project(files(metrics)).run([], judge.env);
  const [plain, same, model, params] = Object.keys(metrics).map(
    (name) => summary.scores.find(({ metric_name }) => metric_name === name).fingerprint,
  );
  // As in stored reports of version 1.
  expect(plain).toBe('483ddf8f19561e44');
  expect([same === plain, new Set([plain, model, params]).size]).toEqual([true, 3]);
});

test.each([
  ["a metric's judge", files({ a: tone() }), files({ a: tone({ judge: { model: 'small' } }) }), 1],
  ['its cap on calls', files({ a: tone() }), files({ a: tone({ judge: { max_concurrency: 1 } }) }), 0],
  [
    'the params that it inherits',
    files({ a: tone({ judge: JUDGE }) }, {}),
    files({ a: tone({ judge: JUDGE }) }, { judge: { ...JUDGE, params: { seed: 1 } } }),
    1,
  ],
])('a change of %s makes the right number of changes to the bar', async (_, before, after, count) => {
  const repo = project(before);
  const base = repo.commit();
  repo.write(after);
  const { summary } = await repo.run(['--base', base], (await fakeJudge()).env);
  expect(summary.policy.changes).toHaveLength(count);
});

test('a setting that would do nothing is refused', async () => {
  const metrics = { a: { evaluator: 'ExactMatch', judge: JUDGE }, b: tone({ concurrency: 2 }) };
  const { code, stderr } = await project(files(metrics)).cli(['validate']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/ExactMatch calls no judge.*a judge has `max_concurrency`/s);
});

test('a service grades with its own judge, and a metric that names one is graded here', async () => {
  const judge = await fakeJudge();
  const suite = project(files({ a: tone(), b: tone({ judge: { model: 'small' } }) }));
  const { url } = await startService(suite, ['--judge-provider', 'openai', '--judge-model', 'theirs'], judge.env);
  expect((await suite.run(['--service-url', url], judge.env)).code).toBe(0);
  expect(judge.requests.map(({ body }) => body.model).sort()).toEqual(['small', 'theirs']);
});
