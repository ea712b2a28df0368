import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonl } from '../support/project.js';
import { nodeApp } from './app.js';
import { endpoint, itemsFor, suite } from './suite.js';

test.each([
  ['app.py:answer', 'def answer(*args, **more): return {"output": [args, more], "cost_usd": 1}'],
  [
    'app.ts:answer',
    'export const answer = (input: string, more: object) => ({ output: [[input], more], cost_usd: 1 });',
  ],
  ['app.mjs', 'export default async (input, more) => ({ output: [[input], more], cost_usd: 1 });'],
])('calls %s with the input and its context, and nothing else', async (name, source) => {
  const items = [{ input: '"{{ a }}" &', context: 'notes', expected: 'gold', topic: 'hidden' }];
  const app = suite({ function: name }, { items, files: { [name.split(':')[0]]: source } });
  await app.run();
  expect(app.predictions()).toMatchObject([{ trace: { cost_usd: 1, wall_time_s: expect.any(Number) } }]);
  expect(app.predictions()[0].prediction).toEqual([[items[0].input], { context: 'notes' }]);
});

test('does not score the sources that Python returns beside its answer', async () => {
  const source = `import collections
Reply = collections.namedtuple("Reply", "output sources")
def answer(text): return ("no idea", ["A"]) if text == "a" else Reply(text.upper(), ["A"])`;
  const app = suite({ function: 'app.py:answer', retries: 0 }, { files: { 'app.py': source } });
  await app.run();
  const [plain, named] = app.predictions();
  expect(plain.error).toContain('it returned a tuple; return text, or a dict');
  expect(named.prediction).toEqual({ _value: 'B', sources: ['A'] });
});

test.each([
  ['CommonJS', ''],
  ['an ES module', 'await Promise.resolve();'],
])('follows the path aliases of tsconfig.json in %s', async (_, line) => {
  const files = {
    'tsconfig.json': '{ /* as tsc writes it */ "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
    'src/lib/index.ts': 'export const shout = (text: string) => text.toUpperCase();',
    'src/app.ts': `import { shout } from '@/lib';\n${line}\nexport const answer = shout;`,
  };
  expect((await suite({ function: 'src/app.ts:answer' }, { files }).run()).summary.verdict).toBe('passed');
});

const FLAKY = `import os
def answer(text):
    with open(text + ".tries", "a") as tries: tries.write("x")
    if os.path.getsize(text + ".tries") <= {"a": 0, "b": 2, "c": 3}[text]: raise RuntimeError("not yet")
    return text.upper()`;

test('retries twice, and caches no failure', async () => {
  const app = suite({ function: 'app.py:answer', cache: [] }, { files: { 'app.py': FLAKY } });
  const tries = () => [...'abc'].map((name) => app.read(`${name}.tries`).length);
  expect((await app.run()).summary.verdict).toBe('failed');
  expect(app.predictions()[2].error).toBe('the function failed: RuntimeError: not yet (app.py:4)');
  expect(tries()).toEqual([1, 3, 3]);
  expect((await app.run()).summary.verdict).toBe('passed');
  expect(tries()).toEqual([1, 3, 4]);
});

test('reuses answers until a file that `cache` names changes, and starts no process for them', async () => {
  const files = {
    'src/app.py': 'import rule\nopen("started", "w")\nanswer = rule.apply',
    'src/rule.py': 'apply = str.upper',
  };
  const app = suite({ function: 'src/app.py:answer', cache: ['src/**', '*.jsonl'] }, { files, repeats: 2 });
  const calls = async (...args) => (await app.run(args)).summary.predictor_usage.calls;
  expect(await calls()).toBe(6);
  const first = app.predictions();

  app.write({
    started: null,
    'items.jsonl': jsonl(itemsFor(['a', 'b', 'c']).map((item) => ({ ...item, expected: 'new' }))),
  });
  expect(await calls()).toBe(0);
  expect(app.predictions()).toEqual(first);
  expect(existsSync(app.path('started'))).toBe(false);

  expect(await calls('--no-cache')).toBe(6);
  app.write({ 'src/rule.py': 'apply = str.lower' });
  expect(await calls()).toBe(6);
  expect(app.predictions()[0].prediction).toBe('a');
});

test('forgets the answers of a command whose output turns out to be ambiguous', async () => {
  const files = { 'app.mjs': nodeApp('if (input === "a") answer(); await sleep(200); answer();') };
  const app = suite({ command: 'node app.mjs', concurrency: 1, cache: [] }, { files });
  await app.run();
  expect((await app.run()).summary.reasons.join()).toContain('more answers than it had requests');
});

test('caches nothing without `cache`', async () => {
  const app = suite({ function: 'app.mjs' }, { files: { 'app.mjs': 'export default (text) => text.toUpperCase();' } });
  await app.run();
  expect((await app.run()).summary.predictor_usage).toMatchObject({ calls: 3, cache_hits: 0 });
});

test.each([
  [{ function: 'app.py' }, /must name a file and a function/],
  [{ function: 'absent.py:answer' }, /scoregate.yaml:5: .*there is none at absent.py/],
  [{ function: 'app.py:answer', cache: ['scr/**'] }, /`cache` names no file with "scr\/\*\*"/],
  [{ function: 'app.py:answer', model: 'big' }, /`predict.model` does not apply to `function`/],
  [{ function: 'app.py:answer', command: 'x' }, /`predict.command` cannot stand beside `function`/],
  [{ prompt: 'app.py', provider: 'openai', variants: { a: {} } }, /`predict.variants.a.model` is missing/],
  [{ retries: 1 }, /must have one of prompt, function, http, command/],
])('validate refuses %j', async (predict, message) => {
  expect((await suite(predict, { files: { 'app.py': '' } }).cli(['validate'])).stderr).toMatch(message);
});

describe('a function that fails on one item', () => {
  const SOURCES = {
    'app.py': (fault) => `import os, urllib.request
def answer(text):
    if text == "b": ${fault}
    return text.upper()`,
    'app.mjs': (fault) =>
      `export async function answer(text) { if (text === 'b') ${fault}; return text.toUpperCase(); }`,
  };
  const OPEN = 'urllib.request.urlopen(os.environ["PROVIDER"], timeout=0.2)';

  async function runWith(file, fault, { status = 200, retries = 0 } = {}) {
    const { url } = await endpoint(() => (status ? { status } : new Promise(() => {})));
    const app = suite({ function: `${file}:answer`, retries }, { files: { [file]: SOURCES[file](fault) } });
    return app.run([], { PROVIDER: url, no_proxy: '127.0.0.1' });
  }

  test.each([
    ['app.py', OPEN, 503],
    ['app.py', OPEN, null],
    ['app.py', 'raise RuntimeError("no model") from ConnectionRefusedError()'],
    ['app.py', '\n      try: raise TimeoutError()\n      except OSError: raise RuntimeError("no model")'],
    ['app.py', 'raise type("ExceptionGroup", (Exception,), {"exceptions": (TimeoutError(),)})()'],
    ['app.py', 'raise type("ChunkedEncodingError", (OSError,), {})()'],
    ['app.mjs', 'await Promise.any([Promise.reject({ status: 503 })])'],
    ['app.py', 'raise type("RateLimitError", (Exception,), {"status_code": 429})()'],
    ['app.mjs', 'await fetch(process.env.PROVIDER, { signal: AbortSignal.timeout(50) })', null],
    ['app.mjs', `throw new TypeError('fetch failed', { cause: Object.assign(new Error(), { code: 'ECONNREFUSED' }) })`],
    ['app.mjs', 'throw new (class APIConnectionError extends Error {})()'],
    ['app.mjs', 'throw Object.assign(new Error(), { status: 529 })'],
  ])('ends the run in error for an outage: %s %s', async (file, fault, status) => {
    const { code, summary } = await runWith(file, fault, { status });
    expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('this is an outage')]]);
  });

  test.each([
    ['app.py', OPEN, 400],
    ['app.py', 'raise KeyError("ConnectionError: 503")'],
    ['app.py', 'error = ValueError(); raise error from error'],
    ['app.mjs', 'text.connection.timeout'],
    ['app.mjs', 'throw null'],
  ])('fails the gate for a bug: %s %s', async (file, fault, status) => {
    expect((await runWith(file, fault, { status })).code).toBe(1);
  });

  test('passes when the outage is over by the next try', async () => {
    const fault = 'if (!globalThis.tried) throw (globalThis.tried = { status: 503 })';
    expect((await runWith('app.mjs', fault, { retries: 1 })).code).toBe(0);
  });
});
