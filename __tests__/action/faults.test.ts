import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { rateLimitSeconds } from '../../src/github/retry.js';
import { fakeJudge } from '../support/fake-judge.js';
import { listen } from '../support/fake-service.js';
import { BETTER, JUDGED, repository, runFile, WORSE, withPredictor } from '../support/repository.js';
import { runAction, startAction, statusesOn, until } from '../support/runner.js';
import { testWith } from '../support/systems.js';

const states = (github) => github.statuses.map(({ state }) => state);

describe('rate limits', () => {
  test.each([403, 429])('a %i with Retry-After is waited out', async (status) => {
    const repo = await repository();
    const fault = { status, headers: { 'retry-after': '1' }, times: 1 };
    repo.github.fail('issues/create-comment', fault);
    repo.github.fail('repos/create-commit-status', fault);
    const run = await runAction(repo, repo.pull(WORSE));
    expect(run.log.match(/trying again in 1 s/g)).toHaveLength(2);
    expect([repo.github.comments.length, states(repo.github)]).toEqual([1, ['pending', 'failure']]);
  });

  test('a limit that lasts an hour is not waited for, and changes no verdict', async () => {
    const repo = await repository();
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.round(Date.now() / 1000) + 3600 };
    repo.github.fail('issues/list-comments', { status: 403, headers, message: 'API rate limit exceeded' });
    const run = await runAction(repo, repo.pull(BETTER));
    expect(run).toMatchObject({ code: 0, warnings: [expect.stringContaining('rate limit exceeded')] });
  });

  test.each([
    [403, 'You have exceeded a secondary rate limit', 60],
    [429, 'Too Many Requests', 60],
    [403, 'Resource not accessible by integration', null],
  ])('%i "%s" with no header means a wait of %s', (status, message, seconds) => {
    expect(rateLimitSeconds(Object.assign(new Error(message), { status }))).toBe(seconds);
  });
});

test('a status that an outage kept out is posted by the post step, with the real verdict', async () => {
  const repo = await repository();
  repo.github.fail('repos/create-commit-status', { status: 503 });
  const run = await runAction(repo, repo.pull(BETTER));
  expect(run).toMatchObject({ code: 0, warnings: [expect.stringContaining('could not post the status (HTTP 503')] });
  repo.github.clearFaults();
  await run.post();
  expect(states(repo.github)).toEqual(['success']);
});

test('GitHub Enterprise Server is reached at its own addresses, and asked for no artifact', async () => {
  const repo = await repository(withPredictor(), { apiPath: '/api/v3' });
  const run = await runAction(repo, repo.pull({}), { results: true, env: { GITHUB_SERVER_URL: 'https://git.test' } });
  expect(run).toMatchObject({ code: 0, warnings: [] });
  expect(repo.github.statuses[1].target_url).toBe(`https://git.test/o/r/actions/runs/${run.run.id}`);
  expect(repo.github.comments[0].body).not.toContain('github.com');
  expect(run.calls.filter((id) => id.startsWith('actions/'))).toEqual([]);
  expect(repo.github.artifacts).toEqual([]);
});

test('GitHub is reached through a proxy', async () => {
  const repo = await repository();
  const tunnels = new Set();
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.add(request.url);
    const upstream = connect(Number(new URL(repo.github.url).port), '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy());
    client.pipe(upstream).pipe(client);
  });
  const env = { http_proxy: await listen(proxy), GITHUB_API_URL: 'http://api.localhost:81' };
  await runAction(repo, repo.pull(WORSE), { env });
  expect([...tunnels]).toEqual(['api.localhost:81']);
  expect(states(repo.github)).toEqual(['pending', 'failure']);
});

describe('no status stays pending', () => {
  const HELD = withPredictor("while (fs.existsSync('hold')) await new Promise((go) => setTimeout(go, 20)); ");
  const release = ({ workspace }) => workspace.write({ hold: null });

  /** A run whose predictor has started and waits to be released. */
  async function held(repo, event, options = {}) {
    const started = startAction(repo, event, { ...options, prepare: (workspace) => workspace.write({ hold: '' }) });
    await until(() => existsSync(started.workspace.path('started')));
    return started;
  }

  async function crash(started) {
    started.child.kill('SIGKILL');
    release(started);
    await started.done;
  }

  testWith.signals.each(['SIGINT', 'SIGTERM'])('after %s', async (signal) => {
    const repo = await repository(HELD);
    const started = await held(repo, repo.pull({}));
    started.child.kill(signal);
    expect(await started.done).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining('cancelled') } });
    await started.post();
    expect(states(repo.github)).toEqual(['pending', 'error']);
  });

  test('after a crash', async () => {
    const repo = await repository(HELD);
    const started = await held(repo, repo.pull({}));
    await crash(started);
    expect((await started.post()).code).toBe(0);
    expect(states(repo.github)).toEqual(['pending', 'error']);
  });

  test('nor does a check run', async () => {
    const repo = await repository(HELD);
    repo.github.permissions.checks = 'write';
    const started = await held(repo, repo.pull({}), { inputs: { status: 'check-run' } });
    await crash(started);
    await started.post();
    expect(repo.github.checkRuns).toMatchObject([{ status: 'completed', conclusion: 'failure' }]);
  });

  test('after an evaluator module ends the process with a success', async () => {
    const source = runFile('80%', '      own: { evaluator: ./own.mjs }');
    const repo = await repository({ 'scoregate.yaml': source, 'own.mjs': 'process.exit(0);' });
    const run = await runAction(repo, repo.push());
    await run.post();
    expect([run.code, states(repo.github)]).toEqual([2, ['pending', 'error']]);
  });

  test("and the clean-up leaves a newer run's status", async () => {
    const repo = await repository(HELD);
    const pull = repo.pull({});
    const older = await held(repo, pull);
    await crash(older);
    await runAction(repo, pull);
    await older.post();
    expect(statusesOn(repo.github, pull.head).at(-1)).toBe('scoregate/bot: success');
  });

  test('and a slow run leaves the status and comment of a later run on the same commit', async () => {
    const repo = await repository(HELD);
    const pull = repo.pull({});
    const slow = await held(repo, pull);
    await runAction(repo, repo.dispatch(pull), { inputs: { 'max-wait-seconds': 'wrong' } });
    const { body } = repo.github.comments[0];
    release(slow);
    expect((await slow.done).code).toBe(0);
    await slow.post();
    expect(states(repo.github)).toEqual(['pending', 'pending', 'error']);
    expect(repo.github.comments).toMatchObject([{ body }]);
  });

  testWith.signals('and the post step of a cancelled run saves what the judge was paid for', async () => {
    const judge = await fakeJudge(({ number }) => (number > 4 ? new Promise(() => {}) : undefined));
    const source = JUDGED['scoregate.yaml'].replace('a-model', 'a-model, max_concurrency: 1');
    const repo = await repository({ 'scoregate.yaml': source });
    const options = { results: true, env: judge.env };
    const started = startAction(repo, repo.push(), options);
    await until(() => judge.requests.length === 5);
    started.child.kill('SIGINT');
    await started.done;
    await started.post();
    judge.reply = () => undefined;
    expect((await runAction(repo, repo.push(), options)).code).toBe(0);
    expect(judge.requests).toHaveLength(11);
  });
});
