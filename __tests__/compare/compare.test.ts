import { expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project, root } from '../support/project.js';
import { quiz, quizItems } from '../support/quiz.js';

const json = async (here, args) => JSON.parse((await here.cli(['compare', '--json', ...args])).stdout);

test('runs each variant once, and sets them against the first', async () => {
  const model = await fakeJudge(({ prompt, body }) => ({
    text: body.model === 'small' && /[0-6]$/.test(prompt) ? '<script>no</script>' : prompt.replace('question ', 'a'),
  }));
  const predict = { prompt: 'prompt.md', provider: 'openai', model: 'large', variants: { small: { model: 'small' } } };
  const items = quizItems(10).map(({ id, input, expected }) => ({ id, input, checks: [{ equals: expected }] }));
  const here = project({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl', predict },
    'items.jsonl': jsonl(items),
    'prompt.md': '{{ input }}',
  });

  const { code, stdout } = await here.cli(['compare'], model.env);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\(default\) +100\.0%.* 10\/10\n.*small +30\.0%.* 3\/10 +−70\.0 pts.* 7 +0 +regressed/);
  expect(stdout).toMatch(/They differ on 7 items\nq0: question 0/);
  expect(stdout).toMatch(/Latency +Input tokens +Output tokens/);
  expect(here.read('.scoregate/compare.html')).toContain('&lt;script&gt;no');
  await here.cli(['compare'], model.env);
  expect(model.requests).toHaveLength(20);
});

test('counts a missing prediction at its worst, and pairs only like metrics', async () => {
  const here = project(quiz());
  await here.cli(['run', '--out', 'whole']);
  here.write(quiz({ answers: [{ id: 'q0', output: 'a0' }] }));
  await here.cli(['run', '--out', 'gaps']);
  here.write(quiz({ metric: { evaluator: 'Contains' } }));
  await here.cli(['run', '--out', 'other']);

  const { variants, differing_items } = await json(here, ['whole', 'gaps', 'other']);
  expect(variants.map(({ scores }) => scores[0].comparison?.worsened_count)).toEqual([undefined, 9, undefined]);
  expect(differing_items).toHaveLength(9);
  const { stdout } = await here.cli(['compare', 'whole', 'gaps', 'other']);
  expect(stdout).toContain('gaps: its score leaves out 9 missing or unscored results');
  expect(stdout).toContain('other: 0 items pair with whole');
});

test('does not call it a difference that both left an item unscored', async () => {
  const here = project(quiz({ metric: { evaluator: 'NumericMatch' } }));
  await here.cli(['run', '--out', 'one']);
  expect(here.read('one/report.md')).toContain('10 results unscored');
  expect((await json(here, ['one', 'one'])).differing_items).toEqual([]);
});

test('opens folders of version 1, with repeats and checks', async () => {
  const folder = `${root}/__tests__/fixtures/report-v1/agent/report`;
  const { variants, differing_items } = await json(project(), [folder, folder]);
  expect(variants[1].scores.map(({ comparison }) => comparison.paired_count)).toEqual([14, 14, 2]);
  expect(differing_items).toEqual([]);
});

test.each([
  [[], 'add `predict.variants`'],
  [['one'], 'two or more report folders'],
  [['one', 'two'], 'one has no summary.json'],
])('compare %j is refused', async (args, message) => {
  expect(await project(quiz()).cli(['compare', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
