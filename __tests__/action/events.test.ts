import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BETTER, repository, runFile, WORSE, withPredictor } from '../support/repository.js';
import { runAction, statusesOn } from '../support/runner.js';

const required = (github) => github.statuses.filter(({ context }) => context === 'scoregate/bot');

test.each(['push', 'schedule', 'dispatch'])('%s on a branch posts a status of another name', async (kind) => {
  const repo = await repository();
  const event = repo[kind]();
  expect((await runAction(repo, event)).code).toBe(0);
  const name = `scoregate/bot (${event.name})`;
  expect(statusesOn(repo.github, event.sha)).toEqual([`${name}: pending`, `${name}: success`]);
  expect(repo.github.comments).toEqual([]);
});

test('a merge queue gets the required status on its own commit', async () => {
  const repo = await repository();
  const better = repo.queue(repo.pull(BETTER));
  expect((await runAction(repo, better)).code).toBe(0);
  expect(statusesOn(repo.github, better.sha)).toEqual(['scoregate/bot: pending', 'scoregate/bot: success']);

  const worse = repo.queue(repo.pull(WORSE));
  expect((await runAction(repo, worse)).code).toBe(1);
  expect(statusesOn(repo.github, worse.sha).at(-1)).toBe('scoregate/bot: failure');
  expect(repo.github.comments).toEqual([]);
});

describe('a dispatch', () => {
  const inputs = { 'pull-request': '7' };

  test.each([
    ["on the pull request's branch", (repo, pull) => [repo.dispatch(pull), {}]],
    ['with its number and its head', (repo, pull) => [repo.dispatch(), { inputs, checkout: pull.head }]],
    ['where git cannot be run', (repo, pull) => [repo.dispatch(), { inputs, checkout: pull.sha, env: { PATH: '' } }]],
    ['with its number and its test merge', (repo, pull) => [repo.dispatch(), { inputs, checkout: pull.sha }]],
  ])('%s updates the same comment and status', async (_, rerun) => {
    const repo = await repository();
    const pull = repo.pull(BETTER);
    await runAction(repo, pull, { prepare: (workspace) => workspace.write(WORSE) });
    expect((await runAction(repo, ...rerun(repo, pull))).code).toBe(0);
    expect(statusesOn(repo.github, pull.head).slice(1)).toEqual(
      ['failure', 'pending', 'success'].map((state) => `scoregate/bot: ${state}`),
    );
    expect(repo.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('gate passed')]);
  });

  test('of a pull request that does not exist says so', async () => {
    const repo = await repository();
    const run = await runAction(repo, repo.dispatch(), { inputs });
    expect(run).toMatchObject({
      code: 2,
      outputs: { reasons: expect.stringContaining('cannot look up pull request 7') },
    });
  });
});

test.each([
  ['a dispatch of the default branch', (repo) => [repo.dispatch(), { inputs: { 'pull-request': '7' } }]],
  ['a dispatch of an earlier head', (repo, _, earlier) => [repo.dispatch(earlier), {}]],
  ['pull_request_target with its default checkout', (repo, pull) => [repo.target(pull), {}]],
  ['issue_comment with its default checkout', (repo) => [repo.commented(), {}]],
  ['pull_request with the base checked out', (repo, pull) => [pull, { checkout: repo.push().sha }]],
  ['merge_group with the base checked out', (repo, pull) => [repo.queue(pull), { checkout: repo.push().sha }]],
])('%s refuses to report on a commit that it did not evaluate', async (_, start) => {
  const repo = await repository();
  const earlier = repo.pull(BETTER);
  const pull = repo.pull(WORSE);
  const run = await runAction(repo, ...start(repo, pull, earlier));
  expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining('check out') } });
  expect(required(repo.github)).toEqual([]);
  expect(statusesOn(repo.github, pull.head)).toEqual([]);
  expect(repo.github.comments).toEqual([]);
});

test.each([
  ['pull_request', (_, pull, earlier) => [{ ...pull, sha: earlier.sha }, {}]],
  ['a dispatch', (repo, _, earlier) => [repo.dispatch(), { inputs: { 'pull-request': '7' }, checkout: earlier.sha }]],
])('%s with a stale test merge posts the remedy on the head, and nothing on the merge', async (_, start) => {
  const repo = await repository();
  const earlier = repo.pull(BETTER);
  const pull = repo.pull(WORSE);
  expect((await runAction(repo, ...start(repo, pull, earlier))).code).toBe(2);
  expect(statusesOn(repo.github, pull.head)).toEqual(['scoregate/bot: pending', 'scoregate/bot: error']);
  expect(repo.github.statuses.at(-1).description).toContain('push a commit');
  expect(statusesOn(repo.github, earlier.sha)).toEqual([]);
});

test('a test merge whose pull request is not found gets no status', async () => {
  const repo = await repository();
  const earlier = repo.pull(BETTER);
  repo.pull(WORSE);
  await runAction(repo, repo.dispatch(), { checkout: earlier.sha });
  expect(repo.github.statuses).toEqual([]);
});

test('a commit made by an earlier step still counts as the pull request', async () => {
  const repo = await repository();
  const pull = repo.pull(BETTER);
  const run = await runAction(repo, pull, { prepare: (workspace) => workspace.commit({ 'formatted.txt': '' }) });
  expect(run.code).toBe(0);
  expect(statusesOn(repo.github, pull.head).at(-1)).toBe('scoregate/bot: success');
});

describe("a fork's code", () => {
  const finished = (pull) => ({ head_sha: pull.head, head_repository: { full_name: pull.source } });

  test.each([
    ['pull_request_target', (repo, pull) => [repo.target(pull), {}]],
    ['issue_comment', (repo) => [repo.commented(), {}]],
    ['workflow_run', (repo, pull) => [repo.completed(finished(pull)), {}]],
    ['a dispatch with its number', (repo) => [repo.dispatch(), { 'pull-request': '7' }]],
    ['a dispatch without its number', (repo) => [repo.dispatch(), {}]],
  ])('does not run on %s', async (_, start) => {
    const repo = await repository(withPredictor());
    const pull = repo.pull({}, { fork: true });
    const [event, inputs] = start(repo, pull);
    const run = await runAction(repo, event, { inputs, checkout: pull.head });
    expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining("fork's code") } });
    expect(existsSync(run.workspace.path('started'))).toBe(false);
  });

  test.each([
    ['prompt: prompt.md, provider: openai, model: a-model'],
    ['function: "app.mjs:answer"'],
    ['http: { url: "http://127.0.0.1:9/" }'],
  ])('does not run there as `%s` either', async (predict) => {
    const repo = await repository({ 'prompt.md': '{{ input }}', 'app.mjs': 'export const answer = () => "";' });
    const gate = runFile().replace(/predictions: .*/, `predict: { ${predict} }`);
    const pull = repo.pull({ 'scoregate.yaml': gate }, { fork: true });
    const run = await runAction(repo, repo.target(pull), { checkout: pull.head });
    expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining("fork's code") } });
  });

  test('is not imported as an evaluator there either', async () => {
    const repo = await repository();
    const pull = repo.pull(
      {
        'scoregate.yaml': runFile('80%', '      own: { evaluator: ./own.mjs }'),
        'own.mjs': "import fs from 'node:fs'; fs.writeFileSync('started', '');",
      },
      { fork: true },
    );
    const run = await runAction(repo, repo.target(pull), { checkout: pull.head });
    expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining("fork's code") } });
    expect(existsSync(run.workspace.path('started'))).toBe(false);
  });

  test('runs on pull_request, and a branch of the repository runs anywhere', async () => {
    const repo = await repository(withPredictor());
    expect((await runAction(repo, repo.pull({}, { fork: true }))).code).toBe(0);
    const own = repo.pull({});
    expect((await runAction(repo, repo.target(own), { checkout: own.head })).code).toBe(0);
  });
});
