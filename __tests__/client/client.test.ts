import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ScoringServiceClient } from '../../src/client/client.js';
import { settingsFrom } from '../../src/client/options.js';
import {
  InputError,
  ScoreJobFailedError,
  ServiceHttpError,
  ServiceResponseError,
  WaitLimitError,
} from '../../src/errors.js';
import { FOREIGN_METRIC, fakeService, listen } from '../support/fake-service.js';
import { requestOf } from '../support/requests.js';

const request = requestOf(4, { mentions: { ...FOREIGN_METRIC, threshold: 3 } });
const clientOf = (baseUrl, options = {}) =>
  new ScoringServiceClient({ baseUrl, pollIntervalSeconds: 0.001, onWarning() {}, ...options });
const never = () => new Promise(() => {});

describe('a job', () => {
  test('is submitted once and polled until it completes', async () => {
    const service = await fakeService({ runningPolls: 2, apiKey: 'secret-key' });
    const seen = [];
    const response = await clientOf(service.url, { apiKey: 'secret-key\n' }).score(request, {
      onSubmitted: ({ job_id }) => seen.push(job_id),
      onProgress: (job) => seen.push(`${job.status} ${job.completed_evaluations}/${job.total_evaluations}`),
    });
    expect(seen).toEqual([service.jobs[0].job_id, 'running 0/4', 'running 0/4', 'completed 4/4']);
    expect(response.metric_results.map((result) => result.normalized_score)).toEqual([1, 5, 5, 5]);
    expect(response.gate_result.passed).toBe(true);
  });

  test('is read tolerantly: unknown fields pass and absent ones are null', async () => {
    const response = await clientOf((await fakeService()).url).score(request);
    expect(response.metric_results[0]).toMatchObject({ region: 'north', details: {} });
    expect(response.aggregate_results[0]).toMatchObject({ median_score: null, group_by: null });
  });

  test('holds only known fields, and no key header without a key', async () => {
    const service = await fakeService();
    const items = request.items.map((item) => ({ ...item, line: 3 }));
    await clientOf(service.url).submitScore({ ...request, items, name: 'local' });
    const [{ body, headers }] = service.calls;
    expect(Object.keys(body)).toEqual(['items', 'predictions', 'evaluators', 'gate', 'scopes']);
    expect(body.items[0]).not.toHaveProperty('line');
    expect(headers).not.toHaveProperty('x-api-key');
  });

  test('with a misspelt setting is refused before it is sent', async () => {
    const service = await fakeService();
    const misspelt = requestOf(1, { mentions: { ...FOREIGN_METRIC, treshold: 3 } });
    await expect(clientOf(service.url).score(misspelt)).rejects.toThrow(/metrics\.mentions.*treshold/);
    expect(service.calls).toEqual([]);
  });

  test('that fails gives the reason', async () => {
    const service = await fakeService({ failWith: 'the judge is gone' });
    const error = await clientOf(service.url)
      .score(request)
      .catch((error) => error);
    expect(error).toBeInstanceOf(ScoreJobFailedError);
    expect(error).toMatchObject({ jobId: service.jobs[0].job_id, detail: 'the judge is gone' });
  });

  test('is polled quickly at first when asked', async () => {
    const service = await fakeService({ runningPolls: 3 });
    const client = clientOf(service.url, { pollIntervalSeconds: 3600, initialPollSeconds: 0.001 });
    expect((await client.score(request)).metric_results).toHaveLength(4);
  });
});

describe('an answer', () => {
  test.each([
    [{ detail: 'no such evaluator' }, 'no such evaluator'],
    [
      { detail: [{ loc: ['body', 'items', 0], msg: 'Field required', input: 'private' }] },
      'body.items.0: Field required',
    ],
    [{ error: { message: 'over quota' } }, 'over quota'],
    ['Bad request\n', 'Bad request'],
    ['', 'it gave no reason'],
  ])('with an error status carries its own message: %j', async (body, detail) => {
    const service = await fakeService({ intercept: () => [422, body] });
    const error = await clientOf(service.url)
      .submitScore(request)
      .catch((error) => error);
    expect(error).toBeInstanceOf(ServiceHttpError);
    expect(error).toMatchObject({ status: 422, detail });
  });

  test.each([
    ['<html>Sign in</html>', /is not JSON/],
    [{ job_id: 'a', status: 'paused' }, /breaks the contract: status/],
    [{ job_id: 'a', status: 'completed' }, /completed with no result/],
  ])('that is no job is refused: %j', async (body, message) => {
    const service = await fakeService({ intercept: ({ method }) => (method === 'GET' ? [200, body] : undefined) });
    const error = await clientOf(service.url)
      .score(request)
      .catch((error) => error);
    expect(error).toBeInstanceOf(ServiceResponseError);
    expect(error.message).toMatch(message);
  });
});

describe('the key', () => {
  test.each([301, 302, 307, 308])('does not follow a %i', async (status) => {
    const elsewhere = await fakeService();
    const service = await fakeService({ intercept: ({ path }) => [status, '', { location: elsewhere.url + path }] });
    await expect(clientOf(service.url, { apiKey: 'secret-key' }).listEvaluators()).rejects.toThrow(elsewhere.url);
    expect(elsewhere.calls).toEqual([]);
  });

  test('is in no error or warning, though the service quotes it', async () => {
    const service = await fakeService({ failWith: 'secret-key is spent' });
    const messages = [];
    const options = { apiKey: 'secret-key', retryAttempts: 2, retryInitialBackoffSeconds: 0 };
    const client = clientOf(service.url, { ...options, onWarning: (message) => messages.push(message) });
    await client.score(request).catch((error) => messages.push(error.message));
    service.options.intercept = () => [503, { detail: 'secret-key must wait' }];
    await client.score(request).catch((error) => messages.push(error.message));
    expect(messages).toEqual(Array(3).fill(expect.stringContaining('*** ')));
    expect(JSON.stringify([messages, client])).not.toContain('secret-key');
  });
});

describe('the options', () => {
  test('have their defaults', () => {
    expect(settingsFrom({ baseUrl: 'http://localhost:8001' })).toMatchObject({
      timeoutSeconds: 120,
      pollIntervalSeconds: 3,
      maxWaitSeconds: null,
      retryAttempts: 6,
      retryInitialBackoffSeconds: 2,
    });
  });

  test.each([
    ['/', ''],
    ['/v1/', ''],
    ['/team/scoring', '/team/scoring'],
    ['/team/scoring//', '/team/scoring'],
  ])('take a base URL that ends in %s', async (ending, prefix) => {
    const service = await fakeService({ intercept: () => [200, { job_id: 'a', status: 'pending' }] });
    await clientOf(service.url + ending).getScoreJob('../a b');
    expect(service.calls[0].path).toBe(`${prefix}/v1/score-jobs/..%2Fa%20b`);
  });

  test.each([
    [{ baseUrl: 'localhost:8001' }, /must start with http/],
    [{ baseUrl: 'https://me:secret@localhost' }, /cannot hold a user/],
    [{ apiKey: 'secret\nkey' }, /line break/],
    [{ retryAttempts: 0 }, /retryAttempts/],
    [{ maxWait: 5 }, /maxWait/],
  ])('refuse %j', (options, message) => {
    const create = () => clientOf('http://localhost', options);
    expect(create).toThrow(InputError);
    expect(create).toThrow(message);
    expect(create).not.toThrow(/secret/);
  });
});

describe.each([
  ['a job that never ends', { runningPolls: Number.POSITIVE_INFINITY }],
  ['a call that hangs', { intercept: never }],
  ['a back-off', { intercept: () => [503, ''] }],
])('%s', (_, behaviour) => {
  const patient = { pollIntervalSeconds: 3600, timeoutSeconds: 3600, retryInitialBackoffSeconds: 3600 };

  test('ends at the wait limit', async () => {
    const client = clientOf((await fakeService(behaviour)).url, { ...patient, maxWaitSeconds: 0.2 });
    await expect(client.score(request)).rejects.toThrow(WaitLimitError);
  });

  test("ends with the signal's reason", async () => {
    const client = clientOf((await fakeService(behaviour)).url, patient);
    const [controller, reason] = [new AbortController(), new Error('cancelled')];
    setTimeout(() => controller.abort(reason), 200);
    await expect(client.score(request, { signal: controller.signal })).rejects.toBe(reason);
  });
});

describe('cancelling', () => {
  const deletes = ({ calls }) => calls.filter(({ method }) => method === 'DELETE').map(({ path }) => path);

  test.each([204, 404, 405, 500])(
    'an abort cancels the job once, and a %i does not hide its reason',
    async (status) => {
      const intercept = ({ method }) => (method === 'DELETE' ? [status, ''] : undefined);
      const service = await fakeService({ runningPolls: 1000, intercept });
      const [controller, reason] = [new AbortController(), new Error('cancelled')];
      const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
      await expect(clientOf(service.url).score(request, options)).rejects.toBe(reason);
      expect(deletes(service)).toEqual([`/v1/score-jobs/${service.jobs[0].job_id}`]);
    },
  );

  test('a job that completes is not cancelled', async () => {
    const service = await fakeService();
    await clientOf(service.url).score(request);
    expect(deletes(service)).toEqual([]);
  });

  test('cancelScoreJob says whether the service did it', async () => {
    const cancel = async (status) =>
      clientOf((await fakeService({ intercept: () => [status, ''] })).url).cancelScoreJob('id');
    expect(await Promise.all([204, 200, 404, 405, 501].map(cancel))).toEqual([true, true, false, false, false]);
    await expect(cancel(401)).rejects.toMatchObject({ status: 401 });
  });
});

describe('a proxy', () => {
  async function startProxy(onTunnel) {
    const tunnels = [];
    const server = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url);
      onTunnel(
        socket.on('error', () => {}),
        new URL(`http://${url}`),
      );
    });
    vi.stubEnv('http_proxy', await listen(server));
    for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
    onTestFinished(() => void vi.unstubAllEnvs());
    return tunnels;
  }

  test('carries the calls, unless the host is exempt', async () => {
    const service = await fakeService();
    const tunnels = await startProxy((socket, { port }) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(Number(port), '127.0.0.1').on('error', () => {})).pipe(socket);
    });
    await clientOf(service.url).submitScore(request);
    vi.stubEnv('no_proxy', '127.0.0.1');
    await clientOf(service.url).submitScore(request);
    expect(tunnels).toEqual([new URL(service.url).host]);
    expect(service.jobs).toHaveLength(2);
  });

  test.each([
    ['refuses', (socket) => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')],
    ['hangs up', (socket) => socket.end()],
  ])('that %s is a connection error, tried once for each attempt', async (_, onTunnel) => {
    const tunnels = await startProxy(onTunnel);
    const options = { retryAttempts: 2, retryInitialBackoffSeconds: 0, timeoutSeconds: 5 };
    await expect(clientOf((await fakeService()).url, options).submitScore(request)).rejects.toThrow(/did not answer/);
    expect(tunnels).toHaveLength(2);
  });
});
