import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workingTree } from '../../src/files/working-tree.js';
import { authenticator, readCallers } from '../../src/service/auth.js';
import { checkOptions } from '../../src/service/settings.js';
import { listen } from '../support/fake-service.js';
import { project } from '../support/project.js';
import { requestOf } from '../support/requests.js';
import { startService } from '../support/service.js';

const KEYS = { 'keys.yaml': 'search: secret-one\nsupport: [secret-old, secret-new]\n' };
const callersOf = (content, file = 'keys.yaml') => readCallers(workingTree(project({ [file]: content }).dir), file);

test('keys are required at once, and the log names callers but no key or item', async () => {
  const service = await startService(project(KEYS), ['--keys-file', 'keys.yaml']);
  const request = requestOf(2, undefined, 'private');
  for (const key of [undefined, 'secret-on']) {
    const answers = [service.post(request, key), service.poll('a', key), service.call('/v1/evaluators', { key })];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([401, 401, 401]);
  }
  expect((await service.call('/health')).status).toBe(200);
  const { job_id } = await service.finished(await service.submit(request, 'secret-old'), 'secret-new');
  await service.post('{"private 0', 'secret-one');
  await service.poll('secret-one', 'secret-one');

  const { stdout, stderr } = await service.stop('SIGTERM');
  expect(service.logs()).toContainEqual(expect.objectContaining({ caller: 'support', job_id, status: 202 }));
  expect(stdout + stderr).not.toMatch(/secret|private|answer \d/);
});

test('the warning phase takes and logs a call without a key, but never a wrong key', async () => {
  const service = await startService(project(KEYS), ['--keys-file', 'keys.yaml', '--enforce-keys-from', '2999-01-01']);
  const { job_id } = await service.score(requestOf(1));
  expect((await service.post(requestOf(1), 'wrong')).status).toBe(401);
  await service.stop('SIGTERM');
  expect(service.logs()).toContainEqual(expect.objectContaining({ level: 'warn', caller: null, job_id, status: 202 }));
});

test('the warning phase ends on its date, with no restart', async () => {
  const authenticate = authenticator(await callersOf({ ci: 'key' }, 'keys.json'), new Date('2030-01-31'));
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2030-01-30T23:59:59Z');
  expect(authenticate(undefined)).toBeNull();
  vi.setSystemTime('2030-01-31T00:00:00Z');
  expect(() => authenticate(undefined)).toThrow(/needs a key/);
  expect(authenticate('key')).toBe('ci');
});

test('a web page cannot use a service that has no keys', async () => {
  const service = await startService(project());
  const headers = { origin: 'https://example.com' };
  expect((await service.call('/v1/score-jobs', { body: requestOf(1), headers })).status).toBe(403);
});

test.each([
  ['', /keys\.yaml/],
  ['- secret\n', /names no caller/],
  ['ci=secret\n', /names no caller/],
  ['a: secret\nb: 12345\n', /keys\.yaml:2: .*put a number in quotes/],
  ['a: secret\nb:\n', /keys\.yaml:2: the key of "b"/],
  ['a: secret\nb: secret\n', /keys\.yaml:2: "b" has the same key as "a"/],
  ['a: secret\na: secret2\n', /keys\.yaml:2/],
  ['a: "secret\n', /keys\.yaml/],
  ['a: *secret\n', /keys\.yaml:1/],
  ['a: !secret\n', /keys\.yaml:1/],
])('the keys file %j is refused without quoting a key', async (content, message) => {
  const error = await callersOf(content).catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('secret');
});

test('only loopback may be bound without keys', () => {
  for (const host of ['127.0.0.1', '127.0.0.2', '::1', 'localhost']) expect(() => checkOptions({ host })).not.toThrow();
  for (const host of ['0.0.0.0', '::', '', '192.0.2.1', '127.0.0.1.example.com']) {
    expect(() => checkOptions({ host })).toThrow(/add --keys-file/);
    expect(() => checkOptions({ host, keysFile: 'keys.yaml' })).not.toThrow();
  }
});

test.each([
  [['--keys-file', 'absent.yaml'], /absent\.yaml/],
  [['--enforce-keys-from', '2030-01-01'], /add --keys-file/],
  [['--enforce-keys-from', '31/01/2030'], /Give a date/],
  [['--judge-model', 'grader'], /both --judge-provider and --judge-model/],
  [['--judge-provider', 'openai', '--judge-model', 'grader'], /OPENAI_API_KEY/],
  [['--redis-url', 'localhost:6379'], /--redis-url must be a URL/],
  [['--data-dir', 'keys.yaml'], /choose another --data-dir/],
  [[], /EADDRINUSE.*choose another/],
])('serve %j stops with the cause', async (args, message) => {
  const { port } = new URL(await listen(createServer()));
  const { code, stderr } = await project(KEYS).cli(['serve', '--port', port, ...args]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});
