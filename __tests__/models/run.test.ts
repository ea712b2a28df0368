import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';

const rows = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: n, input: `question ${n}`, expected: 'yes', output: `answer ${n}.` }));

const judged = (count, judge = {}) =>
  project({
    'items.jsonl': jsonl(rows(count)),
    'scoregate.yaml': {
      name: 'judged',
      items: 'items.jsonl',
      evaluators: { main: { metrics: { correct: { evaluator: 'Correctness', threshold: 5 } } } },
      judge: { provider: 'openai', model: 'grader', ...judge },
    },
  });

const never = () => new Promise(() => {});

test('with every tenth call failing all is scored; a re-run is free, and a changed prediction costs one call', async () => {
  const { env, requests } = await fakeJudge(({ number }) => (number % 10 === 3 ? { status: 500 } : undefined));
  const app = judged(50);
  const first = await app.run([], env);
  expect([first.code, requests.length]).toEqual([0, 56]);
  expect(first.summary.judge_usage).toEqual({ calls: 50, cache_hits: 0, input_tokens: 5000, output_tokens: 500 });
  const results = app.read('.scoregate/out/results.jsonl');

  expect((await app.run([], env)).summary.judge_usage).toMatchObject({ calls: 0, cache_hits: 50 });
  expect([app.read('.scoregate/out/results.jsonl'), requests.length]).toEqual([results, 56]);

  app.write({ 'items.jsonl': jsonl(rows(50)).replace('answer 7.', 'another answer') });
  expect([(await app.run([], env)).code, requests.length]).toEqual([0, 57]);
});

test.each(['openai', 'anthropic'])('one bad reply from %s leaves the other items scored', async (provider) => {
  const { env } = await fakeJudge(({ prompt }) => (prompt.includes('answer 1.') ? { text: 'Fine.' } : undefined));
  const { code, results } = await judged(3, { provider }).run([], env);
  expect(code).toBe(2);
  expect(results().map((result) => result.normalized_score)).toEqual([5, null, 5]);
  expect(results()[1].justification).toContain('"Fine."');
});

test('a killed run keeps what it paid for', async () => {
  const judge = await fakeJudge(({ number }) => (number > 5 ? never() : undefined));
  const app = judged(20, { max_concurrency: 1 });
  const { child, done } = app.start(['run'], judge.env);
  await vi.waitFor(() => expect(judge.requests).toHaveLength(6), { timeout: 30_000 });
  child.kill('SIGKILL');
  await done;
  judge.reply = () => {};
  expect((await app.run([], judge.env)).summary.judge_usage).toMatchObject({ calls: 15, cache_hits: 5 });
});

test('a bad key ends the run with one reason', async () => {
  const { env, requests } = await fakeJudge(() => ({ status: 401 }));
  const { code, summary } = await judged(200, { max_concurrency: 4 }).run([], env);
  expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('refused the key in OPENAI_API_KEY')]]);
  expect(requests.length).toBeLessThanOrEqual(4);
});

test('the wait limit ends a run whose judge never answers', async () => {
  const { code, summary } = await judged(5).run(['--max-wait-seconds', '1'], (await fakeJudge(never)).env);
  expect([code, summary.verdict]).toEqual([2, 'error']);
});

test('calls go through the proxy that the environment names', async () => {
  const { env, url } = await fakeJudge();
  const tunnels = [];
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.push(request.url);
    const server = connect(Number(new URL(url).port), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, server]) socket.on('error', () => {});
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const { code } = await judged(1).run([], { ...env, HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` });
  expect([code, tunnels]).toEqual([0, [new URL(url).host]]);
});

test('`judge.params` cannot replace what a grade depends on', async () => {
  const { code, summary } = await judged(1, { params: { stream: true } }).run([], (await fakeJudge()).env);
  expect([code, summary.reasons]).toEqual([2, [expect.stringMatching(/judge.params.*cannot set .*stream/)]]);
});

test('a proxy that hangs up is dialled once for each try', async () => {
  let dials = 0;
  const proxy = createServer().on('connect', (_request, client) => {
    dials++;
    client.end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const env = { ...(await fakeJudge()).env, HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
  const { code } = await judged(1).run(['--max-wait-seconds', '1'], env);
  expect(code).toBe(2);
  expect(dials).toBeLessThan(10);
});

test('`validate` needs no address for a compatible server', async () => {
  const app = judged(1, { provider: 'openai-compatible' });
  expect(await app.cli(['validate'])).toMatchObject({ code: 0, stderr: '' });
});
