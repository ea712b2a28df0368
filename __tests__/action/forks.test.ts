import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { READ_ONLY } from '../support/fake-github.js';
import { BETTER, JUDGED, repository, runFile, WORSE } from '../support/repository.js';
import { runAction, statusesOn } from '../support/runner.js';

describe('with a read-only token', () => {
  test.each([
    ['a fork that passes', BETTER, 0, { fork: true }, {}],
    ['a fork that fails', WORSE, 1, { fork: true }, {}],
    ['Dependabot', BETTER, 0, {}, { GITHUB_ACTOR: 'dependabot[bot]' }],
  ])('%s keeps its verdict, and one message says what was not posted', async (_, changes, code, source, env) => {
    const repo = await repository();
    repo.github.permissions = READ_ONLY;
    const run = await runAction(repo, repo.pull(changes, source), { results: true, env });
    expect(run.code).toBe(code);
    expect(run.warnings).toEqual([expect.stringMatching(/statuses: write.*pull-requests: write.*mode: publish/)]);
    expect(run.summary).toContain(code === 0 ? 'gate passed' : 'gate failed');
    expect(repo.github.artifacts).toHaveLength(1);
    expect((await run.post()).stdout).not.toContain('::warning');
  });

  test("a fork's missing judge key is an error with its remedy", async () => {
    const repo = await repository(JUDGED);
    repo.github.permissions = READ_ONLY;
    const run = await runAction(repo, repo.pull(BETTER, { fork: true }));
    expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining('OPENAI_API_KEY') } });
    expect(run.summary).toContain('get no secrets');
  });
});

test('with no token, the run still writes the summary and exits with the verdict', async () => {
  const repo = await repository();
  const run = await runAction(repo, repo.pull(WORSE), { inputs: { 'github-token': '' } });
  expect(run).toMatchObject({ code: 1, warnings: [expect.stringContaining('github-token is empty')] });
  expect(run.summary).toContain('gate failed');
});

describe('publish', () => {
  async function gatedFork(changes, into = 'main') {
    const repo = await repository();
    repo.branchOff('release', { 'release.txt': '' });
    const { github } = repo;
    const writable = github.permissions;
    github.permissions = READ_ONLY;
    const pull = repo.pull(changes, { fork: true, into });
    const { run } = await runAction(repo, pull, { results: true });
    github.permissions = writable;
    const publish = (more = {}) =>
      runAction(repo, repo.completed(run), { inputs: { mode: 'publish' }, checkout: null, ...more });
    return { repo, github, pull, run, publish };
  }

  function forge({ artifacts: [artifact] }, changes) {
    const summary = JSON.parse(strFromU8(unzipSync(artifact.zip)['summary.json']));
    artifact.zip = zipSync({ 'summary.json': strToU8(JSON.stringify({ ...summary, ...changes })) });
  }

  test("posts a fork's report on the run's own head, marked as the fork's", async () => {
    const { github, pull, publish } = await gatedFork(WORSE);
    expect((await publish()).code).toBe(1);
    expect(statusesOn(github, pull.head)).toEqual(['scoregate/bot: failure']);
    expect(github.comments).toMatchObject([{ issue: 7, body: expect.stringContaining('produced by the fork') }]);
    expect(github.comments[0].body).toContain('no idea');
  });

  test('posts a result only for the base that it was measured against', async () => {
    const { repo, github, pull, publish } = await gatedFork(BETTER, 'release');
    await publish();
    repo.pull(null, { fork: true });
    await publish();
    const names = ['scoregate/bot (into release): success', 'scoregate/bot (workflow_run): success'];
    expect(statusesOn(github, pull.head)).toEqual(names);
  });

  test('posts nothing for a run that was skipped', async () => {
    const { github, run, publish } = await gatedFork(BETTER);
    run.conclusion = 'skipped';
    expect([(await publish()).code, github.statuses]).toEqual([0, []]);
  });

  test('takes no commit, command or markup from the artifact', async () => {
    const { repo, github, pull, publish } = await gatedFork(WORSE);
    forge(github, { commit: repo.push().sha, reasons: ['<img src=x>\n::error::forged'], reproduce: ['; evil'] });
    const run = await publish();
    expect(github.statuses).toMatchObject([{ sha: pull.head }]);
    expect(github.comments[0].body).not.toMatch(/evil|^<img/m);
    expect(run.errors).not.toContain('forged');
  });

  test.each([
    ["another gate's name", (github) => forge(github, { name: 'other' })],
    ['another key', (github) => forge(github, { key: 'other' })],
    ['a pass beside reasons', (github) => forge(github, { verdict: 'passed', passed: true })],
    ['another format', (github) => forge(github, { format_version: 99 })],
    ['an oversized summary', (github) => forge(github, { description: ' '.repeat(33 * 2 ** 20) })],
    ['an oversized archive', (github) => Object.assign(github.artifacts[0], { size_in_bytes: 2 ** 30 })],
    ['no zip', (github) => Object.assign(github.artifacts[0], { zip: strToU8('not a zip') })],
    ['no artifact', (github) => github.artifacts.pop()],
  ])('posts an error under its own name for %s', async (_, spoil) => {
    const { github, pull, publish } = await gatedFork(WORSE);
    spoil(github);
    expect((await publish()).code).toBe(2);
    expect(github.statuses).toMatchObject([{ sha: pull.head, context: 'scoregate/bot', state: 'error' }]);
  });

  test("is not renamed by the fork's run file, even when that is checked out", async () => {
    const { github, pull, publish } = await gatedFork({ 'scoregate.yaml': runFile().replace('bot', 'other') });
    await publish({ checkout: pull.head });
    expect(github.statuses.map(({ context }) => context)).toEqual(['scoregate/bot']);
  });

  test('comments on no pull request that has another head', async () => {
    const { repo, github, pull, publish } = await gatedFork(WORSE);
    repo.pull(BETTER, { fork: true });
    await publish();
    expect([statusesOn(github, pull.head), github.comments]).toEqual([['scoregate/bot: failure'], []]);
  });

  test("leaves a later run's verdict on the same commit", async () => {
    const { repo, github, pull, publish } = await gatedFork(WORSE);
    const options = { inputs: { 'pull-request': '7' }, checkout: pull.head, prepare: (it) => it.write(BETTER) };
    await runAction(repo, repo.dispatch(), options);
    await publish();
    expect(statusesOn(github, pull.head).at(-1)).toBe('scoregate/bot: success');
  });

  test('posts nothing for a run that posted for itself, nor for a push', async () => {
    const repo = await repository();
    for (const event of [repo.pull(BETTER), repo.push()]) {
      const { run } = await runAction(repo, event, { results: true });
      const published = await runAction(repo, repo.completed(run), { inputs: { mode: 'publish' } });
      expect(published.code).toBe(0);
      expect(published.calls.filter((id) => /create|update/.test(id))).toEqual([]);
    }
  });

  test('needs the workflow_run event', async () => {
    const repo = await repository();
    const run = await runAction(repo, repo.push(), { inputs: { mode: 'publish' } });
    expect(run).toMatchObject({ code: 2, errors: [expect.stringContaining('needs the workflow_run event')] });
  });
});
