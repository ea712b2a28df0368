import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl } from '../support/project.js';
import { quizAnswers, quizItems, quizRunFile } from '../support/quiz.js';
import { repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const items = quizItems(100);
const summaryOf = (run) => JSON.parse(run.workspace.read('.scoregate/quiz/summary.json'));
const suite = (settings) => ({
  'scoregate.yaml': quizRunFile({ threshold: '5%' }, { regression: {}, ...settings }),
  'items.jsonl': jsonl(items),
});

describe('after an outage left 10 of 100 predictions on the base', () => {
  const answering = (answers) => ({
    results: true,
    prepare: (workspace) => workspace.write({ 'out.jsonl': jsonl(answers) }),
  });

  async function pullRequest({ right, hasEarlier }) {
    const repo = await repository(suite({ predictions: 'out.jsonl' }));
    if (hasEarlier) await runAction(repo, repo.push(), answering(quizAnswers(items)));
    await runAction(repo, repo.push({ 'notes.txt': '' }), answering(quizAnswers(items).slice(0, 10)));
    return summaryOf(await runAction(repo, repo.pull({}), answering(quizAnswers(items, right))));
  }

  test('an earlier whole report fills the gaps', async () => {
    expect(await pullRequest({ right: 82, hasEarlier: true })).toMatchObject({
      verdict: 'failed',
      comparison: {
        baseline: expect.stringContaining('the earlier commit'),
        metrics: [{ paired_count: 100, worsened_count: 18 }],
      },
    });
  });

  test('the lost pairs leave the rule undecided when there is no other report', async () => {
    expect(await pullRequest({ right: 82 })).toMatchObject({
      verdict: 'error',
      reasons: [expect.stringContaining('the baseline has no score for 90 results')],
    });
  });

  test('a change that gets everything right passes all the same', async () => {
    expect((await pullRequest({ right: 100 })).verdict).toBe('passed');
  });
});

test('retests confirm a broken check where the text is withheld', async () => {
  const checked = quizItems(12).map(({ id, input, expected }) => ({ id, input, checks: { equals: expected } }));
  const app = (broken) =>
    `export default (input) => (input === '${broken}' ? 'no idea' : input.replace('question ', 'a'));`;
  const repo = await repository({
    'scoregate.yaml': {
      name: 'quiz',
      items: 'items.jsonl',
      predict: { function: 'app.mjs', run_base: true },
      regression: { max_newly_failing: 0 },
    },
    'items.jsonl': jsonl(checked),
    'app.mjs': app(''),
  });
  const run = await runAction(repo, repo.pull({ 'app.mjs': app('question 7') }), {
    results: true,
    inputs: { 'show-text': 'false' },
  });
  expect(summaryOf(run).reasons).toEqual([
    expect.stringContaining('retests confirm q7'),
    expect.stringContaining('1 item newly fails (q7)'),
  ]);
  expect(JSON.stringify(summaryOf(run))).not.toMatch(/no idea|\ba7\b/);
});

test('a pull request that worsens only the prompt is red with nothing stored', async () => {
  const model = await fakeJudge(({ prompt }) => ({
    text: /Sloppy: question \d$/.test(prompt) ? 'wrong' : prompt.replace(/.*question /, 'a'),
  }));
  const predict = { prompt: 'prompt.md', provider: 'openai', model: 'm' };
  const repo = await repository({ ...suite({ predictions: undefined, predict }), 'prompt.md': 'Careful: {{ input }}' });
  const run = await runAction(repo, repo.pull({ 'prompt.md': 'Sloppy: {{ input }}' }), {
    results: true,
    env: model.env,
  });
  expect(summaryOf(run)).toMatchObject({
    verdict: 'failed',
    policy: { changes: [] },
    comparison: { metrics: [{ worsened_count: 10 }] },
  });
});
