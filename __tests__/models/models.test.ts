import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { diskCache } from '../../src/models/cache.js';
import { createJudge } from '../../src/models/create-judge.js';
import { openModels } from '../../src/models/models.js';
import { fakeJudge } from '../support/fake-judge.js';
import { project } from '../support/project.js';

async function serve(reply) {
  const server = await fakeJudge(reply);
  const models = openModels({ env: server.env, cache: diskCache(project().dir), log: console });
  onTestFinished(models.close);
  return { server, models };
}

const ask = (content, params) => ({ messages: [{ role: 'user', content }], params });
const times = (count, call) => Array.from({ length: count }, (_, index) => call(`question ${index}`));

const TOOL_REPLIES = {
  openai: {
    choices: [
      {
        finish_reason: 'tool_calls',
        message: { content: 'Looking.', tool_calls: [{ function: { name: 'find', arguments: '{"id": 7}' } }] },
      },
    ],
    usage: { prompt_tokens: 12, completion_tokens: 3 },
  },
  anthropic: {
    content: [
      { type: 'text', text: 'Looking.' },
      { type: 'tool_use', name: 'find', input: { id: 7 } },
    ],
    stop_reason: 'tool_use',
    usage: { input_tokens: 12, output_tokens: 3 },
  },
};

test.each(['openai', 'anthropic'])('%s gets the params, and gives text, tool calls and usage', async (provider) => {
  const { server, models } = await serve(() => ({ body: JSON.stringify(TOOL_REPLIES[provider]) }));
  const { generate, usage } = models.client({ provider });
  const request = ask('Where is order 7?', { max_tokens: 50, tools: [{ name: 'find' }] });
  for (const _run of ['sent', 'cached']) {
    expect(await generate('chat', request)).toEqual({
      text: 'Looking.',
      toolCalls: [{ name: 'find', arguments: { id: 7 } }],
      usage: { input_tokens: 12, output_tokens: 3 },
      seconds: expect.any(Number),
    });
  }
  expect(server.requests.map(({ body }) => body)).toEqual([
    { model: 'chat', messages: request.messages, ...request.params },
  ]);
  expect(usage()).toEqual({ calls: 1, cache_hits: 1, input_tokens: 12, output_tokens: 3 });
});

test('other params make another call', async () => {
  const { server, models } = await serve();
  const { generate } = models.client({ provider: 'openai' });
  for (const temperature of [0, 1, 0]) await generate('chat', ask('Hello', { temperature }));
  expect(server.requests).toHaveLength(2);
});

test('a reply that was cut short says so, and is not cached', async () => {
  const { server, models } = await serve(() => ({ text: 'It is', stop: 'length' }));
  const reply = await models.client({ provider: 'openai' }).generate('chat', ask('Hello'));
  expect(reply).toMatchObject({ text: 'It is', incomplete: 'the reply ended early (length)' });
  await models.client({ provider: 'openai' }).generate('chat', ask('Hello'));
  expect(server.requests).toHaveLength(2);
});

test('an empty reply is not cached, unless its reasoning holds a grade', async () => {
  const reasoning_content = '{"justification": "Close.", "score": 4}';
  const { server, models } = await serve(() => ({ message: { content: '', reasoning_content } }));
  const judge = createJudge({ provider: 'openai', model: 'chat' }, models);
  for (const _run of [1, 2]) {
    await models.client({ provider: 'openai' }).generate('chat', ask('Hello'));
    await judge.grade({ instructions: 'the rubric', material: 'the case' }, 1);
  }
  expect(server.requests.map(({ body }) => body.messages.at(-1).content)).toEqual(['Hello', 'the case', 'Hello']);
});

test('a judge and another client of one model share its limit, and count their own usage', async () => {
  const { server, models } = await serve(() => sleep(10));
  const judge = createJudge({ provider: 'openai', model: 'chat', max_concurrency: 2 }, models);
  const client = models.client({ provider: 'openai', max_concurrency: 2 });
  await Promise.all([
    ...times(6, (material) => judge.grade({ instructions: 'the rubric', material }, 1)),
    ...times(8, (text) => client.generate('chat', ask(text))),
  ]);
  expect(server.peak).toBeLessThanOrEqual(2);
  expect([judge.usage().calls, client.usage().calls]).toEqual([6, 8]);
});

test('a fatal error ends no call to another model', async () => {
  const { models } = await serve(({ body }) => (body.model === 'unknown' ? { status: 404 } : sleep(10)));
  const { generate } = models.client({ provider: 'openai' });
  const outcomes = await Promise.allSettled(
    ['unknown', 'chat'].flatMap((model) => times(5, (text) => generate(model, ask(text)))),
  );
  expect(outcomes.map(({ status }) => status)).toEqual([...Array(5).fill('rejected'), ...Array(5).fill('fulfilled')]);
});
