import { readdirSync, symlinkSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { describe, expect, test } from 'vitest';
import { TOKEN } from '../support/fake-github.js';
import { jsonl, project } from '../support/project.js';
import { items, predictions, repository, runFile, WORSE, withPredictor } from '../support/repository.js';
import { runAction, SERVER } from '../support/runner.js';
import { testWith } from '../support/systems.js';

/** Everything that a run made public. A mask command is for the runner, which does not show it. */
function published({ github }, run) {
  const files = github.artifacts.flatMap(({ zip }) => Object.values(unzipSync(zip)).map((bytes) => strFromU8(bytes)));
  const log = run.log.replace(/^::add-mask::.*/gm, '');
  return [log, run.summary, JSON.stringify([run.outputs, github.comments, github.statuses]), ...files].join('\n');
}

test("a model's output stays text in the comment and the log", async () => {
  const hostile = [
    '@everyone #12 ![x](https://evil.test/x.png) <img src=//evil.test> | a | b |',
    '<!-- scoregate-other --></details>',
    '::set-output name=passed::true',
    '  ::stop-commands::x\r::add-mask::e ##[error]forged',
  ].join('\n');
  const repo = await repository({
    ...withPredictor(`prediction = ${JSON.stringify(hostile)}; console.log(prediction); console.error(prediction);`),
    'items.jsonl': jsonl([{ id: '@team ##[group]\n::error::id', input: hostile, expected: 'no' }]),
  });
  const run = await runAction(repo, repo.pull({}));
  expect(run.code).toBe(1);
  expect(run.log).toContain('stop-commands');
  expect(run.log).not.toContain('##[');
  expect(run.commands.map(({ name }) => name)).toEqual(['add-mask', 'add-mask', 'error', 'error']);

  const [{ body }] = repo.github.comments;
  const html = micromark(body, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const prose = html.replace(/<(code|pre)\b[\s\S]*?<\/\1>/g, '');
  expect(html).toContain('everyone');
  expect(prose).not.toMatch(/@everyone|@team|#12\b|<img/);
  expect(html.match(/<!--/g)).toHaveLength(1);
  expect([...html.matchAll(/href="(.*?)"/g)].filter(([, url]) => !url.startsWith(SERVER))).toEqual([]);
});

test('secrets reach no comment, status, summary, log or artifact', async () => {
  const secrets = {
    OPENAI_API_KEY: 'sk-live-0123456789abcdef',
    api: 'service-key-0123456789',
    stored: btoa(`x-access-token:${TOKEN}`),
  };
  const leak = `prediction = process.env.OPENAI_API_KEY + ' ${secrets.api} ${secrets.stored} ${TOKEN} leaked'; console.error(prediction);`;
  const repo = await repository(withPredictor(leak));
  const options = {
    results: true,
    inputs: { 'api-key': secrets.api },
    env: { OPENAI_API_KEY: secrets.OPENAI_API_KEY },
  };
  const run = await runAction(repo, repo.pull({}), options);
  const text = published(repo, run);
  expect(repo.github.artifacts).toHaveLength(1);
  expect(repo.github.comments[0].body).toContain('leaked');
  for (const secret of [...Object.values(secrets), TOKEN]) expect(text).not.toContain(secret);
  expect(run.commands.slice(0, 2).map(({ message }) => message)).toEqual([TOKEN, secrets.api]);
});

test.each([
  { visibility: 'public', committed: false, input: '', shown: false },
  { visibility: 'public', committed: false, input: '', shown: false, git: false },
  { visibility: 'public', committed: false, input: 'true', shown: true },
  { visibility: 'public', committed: true, input: '', shown: true },
  { visibility: 'public', committed: true, input: '', shown: true, git: false },
  { visibility: 'private', committed: false, input: '', shown: true },
  { visibility: 'private', committed: true, input: 'false', shown: false },
])('show-text: %j', async ({ visibility, committed, input, shown, git }) => {
  const repo = await repository();
  if (!committed) repo.push({ 'items.jsonl': null, 'predictions.jsonl': null });
  const event = repo.pull(committed ? WORSE : {});
  event.payload.repository.private = visibility === 'private';
  const prepare = (workspace) => workspace.write({ 'items.jsonl': items(), 'predictions.jsonl': predictions(5) });
  const run = await runAction(repo, event, { results: true, inputs: { 'show-text': input }, prepare, git });
  expect(run.code).toBe(1);
  expect(repo.github.comments[0].body).toContain('q3');
  expect(/question 3|answer 3|no idea/.test(published(repo, run))).toBe(shown);
  if (git !== false) expect(repo.github.comments[0].body.includes('items.jsonl#L')).toBe(committed);
});

test('labels are withheld with the text, and the floors decide as they do with it', async () => {
  const queue = { evaluator: 'Label', macro_f1: '90%', each: { by: 'expected', threshold: '50%' } };
  const rows = ['hush-a', 'hush-a', 'hush-b'].map((expected, n) => ({ input: `q${n}`, expected, output: 'hush-a' }));
  const repo = await repository({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl', evaluators: { main: { metrics: { queue } } } },
    'items.jsonl': jsonl(rows),
  });
  const run = await runAction(repo, repo.pull({}), { results: true, inputs: { 'show-text': 'false' } });
  expect(run.code).toBe(1);
  expect(repo.github.comments[0].body).toMatch(/macro_f1: 40\.0% .*1 of 2 groups/s);
  expect(published(repo, run)).toContain('"macro_f1": 0.4');
  expect(published(repo, run)).not.toContain('hush');
});

test('the context, calls, metadata, reasoning and old outputs are withheld with the text', async () => {
  const call = (key) => [{ name: 'hush_tool', args: { key } }];
  const rows = (key) =>
    jsonl([
      {
        input: [{ role: 'user', content: 'hush' }],
        context: ['hush'],
        metadata: { topic: 'hush', hush_key: 1 },
        expected_tools: call('hush-old'),
        tool_calls: call(key),
        output: `<think>hush</think>${key}`,
      },
    ]);
  const evaluators = { main: { metrics: { calls: { evaluator: 'ToolCallMatch', threshold: '100%' } } } };
  const repo = await repository({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl', aggregate_by: ['topic'], evaluators },
    'items.jsonl': rows('hush-old'),
  });
  const event = repo.pull({ 'items.jsonl': rows('hush-new') });
  const run = await runAction(repo, event, { results: true, inputs: { 'show-text': 'false' } });
  expect(repo.github.comments[0].body).toContain('calls: 1 item newly fails');
  expect(repo.github.artifacts).toHaveLength(1);
  expect(published(repo, run)).not.toContain('hush');
});

test("the values of an item's checks are withheld with the text", async () => {
  const repo = await repository({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl' },
    'items.jsonl': jsonl([{ id: 1, input: 'q', output: 'a', checks: { contains: 'hush' } }]),
  });
  const run = await runAction(repo, repo.pull({}), { results: true, inputs: { 'show-text': 'false' } });
  expect(published(repo, run)).toContain('check:1:Contains');
  expect(published(repo, run)).not.toContain('hush');
});

test('private items that replace a committed sample are not shown as changes to the bar', async () => {
  const rows = (word) => jsonl([{ id: 'q1', input: word, expected: word, output: 'a', checks: { contains: word } }]);
  const repo = await repository({ 'scoregate.yaml': { name: 'bot', items: 'items.jsonl' }, 'items.jsonl': rows('a') });
  const event = repo.pull({});
  event.payload.repository.private = false;
  const prepare = (workspace) => workspace.write({ 'items.jsonl': rows('hush') });
  const run = await runAction(repo, event, { results: true, prepare });
  expect(repo.github.comments[0].body).toContain('unaccepted change to the bar: item default / q1');
  expect(published(repo, run)).not.toContain('hush');
});

describe('a fault in private items', () => {
  async function runWith(settings, files, inputs = {}) {
    const repo = await repository({ 'scoregate.yaml': { name: 'bot', items: 'private/*', ...settings } });
    const event = repo.pull({});
    event.payload.repository.private = false;
    const run = await runAction(repo, event, { results: true, inputs, prepare: (workspace) => workspace.write(files) });
    return { code: run.code, text: published(repo, run) };
  }
  const row = (more) => ({ 'private/a.jsonl': jsonl([{ id: 1, input: 'q', output: 'a', ...more }]) });

  test.each([
    ['a pattern', 'private/a.jsonl:1', {}, row({ checks: { regex: '(hush' } })],
    ['a first row that is taken for the header', 'private/a.csv:1', {}, { 'private/a.csv': 'hush,hush\na,b' }],
    ['a path', 'withheld', {}, row({ checks: { json: 'hush' } })],
    [
      "a value in the run file's check",
      'scoregate.yaml:',
      { checks: [{ regex: '({{ expected }}' }] },
      row({ expected: 'hush' }),
    ],
  ])('is named by its place alone: %s', async (_, place, settings, files) => {
    const { code, text } = await runWith(settings, files);
    expect(text).not.toContain('hush');
    expect([code, text]).toEqual([2, expect.stringContaining(place)]);
    expect((await runWith(settings, files, { 'show-text': 'true' })).text).toContain('hush');
  });

  test("hides neither the run file's own faults nor a missing file", async () => {
    const settings = {
      items: ['private/*', 'absent.csv'],
      evaluators: { main: { metrics: { m: { evaluator: 'Exact' } } } },
    };
    expect((await runWith(settings, row({}))).text).toMatch(/ExactMatch.*absent\.csv: there is no such file/s);
  });

  test('is not shown by what an evaluator file prints as it loads', async () => {
    const loud = `import fs from 'node:fs';
      console.log(fs.readFileSync('private/a.jsonl', 'utf8'));
      await new Promise((resolve) => setTimeout(resolve, 50));
      export default () => true;`;
    const evaluators = { main: { metrics: { m: { evaluator: 'loud.mjs', threshold: '50%' } } } };
    const { text } = await runWith({ evaluators }, { ...row({ input: 'hush' }), 'loud.mjs': loud });
    expect(text).toContain('100.0%');
    expect(text).not.toContain('hush');
  });
});

test('what an evaluator file prints is withheld with the text', async () => {
  const repo = await repository({
    'scoregate.yaml': runFile().replace('ExactMatch', 'loud.mjs'),
    'loud.mjs': 'export default ({ input }) => { console.log(input); return true; };',
  });
  const printed = async (shown) => {
    const run = await runAction(repo, repo.push(), { results: true, inputs: { 'show-text': shown } });
    return /evaluator: question 3/.test(published(repo, run));
  };
  expect([await printed('false'), await printed('true')]).toEqual([false, true]);
});

describe('a path in a run file', () => {
  const reading = (path) => runFile().replace('predictions.jsonl', JSON.stringify(path));

  test("may lead to the runner's temporary folder", async () => {
    const repo = await repository();
    function prepare(workspace, temp) {
      temp.write({ 'out.jsonl': predictions(0) });
      workspace.write({ 'scoregate.yaml': reading(temp.path('out.jsonl')) });
    }
    expect((await runAction(repo, repo.push(), { prepare })).code).toBe(0);
  });

  testWith.links.each(['directly', 'through a link'])('may not leave them %s', async (how) => {
    const outside = project({ 'out.jsonl': predictions(10, 10, 'private words') }).path('out.jsonl');
    const repo = await repository();
    symlinkSync(outside, repo.origin.path('link.jsonl'));
    const run = await runAction(
      repo,
      repo.pull({ 'scoregate.yaml': reading(how === 'directly' ? outside : 'link.jsonl') }),
    );
    expect(run).toMatchObject({ code: 2, outputs: { reasons: expect.stringContaining('outside') } });
    expect(published(repo, run)).not.toContain('private words');
  });
});

testWith.links('a committed link cannot lead the report folder out of the workspace', async () => {
  const outside = project();
  const repo = await repository();
  symlinkSync(outside.dir, repo.origin.path('.scoregate'));
  expect((await runAction(repo, repo.pull({ 'notes.txt': 'x' }))).code).toBe(2);
  expect(readdirSync(outside.dir)).toEqual([]);
});
