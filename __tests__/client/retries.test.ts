import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { ScoringServiceClient } from '../../src/client/client.js';
import { backoffSeconds } from '../../src/client/retry.js';
import { ServiceHttpError, ServiceTransportError } from '../../src/errors.js';
import { FOREIGN_METRIC, fakeService, listen } from '../support/fake-service.js';
import { dist, startNode } from '../support/project.js';
import { requestOf } from '../support/requests.js';

const request = requestOf(1, { mentions: FOREIGN_METRIC });
const job = JSON.stringify({ job_id: 'a', status: 'pending' });

const status = (code) => (_, response) => response.writeHead(code).end();
const hang = () => {};
const reset = (incoming) => incoming.socket.resetAndDestroy();
const cutShort = (_, response) =>
  response.writeHead(200, { 'content-length': 99 }).write('{', () => response.destroy());
const stallBody = (_, response) => response.writeHead(200, { 'content-length': 99 }).write('{');

function clientOf(baseUrl, options = {}) {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const client = new ScoringServiceClient({ baseUrl, retryInitialBackoffSeconds: 0.001, onWarning, ...options });
  return { client, warnings };
}

/** A service that reads each call whole, meets the first ones with these faults, and then works. */
async function faulty(...faults) {
  const arrivals = [];
  const server = createServer((incoming, response) => {
    const fault = faults[arrivals.push(incoming.method) - 1];
    incoming.resume().on('end', () => (fault ? fault(incoming, response) : response.end(job)));
  });
  const timeoutSeconds = faults.includes(hang) || faults.includes(stallBody) ? 2 : 60;
  return { arrivals, ...clientOf(await listen(server), { timeoutSeconds }) };
}

const TRANSPORT_FAULTS = [
  ['a read timeout', hang],
  ['a reset connection', reset],
  ['a body cut short', cutShort],
  ['a body that stalls', stallBody],
];

describe('a read', () => {
  test.each([502, 503, 504].map((code) => [`HTTP ${code}`, status(code)]).concat(TRANSPORT_FAULTS))(
    'is retried after %s',
    async (_, fault) => {
      const { client, warnings, arrivals } = await faulty(fault);
      expect(await client.getScoreJob('a')).toMatchObject({ status: 'pending' });
      expect(arrivals).toHaveLength(2);
      expect(warnings).toEqual([expect.stringContaining('(try 2 of 6)')]);
    },
  );

  test.each([400, 401, 404, 408, 429, 500, 501])('is not retried after HTTP %i', async (code) => {
    const { client, warnings, arrivals } = await faulty(status(code));
    await expect(client.getScoreJob('a')).rejects.toMatchObject({ status: code });
    expect([arrivals, warnings]).toEqual([['GET'], []]);
  });

  test('is tried six times, with waits that double', async () => {
    const { client, warnings, arrivals } = await faulty(...Array(6).fill(status(503)));
    await expect(client.getScoreJob('a')).rejects.toThrow(ServiceHttpError);
    expect(arrivals).toHaveLength(6);
    expect(warnings.map((warning) => Number(/in (\S+) s/.exec(warning)[1]) * 1000)).toEqual([1, 2, 4, 8, 16]);
    expect([1, 2, 3, 4, 5].map((attempt) => backoffSeconds(2, attempt))).toEqual([2, 4, 8, 16, 32]);
  });
});

describe('a submission', () => {
  test('is retried after HTTP 503', async () => {
    const { client, warnings, arrivals } = await faulty(status(503), status(503));
    expect(await client.submitScore(request)).toMatchObject({ job_id: 'a' });
    expect([arrivals.length, warnings.length]).toEqual([3, 2]);
  });

  test.each([429, 500, 502, 504])('is not retried after HTTP %i', async (code) => {
    const { client, warnings, arrivals } = await faulty(status(code));
    await expect(client.submitScore(request)).rejects.toMatchObject({ status: code });
    expect([arrivals, warnings]).toEqual([['POST'], []]);
  });

  test.each(TRANSPORT_FAULTS)('is not retried after %s', async (_, fault) => {
    const { client, warnings, arrivals } = await faulty(fault);
    const error = await client.submitScore(request).catch((error) => error);
    expect(error).toBeInstanceOf(ServiceTransportError);
    expect(error.message).toContain('the job may exist');
    expect([arrivals, warnings]).toEqual([['POST'], []]);
  });

  test('is retried after a connect timeout', async () => {
    // It accepts the socket and never begins TLS.
    const url = await listen(createTcpServer());
    const { client, warnings } = clientOf(url.replace('http', 'https'), { timeoutSeconds: 0.3, retryAttempts: 2 });
    await expect(client.submitScore(request)).rejects.toThrow(ServiceTransportError);
    expect(warnings).toEqual([expect.stringContaining('no connection within 0.3 s')]);
  });

  test('never goes down a connection that an earlier call left', async () => {
    const service = await fakeService();
    const used = new Set();
    service.server.prependListener('request', ({ socket }) => (used.has(socket) ? socket.destroy() : used.add(socket)));
    const { client, warnings } = clientOf(service.url);
    await client.listEvaluators();
    await client.submitScore(request);
    await client.submitScore(request);
    expect([service.jobs.length, warnings]).toEqual([2, []]);
  });
});

test.each([
  ['a read', (client) => client.listEvaluators(), 'GET'],
  ['a submission', (client) => client.submitScore(request), 'POST'],
])('%s is retried until a service that refuses connections is back', async (_, call, method) => {
  const { url, server, calls } = await fakeService();
  await once(server.close(), 'close');
  const warnings = [];
  const onWarning = (message) => warnings.push(message) === 2 && server.listen(new URL(url).port, '127.0.0.1');
  await call(clientOf(url, { onWarning, retryInitialBackoffSeconds: 0.01 }).client);
  expect(warnings.slice(0, 2)).toEqual(Array(2).fill(expect.stringContaining('ECONNREFUSED')));
  expect(calls).toMatchObject([{ method }]);
});

test('the built SDK leaves nothing that keeps a process alive', async () => {
  const service = await fakeService();
  const silent = (await listen(createTcpServer())).replace('http', 'https');
  const program = `
    const { ScoringServiceClient } = await import(${JSON.stringify(pathToFileURL(join(dist, 'sdk/index.js')))});
    const request = ${JSON.stringify(request)};
    const long = { timeoutSeconds: 3600, maxWaitSeconds: 3600, initialPollSeconds: 0.001 };
    await new ScoringServiceClient({ ...long, baseUrl: '${service.url}' }).score(request);
    const cut = new ScoringServiceClient({ ...long, baseUrl: '${silent}', maxWaitSeconds: 0.2 }).score(request);
    console.log(await cut.catch((error) => error.name));`;
  const ended = await startNode(['--input-type=module', '--eval', program]).done;
  expect(ended).toMatchObject({ code: 0, stdout: 'WaitLimitError\n', stderr: '' });
});

test('a call keeps no body in memory once it has ended', async () => {
  const service = await fakeService({ intercept: () => [202, { job_id: 'id', status: 'pending' }] });
  const program = `
    const { ScoringServiceClient } = await import(${JSON.stringify(pathToFileURL(join(dist, 'sdk/index.js')))});
    const client = new ScoringServiceClient({ baseUrl: '${service.url}' });
    const { signal } = new AbortController();
    const request = { items: [{ item_id: 'x'.repeat(2 ** 20), scope: 's' }], predictions: [], evaluators: {} };
    for (let call = 0; call < 12; call++) await client.submitScore(request, { signal });
    for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve, 50)).then(() => gc());
    console.log(process.memoryUsage().arrayBuffers / 2 ** 20, signal.aborted);`;
  const { stdout } = await startNode(['--expose-gc', '--input-type=module', '--eval', program]).done;
  expect(Number.parseFloat(stdout)).toBeLessThan(6);
});
