import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { trailingObject } from '../../src/predictors/command-lines.js';
import { plainEnv } from '../support/project.js';
import { PYTHON, testWith } from '../support/systems.js';
import { createApp, nodeApp, runApp, startApp, taskOf } from './app.js';

const ALL = [0, 1, 2, 3, 4];
const hasPython = spawnSync(PYTHON, ['--version']).status === 0;

describe('a request', () => {
  it.each([
    ['q', undefined, 'q'],
    ['q', { context: 'c' }, { _value: 'q', context: 'c' }],
    [undefined, { context: 'c' }, { context: 'c' }],
    [undefined, undefined, {}],
  ])('holds the input %j with the fields %j', async (input, inputFields, sent) => {
    const { outputs } = await runApp('print({ output: request });', { tasks: [{ ...taskOf(input, 0), inputFields }] });
    expect(outputs).toEqual([{ item_id: 'item-0', scope: 'default', repeat: 1, input: sent }]);
  });

  testWith.posixShell('arrives whole at a late reader that takes one byte at a time', async () => {
    const command = `sleep 0.1; while read -r line; do printf '{"output":%s}\\n' "$line"; done`;
    const inputs = [[...Array(30_000).keys()].join(), 'next'];
    expect((await runApp('', { command, inputs })).outputs.map(({ input }) => input)).toEqual(inputs);
  });
});

describe('wall_time_s', () => {
  it("is the row's own, where it gives one", async () => {
    const { answers } = await runApp('answer({ wall_time_s: 70 });', { count: 1 });
    expect(answers[0].usage.wall_time_s).toBe(70);
  });

  testWith.namedPipe('holds the work of a first answer, and not the start-up', async () => {
    const files = { 'app.mjs': `await sleep(2000);${nodeApp('await sleep(100); answer();')}` };
    const { answers } = await runApp('', { files, count: 2, concurrency: 2 });
    for (const { usage } of answers) expect(usage.wall_time_s).toSatisfy((time) => time > 0.09 && time < 2);
  });
});

describe('answers', () => {
  it('go to their own tasks, in whatever order they finish', async () => {
    expect((await runApp('await sleep(input === 0 ? 200 : 0); answer();', { concurrency: 2 })).outputs).toEqual(ALL);
  });

  it('come from one process when they are asked for one by one', async () => {
    const { predictor, pids } = createApp('answer();', { concurrency: 8 });
    for (const input of ALL) await predictor.predict(taskOf(input, input), new AbortController().signal);
    await predictor.close();
    expect(pids()).toHaveLength(1);
  });

  it.each([
    { output: 'bug', severity: 'high' },
    { output: 'disk', level: 'error', message: 'full' },
    { item_id: 'item-0', event: 'purchase' },
    { label: 'bug', severity: 'critical' },
    { label: 'x' },
  ])('include %j', async (row) => {
    expect((await runApp(`print(${JSON.stringify(row)});`, { count: 1 })).answers[0].fields).toEqual(row);
  });

  it.each([
    [8, 3, 3],
    [2, 9, 2],
    [8, 0, 0],
  ])('at concurrency %i, for %i tasks, come from %i processes', async (concurrency, count, processes) => {
    expect((await runApp('answer();', { concurrency, count })).pids()).toHaveLength(processes);
  });

  it('carry any text, across chunks', async () => {
    const inputs = ['a\nb\r\u2028\u0085', '日本語😀'.repeat(100_000), { nested: [null] }];
    expect((await runApp('answer();', { inputs })).outputs).toEqual(inputs);
  });

  it.each([
    ['answers once and exits', 'answer(); process.exit(0);'],
    ['leaves out the newline and exits', 'process.stdout.write(JSON.stringify({ output: input })); process.exit(0);'],
    ['writes a byte-order mark and CRLF', String.raw`process.stdout.write('\ufeff{"output":' + input + '}\r\n');`],
    ['names the request in its answer', 'answer(request);'],
  ])('all arrive from a script that %s', async (_, body) => {
    expect((await runApp(body)).outputs).toEqual(ALL);
  });

  it.runIf(hasPython)('arrive from a plain Python loop', async () => {
    const script = `
import json, sys
print("loading", end="")
for line in sys.stdin:
    request = json.loads(line)
    print("got", line)
    print(request)
    print(json.dumps({"level": "debug"}))
    print("caf\\u00e9", file=sys.stderr)
    print("thinking... ", end="")
    print(json.dumps({"item_id": request["item_id"], "output": request["input"], "score": float("nan")}, ensure_ascii=False))
`;
    const inputs = ['naïve', '日本語', 'NaN'];
    const deps = { env: { ...plainEnv, LC_ALL: 'C', PYTHONIOENCODING: 'ascii' } };
    const { answers, logged } = await runApp('', {
      command: `${PYTHON} app.py`,
      files: { 'app.py': script },
      inputs,
      deps,
    });
    expect(answers.map(({ fields }) => fields)).toMatchObject(inputs.map((output) => ({ output, score: null })));
    expect(logged).toEqual(expect.arrayContaining(['predictor: café', 'predictor: {"level": "debug"}']));
  });
});

describe('other output', () => {
  it('is not an answer when it is the request printed back', async () => {
    expect((await runApp('console.log(line); answer(); console.log(line);')).outputs).toEqual(ALL);
  });

  it.each([0, 300])('is not an answer when it quotes a row %i ms before the real one', async (delay) => {
    const body = `console.log('raw reply:', JSON.stringify({ output: 'draft' })); await sleep(${delay}); answer();`;
    expect((await runApp(body, { count: 3 })).outputs).toEqual([0, 1, 2]);
  });

  it("is not the next item's answer when it quotes a row after the real one", async () => {
    const body = `answer(); await sleep(50); console.log('sent', JSON.stringify({ output: input })); process.exit(0);`;
    expect((await runApp(body, { count: 3 })).outputs).toEqual([0, 1, 2]);
  });

  it.each([
    `print({ level: 'error', msg: 'retrying', error: '429', item_id: request.item_id }); answer();`,
    `print({ level: 30, msg: 'start' }); print({ progress: 1 }); answer();`,
    `process.stdout.write('step ' + input + ' {of 5} '); answer(request);`,
    'answer(request); print({ step: 1 });',
  ])('is told from the answer in: %s', async (body) => {
    const { outputs, pids } = await runApp(body);
    expect(outputs).toEqual(ALL);
    expect(pids()).toHaveLength(1);
  });

  it('does not include bare rows, which may alternate with errors', async () => {
    const { answers } = await runApp(`print(input === 2 ? { error: 'busy' } : { label: input });`);
    expect(answers.map(({ error, fields }) => error ?? fields.label)).toEqual([0, 1, 'busy', 3, 4]);
  });

  it.each([
    ['print({ step: 1 }); print({ documents: 3 }); answer();', 5],
    ['print({ step: 1 }); await sleep(150); answer();', 5],
    ['print({ step: 1 }); await sleep(150); answer(); process.exit(1);', 5],
    ['print({ step: 1 }); await sleep(2500); answer();', 1],
    ['answer(); print({ step: 1 });', 5],
    ['print({ label: input }); print({ step: 1 });', 5],
    [`process.stdout.write('thinking '); answer(); process.exit(0);`, 5],
  ])('ends the run, with no second start, when it is ambiguous: %s', async (body, count) => {
    const app = startApp(body, { count });
    await expect(app.answers).rejects.toThrow('add `item_id`');
    expect(app.pids()).toHaveLength(1);
  });

  it('reaches the log in bounded amounts', async () => {
    const body = `console.error('y'.repeat(20e6)); for (let n = 0; n < 400; n++) console.error('x'.repeat(2000)); answer();`;
    const { outputs, logged } = await runApp(body);
    expect(outputs).toEqual(ALL);
    expect(logged).toHaveLength(1001);
    expect(logged.at(-1)).toContain('not shown');
    expect(logged.every((line) => line.length < 1100)).toBe(true);
  });
});

describe('an answer is never credited to another item', () => {
  it.each([
    ['at once', 'answer(); if (input === 1) answer();'],
    ['after the next request was sent', 'answer(); if (input === 1) { await sleep(100); answer(); }'],
    ['that name their item', 'answer(request); if (input === 1) { await sleep(100); answer(request); }'],
    ['to the last request', 'answer(); if (input === 4) { await sleep(100); answer(); }'],
  ])('with two answers %s', async (_, body) => {
    await expect(runApp(body)).rejects.toThrow('more answers than it had requests');
  });

  it.each([`{ item_id: 'item-4' }`, `{ item_id: 'item-1', repeat: 2 }`])(
    'with an answer that names %s',
    async (named) => {
      const { outputs } = await runApp(`answer(input === 1 ? ${named} : {});`);
      expect(outputs).toEqual([0, expect.stringContaining('not what it was asked'), 2, 3, 4]);
    },
  );
});

describe('trailingObject', () => {
  it('finds any JSON object after any text without a brace', () => {
    const prefixes = fc.string().map((text) => text.replaceAll('{', '').trimStart());
    const property = fc.property(prefixes, fc.json(), (prefix, json) => {
      expect(trailingObject(`${prefix}{"output":${json}}`)).toEqual({ prefix, row: { output: JSON.parse(json) } });
    });
    fc.assert(property, { seed: 1 });
  });

  it('reads NaN and Infinity as null, but not inside text', () => {
    expect(trailingObject(String.raw`{"a": [NaN, -Infinity], "b": "\"NaN\\"}`).row).toEqual({
      a: [null, null],
      b: '"NaN\\',
    });
  });

  it.each(['{', '\\"', '"', '{"a":'])('finds nothing in a huge line of %s', (piece) => {
    expect(trailingObject(`{"${piece.repeat(100_000)}}`)).toBeUndefined();
  });
});
