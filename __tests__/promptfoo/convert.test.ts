import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { initProject } from '../../src/cli/init/project.js';
import { refusal } from '../support/datasets.js';
import { project } from '../support/project.js';
import { converted, ON_A_MODEL } from './support.js';

const contains = (value, more = {}) => ({ type: 'contains', value, ...more });
const ONE_TEST = [{ vars: { q: 'hi' }, assert: [contains('hi')] }];

test('a plain suite becomes short checks on its own prompt file', async () => {
  const { runFile, items, path } = await converted(
    {
      description: 'Capital cities',
      prompts: ['file://ask.txt'],
      providers: [{ id: 'openai:chat:small', config: { seed: 1 } }],
      defaultTest: {
        assert: [{ type: 'not-icontains', value: 'sorry' }, { type: 'latency', threshold: 1500 }, contains('{{city}}')],
      },
      tests: [
        {
          description: 'Peru',
          vars: { country: 'Peru', city: 'Lima' },
          assert: [{ type: 'javascript', value: 'output.length > context.vars.city.length', metric: 'long' }],
        },
        { vars: { country: 'Chile', city: 'Santiago' } },
      ],
    },
    { 'ask.txt': 'Capital of {{country}}?\n' },
  );
  expect(runFile).toEqual({
    name: 'capital-cities',
    description: 'Capital cities',
    items: 'scoregate.items.yaml',
    predict: {
      prompt: 'ask.txt',
      provider: 'openai',
      model: 'small',
      params: { temperature: 0, max_tokens: 1024, seed: 1 },
    },
    checks: [{ not_contains: 'sorry', ignore_case: true }],
    quality_gate: { min_pass_rate: '100%' },
    budgets: { wall_time_s: { max: 1.5 } },
  });
  expect(items).toEqual([
    {
      id: 'Peru',
      input: { country: 'Peru' },
      metadata: { city: 'Lima' },
      checks: [{ contains: 'Lima' }, { name: 'long', js: 'output.length > metadata.city.length' }],
    },
    { id: 'test-2', input: { country: 'Chile' }, metadata: { city: 'Santiago' }, checks: [{ contains: 'Santiago' }] },
  ]);
  expect(existsSync(path('scoregate'))).toBe(false);
});

test('prompts and providers become variants, each with its job and its server', async () => {
  const { runFile, read, yaml, cli } = await converted(
    { prompts: ['file://two.txt'], providers: ['openai:o3-mini', 'groq:llama'], tests: ONE_TEST },
    { 'two.txt': 'Short: {{q}}\n---\nLong: {{q}} {{absent}}\n' },
  );
  const variant = ['two-o3-mini', 'two-o3-mini-2', 'two-llama', 'two-llama-2'];
  expect(Object.keys(runFile.predict.variants)).toEqual(variant);
  expect(runFile.predict.params).toBeUndefined();
  expect(read(runFile.predict.variants['two-llama-2'].prompt)).toBe('Long: {{q}} {{absent}}\n');
  const { strategy, steps } = yaml('.github/workflows/scoregate.yml').jobs.gate;
  expect(strategy.matrix).toEqual({ variant });
  expect(steps.at(-1).env.OPENAI_API_KEY).toContain("matrix.variant == 'two-llama' && secrets.GROQ_API_KEY");
  expect((await cli(['validate'])).code).toBe(0);
});

test.each([['[{"role": "user", "content": {{ q | dump }}}]'], ['- role: user\n  content: {{ q }}']])(
  'the chat prompt %j keeps its messages',
  async (prompt) => {
    const { runFile, yaml } = await converted({ ...ON_A_MODEL, prompts: [prompt], tests: ONE_TEST });
    expect(yaml(runFile.predict.prompt)).toEqual([{ role: 'user', content: '{{ q }}' }]);
  },
);

test('a server that takes no key is not given the key of OpenAI', async () => {
  const { said, yaml } = await converted({ ...ON_A_MODEL, providers: ['openai:big', 'ollama:small'], tests: ONE_TEST });
  expect(said).toContain('To run small, set OPENAI_BASE_URL=http://localhost:11434/v1 OPENAI_API_KEY=none');
  const { env } = yaml('.github/workflows/scoregate.yml').jobs.gate.steps.at(-1);
  expect(env.OPENAI_API_KEY).toContain("matrix.variant == 'small' && 'none'");
});

test('params in the options of every test reach the model', async () => {
  const options = { temperature: 0.7, response_format: { type: 'json_object' } };
  const { runFile, todos } = await converted({ ...ON_A_MODEL, defaultTest: { options }, tests: ONE_TEST });
  expect([runFile.predict.params, todos]).toEqual([{ ...options, max_tokens: 1024 }, []]);
});

test.each([
  ['ask.txt', 'Q: {{ q }}\n', true],
  ['ask.json', '[{"role": "user", "content": "{{ q }}"}]', true],
  ['ask.txt', '[{"role": "user", "content": "{{ q }}"}]', false],
  ['ask.md', '# Task {#task}\n{{ q }}', false],
])('the prompt file %s with %j is used in place: %s', async (file, text, isKept) => {
  const { runFile } = await converted({ ...ON_A_MODEL, prompts: [file], tests: ONE_TEST }, { [file]: text });
  expect([runFile.predict.prompt === file, runFile.protect]).toEqual([isKept, isKept ? undefined : [file]]);
});

test('tests come from files, lists of values, scenarios and references', async () => {
  const { items, runFile } = await converted(
    {
      ...ON_A_MODEL,
      assertionTemplates: { polite: contains('please') },
      tests: [
        'file://cases/*.yaml',
        'file://rows.csv',
        'lines.jsonl',
        { vars: { q: ['a', 'b'] }, assert: [{ $ref: '#/assertionTemplates/polite' }] },
      ],
      scenarios: [
        {
          config: [{ vars: { to: 'Ana' } }, { vars: { to: 'Bo' } }],
          tests: [{ vars: { q: 'Hi {{to}}' }, assert: [contains('{{to}}')] }],
        },
      ],
    },
    {
      'cases/one.yaml': '- vars: { q: file://long.txt }\n  assert: [file://shared.yaml]\n',
      'long.txt': 'A long text\n',
      'shared.yaml': '- type: is-json\n',
      'rows.csv': 'q,__expected1,__expected2\nc,Note: exact,"contains-any: x, y"\n',
      'lines.jsonl': '{"vars": {"q": "d"}, "assert": [{"type": "regex", "value": "^d"}]}\n',
    },
  );
  expect(items.map(({ input, checks }) => [input.q, checks])).toEqual([
    ['A long text', [{ json: true }]],
    ['c', [{ equals: 'Note: exact' }, { contains_any: ['x', 'y'] }]],
    ['d', [{ regex: '^d' }]],
    ['a', [{ contains: 'please' }]],
    ['b', [{ contains: 'please' }]],
    ['Hi Ana', [{ contains: 'Ana' }]],
    ['Hi Bo', [{ contains: 'Bo' }]],
  ]);
  expect(runFile.protect).toEqual(['long.txt']);
});

test('what is not converted has its place, and fails the run until its line is deleted', async () => {
  const config = `prompts: ["{{q}}"]
providers: [echo]
tests:
  - vars: { q: hi }
    assert:
      - { type: contains, value: hi }
      - type: moderation
`;
  const suite = await converted(config);
  const mark = 'not converted - the assertion moderation - promptfooconfig.yaml line 7';
  expect(suite.said).toContain('the assertion moderation (promptfooconfig.yaml:7)');
  expect((await suite.cli(['validate'])).stderr).toContain(mark);
  expect(await suite.run()).toMatchObject({ code: 1, stdout: expect.stringContaining(mark) });
  suite.write({ 'scoregate.yaml': suite.read('scoregate.yaml').replace(/^static_checks:\n( .*\n)+/m, '') });
  expect((await suite.run()).code).toBe(0);
});

test('a key that promptfoo ignores is listed, and hides nothing', async () => {
  const { said, runFile } = await converted({ ...ON_A_MODEL, vars: { q: 'ho' }, tests: ONE_TEST });
  expect(said).toMatch(/vars \(promptfooconfig.yaml:\d+\): left out/);
  expect(runFile.predict.model).toBe('small');
});

const testWith = (more) => ({ tests: [{ ...ONE_TEST[0], ...more }] });

test.each([
  ['redteam', { redteam: { plugins: ['pii'] } }],
  ['weight', testWith({ assert: [contains('a', { weight: 2 })] })],
  [
    'a threshold on the mean',
    testWith({ threshold: 0.5, assert: [contains('a'), { type: 'llm-rubric', value: 'Kind' }] }),
  ],
  ['the provider bedrock', { providers: ['openai:small', 'bedrock:large'] }],
  ['the assertion cost', testWith({ assert: [{ type: 'cost', threshold: 0.01 }] })],
  ['tests that code generates', { tests: [...ONE_TEST, 'file://make.py:tests'] }],
  ['the file gone.yaml', { tests: [...ONE_TEST, 'file://gone.yaml'] }],
  ['an assertion', testWith({ assert: [{ $ref: '#/assertionTemplates/gone' }] })],
  ['inline JavaScript', testWith({ assert: [{ type: 'javascript', value: 'output.(' }] })],
  ['context.trace', testWith({ assert: [{ type: 'javascript', value: '!context.trace' }] })],
  ['seed', { tests: [...ONE_TEST, { ...ONE_TEST[0], options: { seed: 1 } }] }],
  ['a template', { prompts: ['{{ first name }}'] }],
  ['storeOutputAs', testWith({ options: { storeOutputAs: 'last' } })],
  ['messages in a variable', testWith({ vars: { q: '[{"role": "user", "content": "hi"}]' } })],
  [
    'a judge on another server',
    {
      providers: ['ollama:chat:small'],
      ...testWith({ assert: [{ type: 'llm-rubric', value: 'Kind', provider: 'openai:large' }] }),
    },
  ],
])('%s leaves a mark', async (subject, more) => {
  const { todos } = await converted({ ...ON_A_MODEL, tests: ONE_TEST, ...more });
  expect(todos).toEqual([expect.stringContaining(`not converted - ${subject}`)]);
});

const GATEWAY = 'http://127.0.0.1:9/v1';
const graded = (assertion) => ({ providers: ['echo'], ...testWith({ assert: [{ value: 'Kind', ...assertion }] }) });

test.each([
  ['OPENAI', 'a known server', { providers: ['ollama:chat:small'] }],
  ['OPENAI', 'an address', { providers: [{ id: 'openai:small', config: { apiBaseUrl: GATEWAY } }] }],
  ['ANTHROPIC', 'an address', { providers: [{ id: 'anthropic:small', config: { apiBaseUrl: GATEWAY } }] }],
  ['OPENAI', "a provider's env", { providers: [{ id: 'openai:small', env: { OPENAI_API_HOST: '127.0.0.1:9' } }] }],
  ['OPENAI', "the suite's env", { env: { OPENAI_BASE_URL: GATEWAY } }],
  ['OPENAI', 'a prompt that code builds', { prompts: ['file://ask.mjs'], providers: ['groq:llama'] }],
  ...['https://api.anthropic.com/v1', 'https://api.openai.com.example.test/v1'].map((apiBaseUrl) => [
    'OPENAI',
    apiBaseUrl,
    { providers: [{ id: 'openai:small', config: { apiBaseUrl } }] },
  ]),
  ...['openai:small', 'mine', { text: { id: 'openai:small' } }].map((provider) => [
    'OPENAI',
    `the grader ${JSON.stringify(provider)}, which is one of the providers`,
    {
      ...graded({ type: 'llm-rubric', provider }),
      providers: [{ id: 'openai:small', label: 'mine', config: { apiBaseUrl: GATEWAY } }],
    },
  ]),
  ['OPENAI', 'the provider of defaultTest', { ...graded({ type: 'llm-rubric' }), defaultTest: { provider: 'groq:a' } }],
  ['OPENAI', 'a grader', graded({ type: 'llm-rubric', provider: 'groq:llama' })],
  ['OPENAI', 'a grader that we lack', graded({ type: 'llm-rubric', provider: 'bedrock:large' })],
  ['OPENAI', 'the default grader', { ...graded({ type: 'llm-rubric' }), env: { OPENAI_API_BASE_URL: GATEWAY } }],
  ['OPENAI', 'embeddings', graded({ type: 'similar', provider: 'ollama:embeddings:small' })],
  ['OPENAI', 'embeddings that we lack', graded({ type: 'similar', provider: { embedding: 'voyage:small' } })],
])('a run stops without %s_BASE_URL where the suite had another server: %s', async (api, _name, more) => {
  const files = { 'ask.mjs': 'export default ({ vars }) => vars.q;' };
  const { read, runFile, run } = await converted({ ...ON_A_MODEL, tests: ONE_TEST, ...more }, files);
  // Checked before the run, which would else call the hosted API.
  const settings = runFile.judge ?? (runFile.predict.provider ? runFile.predict : read('scoregate/app.mjs'));
  expect(JSON.stringify(settings)).toContain(`${api.toLowerCase()}-compatible`);
  const { code, stdout, stderr } = await run([], { [`${api}_API_KEY`]: 'made-up' });
  expect(code).toBe(2);
  expect(stdout + stderr).toContain(`set ${api}_BASE_URL`);
});

test('no key is copied or printed, and no code of the suite is run', async () => {
  const key = (number) => `made-up-key-${number}-0123456789`;
  const trap = "require('node:fs').writeFileSync('ran', '')";
  const suite = await converted(
    {
      env: { OTHER_API_KEY: key(1) },
      prompts: ['{{q}}'],
      providers: [
        { id: 'openai:small', config: { apiKey: key(2), passthrough: { api_key: key(3) } } },
        {
          id: `https://user:${key(4)}@app.test/chat?key=${key(5)}`,
          config: { headers: { 'x-api-key': key(6) }, body: { token: key(7) } },
        },
        { id: 'file://app.js', config: { auth: { clientSecret: key(8) } } },
        `exec: ./ask --api-key ${key(9)}`,
      ],
      tests: [
        {
          vars: { q: 'hi', api_key: key(10) },
          assert: [
            { type: 'not-contains', value: key(1) },
            { type: 'javascript', value: `${trap}, 1` },
          ],
        },
      ],
    },
    { 'app.js': trap },
  );
  const written = readdirSync(suite.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'promptfooconfig.yaml')
    .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, 'utf8'));
  expect([suite.said, ...written].join('\n')).not.toContain('made-up-key');
  expect([suite.path('ran'), 'ran'].some(existsSync)).toBe(false);
});

test('nothing is overwritten, and nothing is written in part', async () => {
  const repo = project({ 'promptfooconfig.json': { ...ON_A_MODEL, tests: ONE_TEST }, 'scoregate/prompt.md': 'mine' });
  expect(await refusal(initProject(repo.dir, undefined))).toContain('scoregate/prompt.md: it exists already');
  expect([repo.read('scoregate/prompt.md'), existsSync(repo.path('scoregate.yaml'))]).toEqual(['mine', false]);
});

test('the remedy for promptfoo tests given as items keeps the application, and checks the assertions', async () => {
  const mine = 'name: mine\nitems: tests.csv\npredict: { function: app.mjs }\n';
  const repo = project({
    'scoregate.yaml': mine,
    'tests.csv': 'q,__expected\nhi,icontains: HI\nho,icontains: HI\n',
    'app.mjs': 'export default ({ q }) => q;',
  });
  expect((await repo.cli(['validate'])).stderr).toContain('`scoregate init tests.csv`');
  expect((await repo.cli(['init', 'tests.csv'])).stdout).toContain('Next: scoregate run scoregate.promptfoo.yaml');
  expect(repo.read('scoregate.yaml')).toBe(mine);
  expect((await repo.run(['scoregate.promptfoo.yaml'])).summary).toMatchObject({
    verdict: 'failed',
    metrics: { passRate: 0.5 },
  });
});

test.each([
  [{ 'promptfooconfig.yaml': { ...ON_A_MODEL, redteam: {} } }, 'the suite has no tests'],
  [{ 'promptfooconfig.yaml': 'prompts: [a\ntests: b' }, 'promptfooconfig.yaml:'],
  [{ 'promptfooconfig.js': 'module.exports = {};' }, 'this configuration is code'],
  [{ 'a/promptfooconfig.yaml': {}, 'b/promptfooconfig.yaml': {} }, 'there are several promptfoo suites'],
  [{ 'promptfooconfig.yaml': { tests: [{ $ref: '#/tests/0' }] } }, 'leads back to itself'],
  [
    {
      'promptfooconfig.yaml': {
        tests: [{ vars: Object.fromEntries([...'abcdefghijklmn'].map((name) => [name, ['x', 'y']])) }],
      },
    },
    'make more than',
  ],
])('refusal %#', async (files, message) => {
  expect(await refusal(initProject(project(files).dir, undefined))).toContain(message);
});
