import { describe, expect, test } from 'vitest';
import { statedLimits } from '../../src/models/rate-limit/limit-headers.js';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
import { openJudge } from './open-judge.js';

const GRADE = '{"justification": "Close.", "score": 4}';
const TOP = { score: 5, justification: 'It agrees.' };
const words = (count) => 'word '.repeat(count);

async function serve(reply, settings) {
  const server = await fakeJudge(reply);
  const judge = await openJudge(server.env, settings);
  const grade = (material = 'the case') => judge.grade({ instructions: 'the rubric', material }, 1);
  return { server, requests: server.requests, judge, grade };
}

test.each([
  [{ 'x-ratelimit-limit-tokens': '900', 'x-ratelimit-remaining-tokens': '5' }, ['tokens']],
  [
    { 'anthropic-ratelimit-input-tokens-limit': '900', 'anthropic-ratelimit-input-tokens-remaining': '5' },
    ['input-tokens'],
  ],
  [{ 'x-ratelimit-limit-requests': '-1', 'x-ratelimit-remaining-requests': '-1' }, []],
  [{ 'x-ratelimit-limit-requests': '900' }, []],
])('the headers %j state limits on %j', (headers, resources) => {
  expect(statedLimits(new Headers(headers))).toEqual(
    resources.map((resource) => ({ resource, perMinute: 900, remaining: 5 })),
  );
});

test.each([
  {
    content: [
      { type: 'thinking', thinking: [] },
      { type: 'text', text: GRADE },
    ],
  },
  { content: '', reasoning_content: GRADE },
  { content: null, reasoning: GRADE },
  { content: GRADE, reasoning_content: '{"justification": "A draft.", "score": 1}' },
])('the message %j is a grade', async (message) => {
  expect(await (await serve(() => ({ message }))).grade()).toEqual({ score: 4, justification: 'Close.' });
});

test('a server that takes no schema is asked for JSON, and then for nothing', async () => {
  const { grade, requests } = await serve(
    ({ body }) => body.response_format && { status: 400, error: { param: 'response_format' } },
  );
  expect([await grade('one'), await grade('two')]).toEqual([TOP, TOP]);
  expect(requests.map(({ body }) => body.response_format?.type)).toEqual([
    'json_schema',
    'json_object',
    undefined,
    undefined,
  ]);
});

const viaGateway = (raw) => ({ message: 'The provider failed.', metadata: { raw } });

test.each([
  { message: 'No `json_schema` for this model.' },
  viaGateway('No response_format for this model.'),
  viaGateway(JSON.stringify({ error: { message: 'Not for this model.', param: 'response_format' } })),
])('after %j, the grade is asked for without a schema', async (error) => {
  const { grade } = await serve(({ body }) => (body.response_format.json_schema ? { status: 400, error } : undefined));
  expect(await grade()).toEqual(TOP);
});

test("a gateway's error is reported in its provider's words", async () => {
  const error = viaGateway(JSON.stringify({ error: { message: 'Only one image is allowed.' } }));
  const { grade } = await serve(() => ({ status: 400, error }));
  expect(await grade()).toEqual({ unscored: expect.stringContaining('HTTP 400: Only one image is allowed.') });
});

const choice = (fields) => ({ body: JSON.stringify({ choices: [fields] }), headers: { 'retry-after-ms': '20' } });

test.each([
  ['passed', 'one reply says that there is no capacity', 1, { status: 498, headers: { 'retry-after-ms': '20' } }],
  ['error', 'the server keeps cancelling', 99, { status: 499, headers: { 'retry-after-ms': '20' } }],
  ['error', 'an error comes with half a reply', 99, choice({ message: { content: 'Li' }, error: { code: 502 } })],
  ['error', 'the reply has no text and no finish reason', 99, choice({ message: { content: '' } })],
  ['failed', 'the model finishes without a word', 99, choice({ message: { content: '' }, finish_reason: 'stop' })],
  ['failed', 'a filter leaves no message', 99, choice({ finish_reason: 'content_filter: OTHER' })],
])("a prompt's run ends as %s when %s", async (verdict, _name, times, reply) => {
  let left = times;
  const server = await fakeJudge(({ prompt }) => (prompt === 'Peru' && left-- > 0 ? reply : { text: 'Lima' }));
  const repo = project({
    'prompt.md': '{{ input }}',
    'items.jsonl': jsonl([{ input: 'Peru' }, { input: 'Perú' }]),
    'scoregate.yaml': {
      name: 'capitals',
      items: 'items.jsonl',
      predict: { prompt: 'prompt.md', provider: 'openai', model: 'chat', retries: 0 },
      checks: [{ equals: 'Lima' }],
    },
  });
  expect((await repo.run([], server.env)).summary.verdict).toBe(verdict);
});

test.each([
  [undefined, [4096, 8192]],
  [{ max_tokens: 50 }, [50, 50]],
])('after Anthropic runs out of tokens, with the params %j, the limits sent are %j', async (params, limits) => {
  const cutOnce = ({ number }) => (number === 1 ? { stop: 'max_tokens' } : undefined);
  const { grade, requests } = await serve(cutOnce, { provider: 'anthropic', params });
  expect(await grade()).toEqual(TOP);
  expect(requests.map(({ body }) => body.max_tokens)).toEqual(limits);
});

test('an error that quotes the graded text is not read as its own words', async () => {
  const { grade } = await serve(({ prompt }) => ({ status: 400, error: { message: `Bad input: ${prompt}` } }));
  expect(await grade('Your credit balance is too low.')).toEqual({ unscored: expect.stringContaining('rejected') });
});

test.each([
  [{ status: 429, headers: { 'retry-after': '86400' } }, { unscored: expect.stringContaining('rejected') }],
  [{ body: '<html>Bad gateway</html>' }, TOP],
])('once a call has been answered, %j ends no other work', async (reply, result) => {
  const { grade } = await serve(({ number }) => (number === 2 ? reply : undefined));
  expect([await grade('one'), await grade('two')]).toEqual([TOP, result]);
});

test('requests that a content filter stops never end the work, however many come first', async () => {
  const { grade } = await serve(() => ({ status: 400, error: { code: 'content_filter' } }));
  for (let n = 0; n < 8; n++) expect(await grade(`#${n}`)).toEqual({ unscored: expect.any(String) });
});

test('a server that takes only small batches embeds every text', async () => {
  const tooMany = { status: 400, error: { message: 'The batch size must be 4 or less.' } };
  const { judge } = await serve(({ body }) => (body.input.length > 4 ? tooMany : undefined));
  const similarity = judge.similarity('embedder');
  const results = await Promise.all(Array.from({ length: 60 }, (_, n) => similarity(`word ${n}`, 'word')));
  expect(results).toEqual(Array(60).fill(expect.closeTo(1)));
});

describe('a server that cuts its input to its context size', () => {
  const count = (text, context) => Math.min(text.split(' ').length, context);
  const truncated = (tokens) => ({ unscored: expect.stringContaining(`cut it to ${tokens} tokens`) });

  test.each([
    [30_000, 4096],
    [4100, 4096],
    [30_000, 3000],
  ])('gives %i words no grade in a context of %i, and none is cached', async (length, context) => {
    const { grade, server } = await serve(({ prompt }) => ({ tokens: count(prompt, context) }));
    expect(await grade(words(length))).toEqual(truncated(context));
    server.reply = () => ({ score: 2 });
    expect(await grade(words(length))).toMatchObject({ score: 2 });
  });

  test.each([
    ['of a round length', words(2046)],
    ['of very long tokens', '================ '.repeat(1500)],
  ])('is not blamed for a whole prompt %s', async (_name, material) => {
    const { grade } = await serve(({ prompt }) => ({ tokens: count(prompt, 8192) }));
    expect(await grade(material)).toEqual(TOP);
  });

  test('costs only the long texts their embeddings', async () => {
    const tokensOf = (texts) => texts.reduce((sum, text) => sum + count(text, 256), 0);
    const { judge } = await serve(({ body }) => ({ tokens: tokensOf(body.input) }));
    const similarity = judge.similarity('embedder');
    const results = await Promise.all([5, 270, 200, 3000, 9].map((length) => similarity(words(length), 'word')));
    expect(results).toEqual([expect.closeTo(1), truncated(256), expect.closeTo(1), truncated(256), expect.closeTo(1)]);
  });
});
