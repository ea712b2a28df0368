import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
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

describe('under run_base, a stored baseline that lacks one prediction', () => {
  /** The application fails on the item that FAILS names, and records each call. */
  async function pullRequest({ failsOnBase, failsNow, app = '' }) {
    const log = project({ calls: '' });
    const source = (side, more) => `import fs from 'node:fs';
      export default (input) => {
        fs.appendFileSync(process.env.CALLS, '${side} ' + input + '\\n');
        if (input === process.env.FAILS) throw new Error('too long');
        ${more}
        return input.replace('question ', 'a');
      };`;
    const predict = { function: 'app.mjs', run_base: true, retries: 0, concurrency: 1 };
    const repo = await repository({
      ...suite({ predictions: undefined, predict }),
      'items.jsonl': jsonl(quizItems(12)),
      'app.mjs': source('base', ''),
    });
    const failing = (FAILS) => ({ results: true, env: { CALLS: log.path('calls'), FAILS } });
    await runAction(repo, repo.push(), failing(failsOnBase));
    await runAction(repo, repo.push({ 'notes.txt': '' }), failing(failsOnBase));
    log.write({ calls: '' });
    const run = await runAction(repo, repo.pull({ 'app.mjs': source('change', app) }), failing(failsNow));
    const downloads = run.log.match(/Artifact download completed/g).length;
    return { summary: summaryOf(run), downloads, baseCalls: log.read('calls').match(/^base .*/gm) ?? [] };
  }

  test('costs nothing more when the change lacks it too', async () => {
    expect(await pullRequest({ failsOnBase: 'question 7', failsNow: 'question 7' })).toMatchObject({
      summary: { verdict: 'passed' },
      downloads: 1,
      baseCalls: [],
    });
  });

  test('is filled by a run of that item alone when the change has it', async () => {
    const app = `if (input === 'question 7') return 'wrong';`;
    expect(await pullRequest({ failsOnBase: 'question 7', failsNow: '', app })).toMatchObject({
      summary: { reasons: [expect.stringContaining('retests confirm q7')] },
      baseCalls: ['base question 7'],
    });
  });
});

test("an earlier report fills only the repeats that the base's lacks", async () => {
  const repo = await repository({
    ...suite({ predictions: 'out.jsonl', repeats: 2, regression: { max_newly_failing: 0 } }),
    'items.jsonl': jsonl(quizItems(13)),
  });
  /** q0 is always right, and each other item has these outputs in its two repeats. */
  function answering(...outputs) {
    const rows = quizItems(13).flatMap(({ id, expected }) =>
      outputs.map((output, at) => ({
        id,
        repeat: at + 1,
        output: id === 'q0' || output === 'right' ? expected : output,
      })),
    );
    const prepare = (workspace) => workspace.write({ 'out.jsonl': jsonl(rows.filter(({ output }) => output)) });
    return { results: true, prepare };
  }
  await runAction(repo, repo.push(), answering('wrong', 'wrong'));
  await runAction(repo, repo.push({ 'notes.txt': '' }), answering('right', null));
  const { verdict, comparison } = summaryOf(await runAction(repo, repo.pull({}), answering('wrong', 'wrong')));
  expect([verdict, comparison.metrics[0].worsened_count]).toEqual(['failed', 12]);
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
