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

describe('when only an earlier commit has a report', () => {
  const checked = (count, more = []) =>
    jsonl(
      quizItems(count).map(({ id, input, expected }) => ({ id, input, checks: [{ contains: expected }, ...more] })),
    );
  const app = (broken, suffix = '') => ({
    'app.mjs': `export default (input) => ${broken}.test(input) ? 'no' : input.replace('question ', 'a') + '${suffix}';`,
  });

  async function pullRequest({ onBase, change, predict }) {
    const settings = { name: 'quiz', items: 'items.jsonl', quality_gate: { min_pass_rate: '0%' }, regression: {} };
    const repo = await repository({
      'scoregate.yaml': { ...settings, predict: { function: 'app.mjs', ...predict } },
      'items.jsonl': checked(10),
      ...app(/^$/),
    });
    await runAction(repo, repo.push(), { results: true });
    repo.push(onBase);
    return summaryOf(await runAction(repo, repo.pull(change), { results: true }));
  }

  test('a base that can be run is, so that what it broke is not held against the change', async () => {
    expect(await pullRequest({ onBase: app(/3/), change: {}, predict: { run_base: true } })).toMatchObject({
      verdict: 'passed',
      comparison: { baseline: expect.stringContaining('a run of the function') },
    });
  });

  test('the report says that the base may be at fault', async () => {
    expect((await pullRequest({ onBase: app(/3/), change: {} })).notices).toEqual([
      expect.stringContaining('may fail there too'),
    ]);
  });

  test.each([
    ['items', checked(12), app(/1\d/), 'q10, q11'],
    ['checks', checked(10, [{ not_contains: 'sorry' }]), app(/^$/, ' sorry'), 'q0, q1'],
  ])('breaking %s that the base added since is an error that can be accepted', async (_, rows, change, ids) => {
    expect(await pullRequest({ onBase: { 'items.jsonl': rows }, change })).toMatchObject({
      verdict: 'error',
      reasons: [expect.stringContaining(`regression cannot be checked for ${ids}`)],
      policy: { digest: expect.any(String) },
    });
  });

  test("the base's new items may pass, and the change's own items and checks may fail", async () => {
    const change = { 'items.jsonl': checked(13, [{ contains: 'please' }]), ...app(/12/) };
    expect((await pullRequest({ onBase: { 'items.jsonl': checked(12) }, change })).verdict).toBe('passed');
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
  expect(summaryOf(run).comparison.retests).toMatchObject([{ item_id: 'q7', metric_name: 'checks' }]);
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
