import { expect, test } from 'vitest';
import { workingTree } from '../../src/files/working-tree.js';
import { loadPrompt } from '../../src/predictors/prompt-file.js';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
import { endpoint, itemsFor, suite } from './suite.js';

const predict = { prompt: 'prompt.md', provider: 'openai', model: 'big' };
const files = { 'prompt.md': '\ufeffShout:\r\n{{ input }}\r\n' };
const shout = ({ body, prompt }) =>
  body.model === 'judge' ? {} : { text: prompt.replace('Shout:\n', '').toUpperCase() };
const judged = {
  judge: { provider: 'openai', model: 'judge' },
  evaluators: {
    default: { metrics: { tone: { evaluator: 'inline', threshold: 4, evaluator_params: { criteria: 'Loud.' } } } },
  },
};

test('sends each input as it is, with the params and never the expected output', async () => {
  const model = await fakeJudge(shout);
  const input = 'say "{{ 1 + 1 }}" & <go>';
  const { code, summary } = await suite(
    { ...predict, params: { temperature: 0 } },
    { files, items: itemsFor([input]) },
  ).run([], model.env);
  expect(code).toBe(0);
  expect(model.requests.map(({ body }) => body)).toEqual([
    { model: 'big', temperature: 0, messages: [{ role: 'user', content: `Shout:\n${input}` }] },
  ]);
  expect(summary.predictor_usage).toEqual({ calls: 1, cache_hits: 0, input_tokens: 100, output_tokens: 10 });
});

test.each(['```\n{{ input }}\n```\nExplain it.', '<html>{{ input }}</html>'])('reads the prompt %j', async (text) => {
  const prompt = await loadPrompt(workingTree(project({ 'prompt.md': text }).dir), 'prompt.md');
  expect(prompt({ input: 'a' })).toEqual([{ role: 'user', content: text.replace('{{ input }}', 'a') }]);
});

test('pays for no call twice', async () => {
  const model = await fakeJudge(shout);
  const app = suite(predict, { files, ...judged });
  async function calls(items, args = []) {
    app.write({ 'items.jsonl': jsonl(items) });
    const { stdout } = await app.run(args, model.env);
    const models = model.requests.splice(0).map(({ body }) => body.model);
    return { stdout, made: ['big', 'judge'].map((name) => models.filter((one) => one === name).length) };
  }
  const items = itemsFor(['a', 'b', 'c']);
  expect((await calls(items)).made).toEqual([3, 3]);
  expect(await calls(items)).toEqual({ made: [0, 0], stdout: expect.stringContaining('3 predictions') });
  expect((await calls(itemsFor(['a', 'b', 'd']))).made).toEqual([1, 1]);
  expect((await calls(items.with(0, { ...items[0], expected: 'fixed' }))).made[0]).toBe(0);
  expect((await calls(itemsFor(['a', 'e']), ['--no-cache'])).made).toEqual([2, 2]);
  expect((await calls(itemsFor(['a', 'e']))).made).toEqual([0, 0]);
});

test('caches no reply that is empty, cut short or holds a secret', async () => {
  const secret = 'sk-live-0123456789';
  const replies = { a: { text: '' }, b: { text: 'B', stop: 'length' }, c: { text: secret }, d: { text: 'D' } };
  const model = await fakeJudge(({ prompt }) => replies[prompt.at(-1)]);
  const app = suite({ ...predict, retries: 0 }, { files, items: itemsFor(Object.keys(replies)) });
  await app.run([], { ...model.env, APP_TOKEN: secret });
  model.requests.length = 0;
  await app.run([], { ...model.env, APP_TOKEN: secret });
  expect(new Set(model.requests.map(({ prompt }) => prompt.at(-1)))).toEqual(new Set('abc'));
});

test('after kill -9, repeats only the calls that were in flight', async () => {
  const model = await fakeJudge((request) => (request.number > 4 ? new Promise(() => {}) : shout(request)));
  const app = suite({ ...predict, concurrency: 1 }, { files, items: itemsFor([...'abcdefgh']) });
  const { child, done } = app.start(['run'], model.env);
  await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(5);
  child.kill('SIGKILL');
  await done;
  model.reply = shout;
  expect((await app.run([], model.env)).summary.predictor_usage).toMatchObject({ calls: 4, cache_hits: 4 });
});

test('puts a chat input after the messages of a YAML prompt, and records tool calls', async () => {
  const message = { content: null, tool_calls: [{ function: { name: 'find', arguments: '{"id": 7}' } }] };
  const model = await fakeJudge(() => ({
    body: JSON.stringify({ choices: [{ finish_reason: 'tool_calls', message }] }),
  }));
  const input = [{ role: 'user', content: 'Where is {{ 7 }}?' }];
  const app = suite(
    { ...predict, prompt: 'chat.yaml', params: { tools: [] } },
    {
      files: { 'chat.yaml': '- role: system\n  content: "Use {{ context }}."' },
      items: [{ input, context: 'the list', expected_tools: [{ name: 'find', arguments: { id: 7 } }] }],
      evaluators: { default: { metrics: { tools: { evaluator: 'ToolCallMatch', threshold: '100%' } } } },
    },
  );
  expect((await app.run([], model.env)).summary.reasons).toEqual([]);
  expect(model.requests[0].body.messages).toEqual([{ role: 'system', content: 'Use the list.' }, ...input]);
});

test.each(['expected', 'metadata', 'env.HOME'])('refuses %s in a prompt, before any call', async (name) => {
  const model = await fakeJudge(shout);
  const app = suite(predict, { files: { 'prompt.md': `{{ input }}\n{{ ${name} }}` } });
  const message = /prompt.md:2: `\w+` is not defined.*items.jsonl:1: item "q0"/;
  expect((await app.cli(['validate'])).stderr).toMatch(message);
  expect((await app.run([], model.env)).summary.reasons).toEqual([expect.stringMatching(message)]);
  expect(model.requests).toEqual([]);
});

test.each([
  ['prompt.md', 'Answer {input}', 'the same text for every item'],
  ['prompt.md', '{% raw %}{{"a": 1}}{% endraw %} {# note #} {input}', 'the same text for every item'],
  ['prompt.yaml', '- { role: user, text: "{{ input }}" }', 'prompt.yaml:1: `content` must be text'],
  ['prompt.json', '[{"role": "user",\n"content": {{ input | dump }}}]', 'JSON: put quotes around a value'],
])('refuses the %s %j, which would not send the input', async (prompt, text, message) => {
  const app = suite({ ...predict, prompt }, { files: { [prompt]: text } });
  expect(await app.cli(['validate'])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('sends a prompt with no values for an item with no input', async () => {
  const prompt = await loadPrompt(workingTree(project({ 'prompt.md': 'A joke?' }).dir), 'prompt.md');
  expect(prompt({ input: {} })).toEqual([{ role: 'user', content: 'A joke?' }]);
});

test('chooses a variant by the key, and refuses an unknown one', async () => {
  const model = await fakeJudge(shout);
  const variants = { small: { model: 'little', params: { seed: 2, top_p: null } } };
  const app = suite({ ...predict, params: { temperature: 0, top_p: 1 }, variants }, { files });
  expect((await app.run(['--key', 'small'], model.env)).code).toBe(0);
  expect(model.requests[0].body).toEqual({ model: 'little', temperature: 0, seed: 2, messages: expect.anything() });
  expect((await app.run(['--key', 'smal'], model.env)).summary.reasons.join()).toContain('did you mean "small"');
});

test.each([
  [500, 'error'],
  [400, 'failed'],
])('on HTTP %i for one item, the verdict is %s', async (status, verdict) => {
  const failure = { status, error: { message: 'No luck.' }, headers: { 'retry-after-ms': '1' } };
  const model = await fakeJudge((request) => (request.prompt.endsWith('b') ? failure : shout(request)));
  const { summary } = await suite(predict, { files }).run([], model.env);
  expect(summary.verdict).toBe(verdict);
  expect(JSON.stringify(summary)).toContain('No luck.');
});

test('gives up on a call after `timeout_seconds`', async () => {
  const { url } = await endpoint(() => new Promise(() => {}));
  const app = suite({ ...predict, timeout_seconds: 0.05 }, { files, items: itemsFor(['a']) });
  const { code, summary } = await app.run([], { OPENAI_BASE_URL: `${url}/v1` });
  expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('no answer within 0.05 s')]]);
});
