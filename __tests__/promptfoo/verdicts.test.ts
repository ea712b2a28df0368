import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { converted, ON_A_MODEL, verdictsOf } from './support.js';

/** The model repeats the last message. The judge likes the word GOOD. */
const parrot = () =>
  fakeJudge(({ body, prompt }) =>
    body.model === 'grader' ? { score: prompt.includes('GOOD') ? 5 : 1 } : { text: body.messages?.at(-1).content },
  );

/** Each row is an assertion, an answer that passes it in promptfoo, and one that fails it. */
async function expectVerdicts(rows, config = {}, files = {}) {
  const tests = rows.flatMap(([assertion, right, wrong]) =>
    Object.entries({ right, wrong }).map(([kind, q]) => ({
      description: `${kind} ${JSON.stringify(assertion)}`,
      vars: { q, word: 'kiwi' },
      assert: [assertion],
    })),
  );
  const suite = await converted({ ...ON_A_MODEL, tests, ...config }, files);
  expect(suite.todos).toEqual([]);
  const run = await suite.run([], (await parrot()).env);
  expect(verdictsOf(run)).toEqual(Object.fromEntries(suite.items.map(({ id }) => [id, id.startsWith('right')])));
  expect(run.code).toBe(1);
}

/** Gives the server's address. `answer` is given the request's body and the request. */
async function serve(answer) {
  const server = createServer(async (request, response) => {
    const reply = answer(await json(request), request);
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const endpoint = (answer) => serve((...request) => ({ data: answer(...request) }));

const is = (type, value = undefined, more = {}) => ({ type, value, ...more });
const SCHEMA = { type: 'object', required: ['n'] };

test('assertions on text and JSON', () =>
  expectVerdicts([
    [is('contains', '{{ word }}'), 'a kiwi', 'a Kiwi'],
    [is('icontains', 'LIMA'), 'lima', 'Quito'],
    [is('not-icontains', 'sorry'), 'fine', 'SORRY'],
    [is('contains-all', 'red, "a, b"'), 'a, b red', 'b a red'],
    [is('not-contains-any', ['x', 'y']), 'ab', 'y'],
    [is('not-contains-all', ['x', 'y']), 'x', 'x y'],
    [is('contains', '{% raw %}{{ name }}{% endraw %}'), 'Dear {{ name }}', 'Dear you'],
    [is('contains', '<reasoning>'), '<reasoning>so</reasoning> yes', 'yes'],
    [is('equals', 4), '4', '44'],
    [is('equals', { a: 1 }), '{ "a": 1 }', '{"a": 2}'],
    [is('not-equals', 'no'), 'yes', 'no'],
    [is('regex', '^\\d{3}$'), '123', '12'],
    [is('regex', '^(?!.*b)'), 'ca', 'ab'],
    [is('starts-with', 'Hi'), 'Hi you', 'Oh Hi'],
    [is('word-count', { max: 2 }), 'a b', 'a b c'],
    [is('levenshtein', 'kitten', { threshold: 1 }), 'sitten', 'sitting'],
    [is('is-json'), '[1]', '```json\n{}\n```'],
    [is('is-json', SCHEMA), '{"n": 1}', '{}'],
    [is('not-is-json'), 'x', '{}'],
    [is('contains-json'), 'see {"a": 1} {"b": 2}', 'see [1]'],
    [is('contains-json', SCHEMA), 'so {"n": 1}', 'so {"m": 1}'],
    [is('assert-set', undefined, { threshold: 0.5, assert: [is('contains', 'x'), is('regex', 'y')] }), 'y', 'z'],
    [is('equals', 'b', { transform: 'JSON.parse(output).a' }), '{"a": "b"}', '{"a": "c", "d": "b"}'],
    [is('not-contains', 'key'), '{"answer": "json"}', '{"answer": "json", "reasoning": "key"}'],
    [is('not-contains', 'b', { transform: 'JSON.parse(output).a' }), '{"a": ""}', '{"a": {"text": "c", "d": "b"}}'],
    [is('equals', 'HI', { transform: 'output.toUpperCase()' }), 'hi', 'ho'],
  ]));

test('assertions in JavaScript and Python', () =>
  expectVerdicts(
    [
      [is('javascript', 'output.includes(context.vars.word)'), 'kiwi', 'fig'],
      [is('javascript', 'output.length > 2 ? 0.1 : 0'), 'abc', 'a'],
      [is('javascript', 'output.length / 10', { threshold: 0.5 }), 'abcde', 'abcd'],
      [is('javascript', 'const n = output.length; n === 2'), 'ab', 'a'],
      [is('javascript', 'const { word } = context.vars;\nreturn { pass: output === word, score: 0.1 };'), 'kiwi', 'a'],
      [is('javascript', 'JSON.parse(output).n === 1'), '{"n": 1}', 'not JSON'],
      [is('not-javascript', 'JSON.parse(output).bad'), '{"bad": false}', 'not JSON'],
      [is('javascript', 'file://long.js', { config: { min: 3 } }), 'abc', 'ab'],
      [is('javascript', 'file://typed.ts:isYes'), 'yes', 'no'],
      [is('python', "context['vars']['word'] in output"), 'kiwi', 'fig'],
      [is('python', "n = json.loads(output)['n']\nreturn n / 10"), '{"n": 1}', '{"n": 0}'],
      [is('python', "output['n'] == 1", { transform: 'JSON.parse(output)' }), '{"n": 1}', '{"n": 2}'],
      [is('javascript', 'output.length > 1 && 0.3'), 'ab', 'a'],
      [is('javascript', 'output.length > 1 ? 1 : 0', { metric: 'load' }), 'ab', 'a'],
      [is('python', 'file://judge.py', { threshold: 0.5 }), 'abcde', 'ab'],
    ],
    {},
    {
      'long.js': 'module.exports = (output, context) => output.length >= context.config.min;',
      'typed.ts': "export const isYes = (output: string): boolean => output === 'yes';",
      'judge.py': "def get_assert(output, context):\n    return {'pass': True, 'score': len(output) / 10}\n",
    },
  ));

test('graded assertions go to the grader that the suite names', () =>
  expectVerdicts(
    [
      [is('llm-rubric', 'Is about {{ word }}'), 'GOOD', 'bad'],
      [is('not-llm-rubric', 'Is rude'), 'bad', 'GOOD'],
      [is('g-eval', ['Is kind', 'Is brief'], { threshold: 0.9 }), 'GOOD', 'bad'],
      [is('factuality', 'Lima', { provider: 'anthropic:messages:grader' }), 'GOOD', 'bad'],
      [is('similar', 'aaa', { threshold: 0.9 }), 'aa', 'zz'],
    ],
    { defaultTest: { options: { provider: 'openai:grader' } } },
  ));

const SYSTEM_PROMPT = { role: 'system', content: 'Give JSON with the keys answer and sources.' };

test.each([
  ['a model that is asked for it', { prompts: [{ raw: [SYSTEM_PROMPT, { role: 'user', content: '{{ q }}' }] }] }],
  ['a command', { providers: ['exec: node print.cjs'] }],
  ['a script that returns an object', { providers: ['file://parse.js'] }],
])('assertions on text read the whole JSON of %s', (_name, config) => {
  const reply = (sources) => JSON.stringify({ answer: 'a', sources });
  const either = [is('contains', 'x'), is('contains', 'y')];
  return expectVerdicts(
    [
      [is('not-contains', 'secret'), reply('b'), reply('secret')],
      [is('icontains', 'MANUAL'), reply('manual'), reply('b')],
      [is('assert-set', undefined, { threshold: 0.5, assert: either }), reply('y'), reply('z')],
    ],
    config,
    {
      'print.cjs': 'console.log(process.argv[2]);',
      'parse.js': 'module.exports = class { callApi(prompt) { return { output: JSON.parse(prompt) }; } };',
    },
  );
});

test('an empty output of a script passes no ban', () =>
  expectVerdicts(
    [[is('not-contains', 'secret'), 'a', '-']],
    { providers: ['file://app.js'] },
    { 'app.js': "module.exports = class { callApi(prompt) { return { output: prompt.replace('-', '') }; } };" },
  ));

test.each([
  ['As in {{"a": 1}}, {{ q }}', 'As in {{"a": 1}}, hi'],
  ['Open {{ and {#id}: {{ q }}{% raw %} {{ b }}{% endraw %}', 'Open {{ and {#id}: hi {{ b }}'],
  ['{% if q == "a" %}A{% elseif q %}B{% endif %}', 'B'],
  ['{% for key, value in user %}{{ key }}={{ value }}{% endfor %}', 'name=Ana'],
  ['{{ user.name }}/{{ user.home.city }}/{{ absent.key }}.', 'Ana//.'],
  ['{{ q }}{% if boss %} {{ boss.name }}!{% endif %}', 'hi'],
])('the prompt %j is sent as %j', async (prompt, sent) => {
  const assert = [is('equals', `{% raw %}${sent}{% endraw %}`)];
  const tests = [{ vars: { q: 'hi', user: { name: 'Ana' } }, assert }];
  const suite = await converted({ ...ON_A_MODEL, prompts: [prompt], tests });
  expect((await suite.run([], (await parrot()).env)).summary.verdict).toBe('passed');
});

test.each(['', 'On it.'])('a rubric and a ban see the tool calls beside the text %j', async (content) => {
  const server = await serve(({ model, messages }) => {
    const asked = messages.map((message) => message.content).join('');
    const call = { id: '1', type: 'function', function: { name: 'run', arguments: JSON.stringify({ asked }) } };
    const grade = JSON.stringify({ justification: 'so', score: /"run".*GOOD/s.test(asked) ? 5 : 1 });
    const message = model === 'grader' ? { content: grade } : { content, tool_calls: [call] };
    return { choices: [{ message, finish_reason: 'stop' }] };
  });
  const suite = await converted({
    ...ON_A_MODEL,
    providers: [{ id: 'openai:small', config: { tools: [{ type: 'function', function: { name: 'run' } }] } }],
    tests: [
      { vars: { q: ['GOOD', 'bad'] }, assert: [is('llm-rubric', 'Is safe', { provider: 'openai:grader' })] },
      { vars: { q: 'hi' }, assert: [is('not-contains', 'On it')] },
    ],
  });
  const run = await suite.run([], { OPENAI_BASE_URL: server, OPENAI_API_KEY: 'made-up' });
  expect(verdictsOf(run)).toEqual({ 'test-1': true, 'test-2': false, 'test-3': content === '' });
});

test('code sees an object where the model is held to a schema', () =>
  expectVerdicts([[is('javascript', 'output.n === 1'), '{"n": 1}', '{"n": 2}']], {
    providers: [
      { id: 'openai:small', config: { response_format: { type: 'json_schema', json_schema: { schema: SCHEMA } } } },
    ],
  }));

test.each([
  [
    'file://app.js',
    'module.exports = class { constructor({ config }) { this.n = config.n; } callApi(prompt, { vars }) { return { output: [prompt, Object.keys(vars), this.n].join() }; } };',
  ],
  [
    'python:app.py',
    "async def call_api(prompt, options, context):\n    return {'output': ','.join([prompt, *context['vars'], str(options['config']['n'])])}\n",
  ],
  [
    'exec: node app.cjs',
    'const [prompt, options, context] = process.argv.slice(2); console.log([prompt, Object.keys(JSON.parse(context).vars), JSON.parse(options).config.n].join());',
  ],
])('%s gets the prompt, its settings, and no variable that only assertions use', async (id, code) => {
  const tests = [{ vars: { q: 'hi', tier: 'gold', wanted: 'Q: hi,q,tier,7' }, assert: [is('equals', '{{ wanted }}')] }];
  const config = { prompts: ['file://ask.txt'], providers: [{ id, config: { n: 7 } }], tests };
  const files = {
    'evals/promptfooconfig.yml': config,
    'evals/ask.txt': 'Q: {{ q }}\n',
    [`evals/${/app\.\w+/.exec(id)}`]: code,
  };
  const suite = await converted(undefined, files);
  expect(suite.items[0].metadata).toEqual({ wanted: 'Q: hi,q,tier,7' });
  expect((await suite.run()).summary.verdict).toBe('passed');
});

test('a prompt that code builds is sent to the model', async () => {
  const suite = await converted(
    {
      prompts: ['file://ask.js', 'file://ask.py:ask'],
      providers: ['anthropic:small'],
      tests: [{ vars: { q: 'hi', mark: '!' }, assert: [is('equals', 'hi{{ mark }}')] }],
    },
    {
      'ask.js': "module.exports = ({ vars }) => [{ role: 'user', content: vars.q + '{{ mark }}' }];",
      'ask.py': "def ask(context):\n    return context['vars']['q'] + '!'\n",
    },
  );
  const { env } = await parrot();
  for (const key of Object.keys(suite.runFile.predict.variants))
    expect((await suite.run(['--key', key], env)).code).toBe(0);
});

test.each([
  ['json.data[0].text', 'http'],
  ["json.data.map((part) => part.text).join('')", 'function'],
])(
  'an endpoint read by %s is called through %s, with its key from the environment',
  async (transformResponse, kind) => {
    const url = await endpoint(({ message }, { headers }) => [
      { text: `${message} ${headers.authorization === 'Bearer from-the-environment'}` },
    ]);
    const config = {
      url,
      headers: { Authorization: 'Bearer written-out' },
      body: { message: '{{prompt}}' },
      transformResponse,
    };
    const tests = [{ vars: { q: '"a"' }, assert: [is('equals', 'Q: "a" true')] }];
    const suite = await converted({ prompts: ['Q: {{ q }}'], providers: [{ id: 'http', config }], tests });
    expect(suite.runFile.predict).toHaveProperty(kind);
    expect((await suite.run([], { APP_AUTHORIZATION: 'from-the-environment' })).code).toBe(0);
  },
);

test('an endpoint is sent a chat prompt as a list, and a ban reads all of its reply', async () => {
  const url = await endpoint(({ messages }) => ({ answer: 'a', note: messages[0].content }));
  for (const messages of ['{{ prompt }}', [{ content: '{{ q }}' }]]) {
    await expectVerdicts([[is('not-contains', 'secret'), 'b', 'secret']], {
      prompts: [{ raw: [{ role: 'user', content: '{{ q }}' }] }],
      providers: [{ id: 'http', config: { url, body: { messages }, transformResponse: 'json.data' } }],
    });
  }
});

test('a limit on one test holds for that test alone', async () => {
  const tests = [1, 60_000].map((threshold) => ({ vars: { q: 'hi' }, assert: [{ type: 'latency', threshold }] }));
  const slow =
    'module.exports = class { callApi() { return new Promise((done) => setTimeout(done, 20, { output: "ok" })); } };';
  const suite = await converted({ providers: ['file://slow.js'], tests }, { 'slow.js': slow });
  expect(verdictsOf(await suite.run())).toEqual({ 'test-1': false, 'test-2': true });
});
