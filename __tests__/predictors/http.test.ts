import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { endpoint, itemsFor, suite } from './suite.js';

const shout = ({ body }) => ({ body: { output: JSON.parse(body).input.toUpperCase() } });

test('keeps each value whole in the URL, the headers and the body, and sends nothing expected', async () => {
  const input = 'say "{{ env.HOME }}" & a/b?c#é';
  const server = await endpoint(() => ({ body: { choices: [{ text: input.toUpperCase() }] } }));
  const http = {
    url: '{{ env.APP_URL }}/ask?q={{ input }}',
    headers: { 'X-Text': '{{ input }}', 'X-Version': 2 },
    body: { question: '{{ input }}', note: 'about {{ input }}', limit: 3 },
    output: 'choices.0.text',
  };
  expect((await suite({ http }, { items: itemsFor([input]) }).run([], { APP_URL: server.url })).code).toBe(0);
  const [{ method, url, headers, body }] = server.requests;
  expect([method, url]).toEqual(['POST', `/ask?q=${encodeURIComponent(input)}`]);
  expect(Buffer.from(headers['x-text'], 'latin1').toString()).toBe(input);
  expect(JSON.parse(body)).toEqual({ question: input, note: `about ${input}`, limit: 3 });
  expect(JSON.stringify(server.requests)).not.toContain('SAY');
});

test.each([
  ['a row', {}, { body: { answer: 'A', cost_usd: 1 } }, { prediction: 'A', trace: { cost_usd: 1 } }],
  ['text', { method: 'get' }, { body: 'A' }, { prediction: 'A' }],
  ['text where JSON is due', { output: 'a.b' }, { body: '<p>' }, { error: expect.stringContaining('not JSON') }],
  ['at a JSONPath', { output: '$.a[0]' }, { body: { a: ['A'] } }, { prediction: 'A' }],
  ['no such path', { output: 'a.b' }, { body: { a: 1 } }, { error: expect.stringContaining('has no "a.b"') }],
  ['a refusal of the input', {}, { status: 422, body: 'too long' }, { error: expect.stringContaining('too long') }],
  ['too much', {}, { body: 'x'.repeat(17 * 2 ** 20) }, { error: expect.stringContaining('16 MiB') }],
])('reads a reply that is %s', async (_name, http, reply, prediction) => {
  const { url } = await endpoint(() => reply);
  const app = suite({ http: { url, ...http }, retries: 0 }, { items: itemsFor(['a']) });
  await app.run();
  expect(app.predictions()).toMatchObject([prediction]);
});

test('retries after a 429, and follows a redirect within the origin', async () => {
  const replies = {
    1: { status: 429, headers: { 'retry-after': '1' } },
    2: { status: 307, headers: { location: '/v2' } },
  };
  const server = await endpoint((request) => replies[request.number] ?? shout(request));
  expect((await suite({ http: { url: server.url } }, { items: itemsFor(['a']) }).run()).code).toBe(0);
  expect(server.requests.map(({ url }) => url)).toEqual(['/', '/', '/v2']);
});

test.each([
  ['an outage', () => ({ status: 503, body: 'deploying' }), /HTTP 503 \(deploying\); this is an outage/],
  ['a timeout', () => new Promise(() => {}), /no answer within 2 s/],
  ['a stream', () => ({ headers: { 'content-type': 'text/event-stream' }, body: 'data: B\n\n' }), /streams its/],
  ['a page to sign in', () => ({ headers: { 'content-type': 'text/html' }, body: '<!DOCTYPE html>Hi' }), /web page/],
  ['a refused key', () => ({ status: 401 }), /check the credentials/],
  ['a redirect elsewhere', () => ({ status: 307, headers: { location: 'http://127.0.0.1:1/' } }), /redirects to/],
])('ends in an error on %s for one item', async (_name, reply, reason) => {
  const { url } = await endpoint((request) => (request.body.includes('"b"') ? reply() : shout(request)));
  const { summary } = await suite({ http: { url }, retries: 0, timeout_seconds: 2 }).run();
  expect(summary).toMatchObject({ verdict: 'error', reasons: [expect.stringMatching(reason)] });
});

test('keeps a credential out of the reports and the cache, whatever its variable is named', async () => {
  const server = await endpoint(({ headers, body }) => ({
    status: body.includes('"b"') ? 400 : 200,
    body: headers.authorization,
  }));
  const app = suite({
    http: { url: server.url, headers: { Authorization: 'Bearer {{ env.APP }}' } },
    cache: [],
    retries: 0,
  });
  const env = { APP: 'x9-0123456789' };
  await app.run([], env);
  const { stdout, stderr, summary } = await app.run([], env);
  const reports = readdirSync(app.path('.scoregate/out')).map((name) => app.read(`.scoregate/out/${name}`));
  expect([stdout, stderr, ...reports].join()).not.toContain(env.APP);
  expect(summary.predictor_usage.cache_hits).toBe(0);
});

test.each([
  [{ headers: { 'X-Text': '{{ input }}' } }, /X-Text would hold a line break/],
  [{ headers: { Authorization: '{{ env.GITHUB_TOKEN }}' } }, /`env.GITHUB_TOKEN` is not defined/],
  [{ body: { gold: '{{ expected }}' } }, /scoregate.yaml:\d+: `http.body`: `expected` is not defined/],
  [{ body: '{"q": {{ input }},}' }, /it is not JSON/],
  [{ url: 'app.test/ask' }, /starts with http/],
])('validate refuses %j', async (http, message) => {
  const app = suite({ http: { url: 'http://127.0.0.1:1', ...http } }, { items: itemsFor(['a\r\nX-Admin: 1']) });
  expect((await app.cli(['validate'], { GITHUB_TOKEN: 'ghs_0123456789' })).stderr).toMatch(message);
});
