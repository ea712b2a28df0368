import { describe, expect, onTestFinished, test } from 'vitest';
import { parseTarget } from '../../src/config/target.js';
import { functionPool } from '../../src/process/function-pool.js';
import { isRunning } from '../predictors/app.js';
import { plainEnv, project } from '../support/project.js';

const ENUM = 'enum Letter { B = "b" }\nexport const run = () => Letter.B;';

/** A pool for the function `run` in the first of the files. */
function open(files, options = {}) {
  const folder = project(files);
  const { file, language } = parseTarget(Object.keys(files)[0]);
  const logged = [];
  const log = { info: (line) => logged.push(line), warning: (line) => logged.push(line) };
  const pool = functionPool({
    ...{
      name: 'function',
      file: folder.path(file),
      language,
      names: ['run'],
      directory: folder.dir,
      env: plainEnv,
      log,
    },
    ...{ concurrency: 1, timeoutSeconds: 50, timeoutKey: 'timeout', ...options },
  });
  onTestFinished(pool.close);
  const stop = new AbortController();
  const call = (given) => pool.call(given, stop.signal).then((result) => result.error ?? result.value);
  return { pool, logged, stop, call, each: (inputs) => Promise.all(inputs.map((input) => call({ args: [input] }))) };
}

const ACTS = {
  'sync.py': `import os, time
def run(act):
    if act == "raise": raise ValueError("no")
    if act == "crash": os._exit(3)
    if act in ("wait", "block"): time.sleep(99)
    return os.getpid()`,
  'async.py': `import asyncio, os, time
async def run(act):
    if act == "raise": raise ValueError("no")
    if act == "crash": os._exit(3)
    if act == "block": time.sleep(99)
    await asyncio.sleep(99 if act == "wait" else 0.05)
    return os.getpid()`,
  'async.mjs': `import { setTimeout as sleep } from 'node:timers/promises';
export async function run(act) {
  if (act === 'raise') throw new RangeError('no');
  if (act === 'crash') process.exit(3);
  while (act === 'block');
  await sleep(act === 'wait' ? 99_000 : 50);
  return process.pid;
}`,
};

describe.each(Object.entries(ACTS))('%s', (file, source) => {
  test.each([
    ['raise', new RegExp(`Error: no \\(${file}:3\\)`)],
    ['crash', /exited with code 3/],
    ['wait', /timed out/],
    ['block', /timed out/],
  ])('loses one result to a call that does "%s"', async (act, error) => {
    const { each } = open({ [file]: source }, { concurrency: 3, timeoutSeconds: 1 });
    const pid = expect.any(Number);
    expect(await each(['ok', act, 'ok', 'ok'])).toEqual([pid, expect.stringMatching(error), pid, pid]);
  });

  test('ends its process and its calls on an abort', async () => {
    const { each, stop, pool } = open({ [file]: source });
    const [pid] = await each(['ok']);
    const waiting = each(['wait', 'wait']);
    setImmediate(() => stop.abort(new Error('cancelled')));
    await expect(waiting).rejects.toThrow('cancelled');
    await pool.close();
    await expect.poll(() => isRunning(pid)).toBe(false);
  });
});

test.each([
  [
    'app.py',
    'import asyncio\nseen = []\nasync def run(x):\n  seen.append(x)\n  while len(seen) < 5: await asyncio.sleep(0.01)\n  return x',
  ],
  [
    'app.mjs',
    'const seen = [];\nexport async function run(x) { seen.push(x); while (seen.length < 5) await new Promise((go) => setTimeout(go, 10)); return x; }',
  ],
])('has the calls of the async function in %s under way together, in one process', async (file, source) => {
  expect(await open({ [file]: source }, { concurrency: 5 }).each([1, 2, 3, 4, 5])).toEqual([1, 2, 3, 4, 5]);
});

test('goes on in one process when the file cannot be loaded twice', async () => {
  const source = `import os, time
try: open("lock", "x")
except OSError: open("refused", "w"); raise
def run(x):
    while not os.path.exists("refused"): time.sleep(0.01)
    time.sleep(0.2)
    return x`;
  expect(await open({ 'app.py': source }, { concurrency: 3 }).each([1, 2, 3])).toEqual([1, 2, 3]);
});

test('gives a blocking function a process for each call', async () => {
  const source = `import glob, os, time
def run(x):
    open(f"{x}.here", "w").close()
    while len(glob.glob("*.here")) < 3: time.sleep(0.01)
    return os.getpid()`;
  expect(new Set(await open({ 'app.py': source }, { concurrency: 3 }).each([1, 2, 3])).size).toBe(3);
});

test.each([
  [
    'app.py',
    `import os, sys\ndef run(x):\n  os.write(1, b'{"id": 1, "value": "printed"}')\n  return x + sys.stdin.read()`,
  ],
  [
    'app.cjs',
    `const fs = require('fs');\nmodule.exports = { run: (x) => { fs.writeSync(1, '{"id": 1, "value": "printed"}'); return x + fs.readFileSync(0); } };`,
  ],
])('takes what %s prints for a log, and gives it no input to steal', async (file, source) => {
  const { each, pool, logged } = open({ [file]: source });
  const long = 'é\u2028😀\n'.repeat(100_000);
  expect(await each(['a', long])).toEqual(['a', long]);
  await pool.close();
  expect(logged.join()).toContain('printed');
});

test('passes keywords, and reads constants', async () => {
  const given = { args: [1], keywords: { context: 2, other: 3 } };
  const options = { constants: ['scale', 'absent'] };
  const python = open({ 'app.py': 'scale = "1-5"\ndef run(a, *, context): return [a, context]' }, options);
  const node = open({ 'app.mjs': 'export const scale = "1-5", run = (...all) => all;' }, options);
  expect([
    await python.pool.load(new AbortController().signal),
    await node.pool.load(new AbortController().signal),
  ]).toEqual([{ scale: '1-5' }, { scale: '1-5' }]);
  expect(await python.call(given)).toEqual([1, 2]);
  expect(await node.call(given)).toEqual([1, given.keywords]);
});

test.each([
  [
    'a dataclass',
    {
      'my-app.py':
        'import dataclasses\n@dataclasses.dataclass\nclass A:\n  n: float\ndef run(x): return A(float("nan"))',
    },
    { n: null },
  ],
  ['a generator', { 'app.py': 'def run(x): yield from ["a", None, "b"]' }, 'ab'],
  ['a wrapped coroutine', { 'app.py': 'async def inner(x): return x\nrun = lambda x: inner(x)' }, 'x'],
  ['what is not JSON', { 'app.py': 'def run(x): return object()' }, expect.stringContaining('is not JSON')],
  ['a file named like a library', { 'json.py': 'from near import run', 'near.py': 'run = str.upper' }, 'X'],
  [
    'a package',
    {
      'src/bot/app.py': 'from .a import run\nimport bot.a',
      'src/bot/a.py': 'def run(x): return 1',
      'src/bot/__init__.py': '',
    },
    1,
  ],
  ['a stream', { 'app.mjs': 'export async function* run() { yield "a"; yield; yield "b"; }' }, 'ab'],
  ['a stream of objects', { 'app.py': 'def run(x): yield {}' }, expect.stringContaining('the text of each chunk')],
  [
    'a path and a UUID',
    { 'app.py': 'import pathlib, uuid\ndef run(x): return [pathlib.Path(x), uuid.UUID(int=0)]' },
    ['x', '00000000-0000-0000-0000-000000000000'],
  ],
  ['a duration', { 'app.py': 'import datetime\ndef run(x): return datetime.timedelta(minutes=1)' }, 60],
  ['src/ with no __init__.py', { 'src/bot/app.py': 'from bot.a import run', 'src/bot/a.py': 'run = str.upper' }, 'X'],
  ['a relative import with no __init__.py', { 'bot/llm/app.py': 'from ..a import run', 'bot/a.py': 'run = len' }, 1],
  [
    'JavaScript that imports TypeScript',
    { 'app.mjs': 'export { run } from "./a.ts"', 'a.ts': 'export { run } from "./b"', 'b.ts': ENUM },
    'b',
  ],
  [
    'a late `import.meta`, and runs no file twice',
    {
      'app.ts': 'import "./a"; import "./b"; export const run = () => globalThis.loads;',
      'a.ts': 'globalThis.loads = (globalThis.loads ?? 0) + 1; export {};',
      'b.ts': 'import "./app"; import.meta.url;',
    },
    1,
  ],
  [
    'TypeScript behind JavaScript',
    {
      'app.ts': 'export { run } from "./a.cjs"',
      'a.cjs': 'exports.run = async () => (await import("./b.ts")).run()',
      'b.ts': ENUM,
    },
    'b',
  ],
])('handles %s', async (_name, files, value) => {
  expect(await open(files).each(['x'])).toEqual([value]);
});

test('imports from the root of a Python project when the run file is in a folder of it', async () => {
  const { path } = project({ 'pyproject.toml': '', 'evals/app.py': 'from bot import run', 'bot.py': 'run = len' });
  const { each } = open({ 'app.py': '' }, { file: path('evals/app.py'), directory: path('evals') });
  expect(await each(['x'])).toEqual([1]);
});

test('leaves TypeScript to an interpreter that compiles it', async () => {
  const files = {
    'app.cjs': 'exports.run = require("./a.ts");',
    'a.ts': '@decorated class A {}',
    'compiler.cjs': 'require.extensions[".ts"] = (module) => (module.exports = () => "compiled");',
  };
  expect(await open(files, { interpreter: 'node -r ./compiler.cjs' }).each([1])).toEqual(['compiled']);
});

describe('TypeScript', () => {
  const shared = {
    'kinds.ts': 'export enum Kind { Bug = "bug" }\nexport interface Row { n: number }',
    'lib/index.ts': 'export class Box { constructor(readonly n: number) {} }',
    'data.json': { n: 3 },
    'node_modules/old/index.js': 'module.exports = Object.assign({}, { shout: (x) => x + "!" });',
    'node_modules/new/package.json': { type: 'module', exports: { import: './main.js' } },
    'node_modules/new/main.js': 'export const shout = (x) => x + "!";',
  };
  const app = (more) => `import { Kind, Row } from './kinds.js';
import { Box } from './lib';
import data from './data.json';
${more}
export const run = (x: string): unknown => [shout(x), Kind.Bug, new Box(2).n, (data as Row).n];`;

  test.each([
    ['written for CommonJS', 'import { shout } from "old";\n__dirname.length;', {}],
    ['with a package that is only ESM', 'import { shout } from "new";', { type: 'module' }],
    ['with a top-level await', 'const { shout } = await import("new");\nimport.meta.url;', {}],
  ])('runs %s', async (_name, more, manifest) => {
    const { each } = open({ 'app.ts': app(more), 'package.json': manifest, ...shared });
    expect(await each(['a'])).toEqual([['a!', 'bug', 2, 3]]);
  });
});

test.each([
  [{ 'app.py': 'x = 1\nimport absent_package' }, {}, /No module named 'absent_package' \(app.py:2\); install it/],
  [{ 'app.py': 'from . import a' }, {}, /relative import/],
  [{ 'app.ts': 'import "./a"', 'a.ts': '\n@sealed class A {}' }, {}, /a\.ts:2: .*interpreter: npx tsx/],
  [{ 'app.py': 'def other(): pass' }, {}, /no function `run`; it defines: other/],
  [{ 'app.py': '' }, { interpreter: 'absent-python' }, /absent-python/],
  [{ 'app.cjs': '' }, { names: ['default'] }, /no function `default`; it exports: (?!default)/],
  [{ 'app.mjs': 'export const other = 1' }, {}, /no function `run`; it exports: other/],
  [{ 'app.ts': '\nexport const = ;' }, {}, /SyntaxError.*\(2:/],
])('says why %j cannot be loaded', async (files, options, message) => {
  await expect(open(files, options).each([1, 2])).rejects.toThrow(message);
});
