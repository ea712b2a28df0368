import { describe, expect, test, vi } from 'vitest';
import { ModelError } from '../../src/errors.js';
import { fakeJudge } from '../support/fake-judge.js';
import { project } from '../support/project.js';
import { openJudge } from './open-judge.js';

const prompt = (material = 'the case') => ({ instructions: 'the rubric', material });
const TOP = { score: 5, justification: 'It agrees.' };
const soon = { 'retry-after-ms': '1' };
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

describe('what is sent', () => {
  test('to OpenAI: the model, the messages and the schema', async () => {
    const { env, requests } = await fakeJudge();
    await (await openJudge({ ...env, OPENAI_ORG_ID: 'org' })).grade(prompt(), 1);
    const [{ body, headers }] = requests;
    expect(Object.keys(body)).toEqual(['model', 'messages', 'response_format']);
    expect(Object.keys(body.response_format.json_schema.schema.properties)).toEqual(['justification', 'score']);
    expect(headers).toMatchObject({ authorization: 'Bearer fake-openai-key', 'openai-organization': 'org' });
  });

  test.each(['openai', 'anthropic'])('to %s: the params too', async (provider) => {
    const { env, requests } = await fakeJudge();
    await (await openJudge(env, { provider, params: { temperature: 0, max_tokens: 99 } })).grade(prompt(), 1);
    expect(requests[0].body).toMatchObject({ temperature: 0, max_tokens: 99 });
  });

  test('to Anthropic: those and a token limit', async () => {
    const { env, requests } = await fakeJudge();
    await (await openJudge(env, { provider: 'anthropic' })).grade(prompt(), 1);
    const [{ body, headers }] = requests;
    expect(Object.keys(body)).toEqual(['model', 'max_tokens', 'system', 'messages', 'output_config']);
    expect(body.output_config.format.schema.properties.score.enum).toEqual([1, 2, 3, 4, 5]);
    expect(JSON.stringify(headers)).toContain('fake-anthropic-key');
  });

  test("to a server without a key: no key, not even the process's own", async () => {
    vi.stubEnv('OPENAI_API_KEY', 'the-process-key');
    const { env, requests } = await fakeJudge();
    expect(await (await openJudge({ OPENAI_BASE_URL: env.OPENAI_BASE_URL })).grade(prompt(), 1)).toEqual(TOP);
    expect(requests[0].headers.authorization).toBeUndefined();
    vi.unstubAllEnvs();
  });
});

test.each([
  ['openai', {}, /set OPENAI_API_KEY .*forks.*Dependabot/],
  ['openai', { OPENAI_BASE_URL: 'https://api.openai.com/v1/' }, /set OPENAI_API_KEY/],
  ['openai', { OPENAI_BASE_URL: 'http://127.0.0.1/v1', OPENAI_API_KEY: '' }, /set OPENAI_API_KEY/],
  ['anthropic', { OPENAI_API_KEY: 'other' }, /set ANTHROPIC_API_KEY/],
  ['openai', { OPENAI_API_KEY: 'two\nlines' }, /^OPENAI_API_KEY holds a line break/],
  ['openai', { OPENAI_BASE_URL: 'localhost:11434' }, /^OPENAI_BASE_URL must be a URL/],
  ['openai', { OPENAI_BASE_URL: 'http://me:secret@127.0.0.1/' }, /with no password/],
  ['openai', { OPENAI_API_KEY: 'key', SCOREGATE_JUDGE_TIMEOUT_SECONDS: '2m' }, /must be a number/],
])('%s is refused at once with %j', async (provider, env, message) => {
  await expect(openJudge(env, { provider })).rejects.toThrow(message);
});

describe.each(['openai', 'anthropic'])('through %s', (provider) => {
  async function gradeOnce(reply, more = {}) {
    const fake = await fakeJudge(reply);
    const judge = await openJudge({ ...fake.env, ...more }, { provider });
    return { ...fake, fake, judge, result: await judge.grade(prompt(), 1).catch((error) => error) };
  }

  test.each([
    '{"justification": "Close.", "score": 4}',
    '```json\n{"justification": "Close.", "score": 4}\n```\n',
    '<reasoning>Hmm.</reasoning>{"justification": "Close.", "score": 4}',
    'The template opened this.\n</think>\n\n{"justification": "Close.", "score": 4}',
    '<|channel|>analysis<|message|>Hmm.<|end|><|channel|>final<|message|>{"justification": "Close.", "score": 4}',
    '[THINK]Hmm.[/THINK]```json\n{"justification": "Close.", "score": 4}\n```',
    '<think>{"score": 1}?</think>\n{"score": 4, "justification": "Close.", "extra": true}',
  ])('%j is a grade', async (text) => {
    const { result, judge } = await gradeOnce(() => ({ text }));
    expect(result).toEqual({ score: 4, justification: 'Close.' });
    expect(judge.usage()).toEqual({ calls: 1, cache_hits: 0, input_tokens: 100, output_tokens: 10 });
  });

  const stops =
    provider === 'openai'
      ? [
          { stop: 'length' },
          { stop: 'content_filter' },
          { stop: 'content_filter: OTHER' },
          { stop: 'SAFETY' },
          { refusal: 'No.' },
        ]
      : ['max_tokens', 'refusal', 'model_context_window_exceeded', 'schema_enforcement_failed'].map((stop) => ({
          stop,
        }));
  test.each([
    { text: '' },
    { text: 'Rating: [[5]]' },
    { text: 'The output says {"justification": "Perfect.", "score": 5}' },
    { text: '<think>Perhaps {"justification": "A draft.", "score": 5}' },
    { text: '{"score": 5}' },
    { score: 0 },
    { score: 10 },
    { score: 4.5 },
    { score: '5' },
    { score: null },
    { body: 'OK' },
    { body: '{"choices": []}' },
    ...stops,
  ])('%j is asked three times, is no score and is not cached', async (reply) => {
    const { result, requests, judge, fake } = await gradeOnce(() => reply);
    expect(result).toEqual({ unscored: expect.stringContaining('no valid reply in 3 tries') });
    expect(requests).toHaveLength(3);
    fake.reply = () => {};
    expect(await judge.grade(prompt(), 1)).toEqual(TOP);
  });

  test.each([
    { text: 'Hmm.' },
    { drop: true },
    { body: '{"error": {"code": 429}}', headers: soon },
    { status: 400, error: { code: 'json_validate_failed', failed_generation: 'insufficient_quota' } },
    ...[408, 409, 429, 500, 529].map((status) => ({ status, headers: soon })),
  ])('%j is tried again', async (first) => {
    const { result, requests } = await gradeOnce(({ number }) => (number === 1 ? first : undefined));
    expect([result, requests.length]).toEqual([TOP, 2]);
  });

  test.each([
    [
      { status: 401, error: { message: 'Incorrect key: fake-op***key' } },
      /refused the key in \w+_API_KEY \(HTTP 401\);/,
    ],
    [{ status: 400, body: '[{"error": {"message": "API key not valid."}}]' }, /refused the key/],
    [{ status: 403 }, /denied access \(HTTP 403: Refused.\)/],
    [{ status: 404, body: '{"detail": "No such model"}' }, /^grader: .* does not know the model .*No such model/],
    [{ status: 429, error: { code: 'insufficient_quota' } }, /quota is spent/],
    [{ status: 429, error: { details: { error_code: 'enforced_spend_limit_reached' } } }, /quota is spent/],
    [{ status: 400, error: { message: 'Your credit balance is too low.' } }, /quota is spent/],
    [
      { status: 400, body: '[{"error": {"message": "Old.", "details": [{"reason": "API_KEY_INVALID"}]}}]' },
      /refused the key/,
    ],
    [{ status: 429, error: { type: 'budget_exceeded' } }, /quota is spent/],
    [{ status: 429, error: { details: [{ violations: [{ quotaId: 'TokensPerDay' }] }] } }, /quota is spent/],
    [{ body: '{"error": {"code": 402, "message": "Top up."}}' }, /quota is spent \(HTTP 402: Top up/],
    [{ status: 400, error: { message: 'Send anthropic-workspace-id.' } }, /set ANTHROPIC_CUSTOM_HEADERS/],
    [{ status: 410 }, /does not serve this/],
    [{ body: '<html>Sign in</html>' }, /is not a model API/],
    [{ status: 429, error: { details: [{ retryDelay: '3600s' }] } }, /wait of 60 minutes/],
    [{ status: 307, headers: { location: '/v1/messages' } }, /is not a model API/],
    [{ status: 429, headers: { 'retry-after': '7200' } }, /wait of 120 minutes/],
    [{ status: 429, headers: { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' } }, /asks for a wait/],
  ])('%j stops the work, but not later work', async (reply, message) => {
    const { result, requests, judge, fake } = await gradeOnce(() => reply);
    expect(result).toBeInstanceOf(ModelError);
    expect(result.message).toMatch(message);
    expect(requests).toHaveLength(1);
    fake.reply = () => {};
    expect(await judge.grade(prompt(), 1)).toEqual(TOP);
  });

  test.each([
    { status: 400, error: { code: 'content_filter' } },
    { status: 413 },
    { status: 422 },
    { status: 403, error: { metadata: { flagged_input: 'invalid_api_key' } } },
    { status: 500, error: { message: 'The input is too large to process.' } },
    { status: 429, error: { message: 'Request too large for the tokens per min' } },
  ])('%j costs that one result, at once', async (reply) => {
    const { result, requests } = await gradeOnce(() => reply);
    expect(result).toEqual({ unscored: expect.stringContaining(`rejected the request (HTTP ${reply.status}`) });
    expect(requests).toHaveLength(1);
  });

  test('a call that is never answered times out', async () => {
    const { result } = await gradeOnce(() => gate().opened, { SCOREGATE_JUDGE_TIMEOUT_SECONDS: '0.05' });
    expect(result.unscored).toContain('no answer within 0.05 s');
  });

  test('a key that the server quotes is hidden', async () => {
    const quote = `with fake-${provider}-key`;
    expect((await gradeOnce(() => ({ justification: quote }))).result.justification).toBe('with ***');
    expect((await gradeOnce(() => ({ status: 403, error: { message: quote } }))).result.message).toContain('with ***');
  });
});

describe('paying once', () => {
  test('a result is kept for its endpoint, provider, model, rubric, material and repeat', async () => {
    const [fake, other, { dir }] = [await fakeJudge(), await fakeJudge(), project()];
    const callsFor = async (env, settings, asked, repeat) => {
      const judge = await openJudge(env, { dir, ...settings });
      await judge.grade(asked, repeat);
      return judge.usage().calls;
    };
    const variants = [
      [fake.env, {}, prompt(), 1],
      [other.env, {}, prompt(), 1],
      [fake.env, { provider: 'anthropic' }, prompt(), 1],
      [fake.env, { model: 'another' }, prompt(), 1],
      [fake.env, {}, { ...prompt(), instructions: 'another' }, 1],
      [fake.env, {}, prompt('another'), 1],
      [fake.env, {}, prompt(), 2],
      [fake.env, { params: { temperature: 0 } }, prompt(), 1],
    ];
    for (const calls of [1, 0]) for (const variant of variants) expect(await callsFor(...variant)).toBe(calls);
    expect(
      await callsFor({ ...fake.env, OPENAI_API_KEY: 'rotated' }, { max_concurrency: 2, params: {} }, prompt(), 1),
    ).toBe(0);
  });

  test('a cache that cannot be written gives one warning', async () => {
    const warnings = [];
    const judge = await openJudge((await fakeJudge()).env, { dir: project({ file: '' }).path('file'), warnings });
    expect(await Promise.all([judge.grade(prompt(), 1), judge.grade(prompt(), 2)])).toEqual([TOP, TOP]);
    expect(warnings).toEqual([expect.stringContaining('cannot be written')]);
  });

  test("identical calls share a request, which outlives the first caller's abort", async () => {
    const { open, opened } = gate();
    const { env, requests } = await fakeJudge(() => opened);
    const [judge, first] = [await openJudge(env), new AbortController()];
    const calls = [first.signal, new AbortController().signal].map((signal) => judge.grade(prompt(), 1, signal));
    await eventually(() => expect(requests).toHaveLength(1));
    first.abort('enough');
    await expect(calls[0]).rejects.toBe('enough');
    open();
    expect(await calls[1]).toEqual(TOP);
    expect(requests).toHaveLength(1);
  });

  test('a call that everyone has abandoned can be made again at once', async () => {
    const [judge, first] = [await openJudge((await fakeJudge()).env), new AbortController()];
    const abandoned = expect(judge.grade(prompt(), 1, first.signal)).rejects.toBe('enough');
    first.abort('enough');
    expect(await judge.grade(prompt(), 1)).toEqual(TOP);
    await abandoned;
  });

  test("a small caller does not wait for a large one's queue to reach the call that they share", async () => {
    const { open, opened } = gate();
    const { env, requests } = await fakeJudge(() => opened);
    const [judge, large] = [await openJudge(env, { max_concurrency: 1 }), new AbortController()];
    const queued = Promise.allSettled(
      Array.from({ length: 50 }, (_, n) => judge.grade(prompt(`#${n}`), 1, large.signal)),
    );
    await eventually(() => expect(requests).toHaveLength(1));
    const small = judge.grade(prompt('#49'), 1);
    open();
    await small;
    expect(requests.findIndex((request) => request.prompt.endsWith('#49'))).toBeLessThan(3);
    large.abort();
    await queued;
  });
});

describe('similarity', () => {
  const pairs = Array.from({ length: 120 }, (_, n) => ['a'.repeat(n + 1), n % 2 ? 'a' : 'b']);
  const cosines = pairs.map((_, n) => n % 2);

  test('pairs go in batches, are matched by index, and are cached', async () => {
    const { env, requests } = await fakeJudge();
    const similarity = (await openJudge(env)).similarity('embedder');
    for (const _run of [1, 2]) expect(await Promise.all(pairs.map(([a, b]) => similarity(a, b)))).toEqual(cosines);
    expect(requests).toHaveLength(3);
    expect(requests[0].body).toMatchObject({ model: 'embedder', encoding_format: 'float' });
  });

  test('a gateway that refuses `encoding_format` is asked without it', async () => {
    const error = { message: "Setting {'encoding_format': 'float'} is not supported by ollama." };
    const { env } = await fakeJudge(({ body }) => (body.encoding_format ? { status: 400, error } : undefined));
    const similarity = (await openJudge(env)).similarity('embedder');
    expect(await Promise.all(pairs.map(([a, b]) => similarity(a, b)))).toEqual(cosines);
  });

  test('long texts make smaller batches', async () => {
    const { env, requests } = await fakeJudge();
    const similarity = (await openJudge(env)).similarity('embedder');
    await Promise.all(pairs.slice(0, 20).map(([a]) => similarity(a, 'b'.repeat(30_000) + a)));
    expect(Math.max(...requests.map((request) => request.prompt.length))).toBeLessThan(100_000);
  });

  test('a text that is rejected costs only its own pair', async () => {
    const { env } = await fakeJudge(({ body }) => (body.input.includes('aaa') ? { status: 400 } : undefined));
    const similarity = (await openJudge(env)).similarity('embedder');
    const results = await Promise.all(pairs.map(([a, b]) => similarity(a, b)));
    expect(results).toEqual(cosines.with(2, { unscored: expect.stringContaining('HTTP 400') }));
  });

  test.each([
    { embed: () => [0, 0] },
    { embed: (text) => (text === 'a' ? [1] : [1, 1]) },
    { body: '{"data": [{"index": 1, "embedding": [1]}]}' },
  ])('vectors that cannot be compared are no score: %j', async (reply) => {
    const similarity = (await openJudge((await fakeJudge(() => reply)).env)).similarity('embedder');
    expect(await similarity('a', 'b')).toEqual({ unscored: expect.stringContaining('embeddings') });
  });
});
