import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isPredictionRow } from '../../src/datasets/prediction-row.js';
import { trailingObject } from '../../src/predictors/protocol.js';
import { plainEnv } from '../support/project.js';
import { runApp } from './app.js';

const ALL = [0, 1, 2, 3, 4];
const hasPython = spawnSync('python3', ['--version']).status === 0;

describe('answers', () => {
  it('come back in task order, with progress and their own time', async () => {
    const progress = [];
    const deps = { onProgress: (done) => progress.push(done) };
    const { answers, outputs } = await runApp('await sleep(input === 0 ? 200 : 0); answer();', {
      concurrency: 2,
      deps,
    });
    expect(outputs).toEqual(ALL);
    expect(progress).toEqual([1, 2, 3, 4, 5]);
    expect(answers.every(({ seconds }) => seconds > 0)).toBe(true);
  });

  it.each([
    [8, 3, 3],
    [2, 9, 2],
    [8, 0, 0],
  ])('at concurrency %i, for %i tasks, come from %i processes', async (concurrency, count, processes) => {
    expect((await runApp('answer();', { concurrency, count })).pids()).toHaveLength(processes);
  });

  it('that waited for a slow start are said to have', async () => {
    const { logged } = await runApp('if (input === 0) await sleep(2000); answer();');
    expect(logged).toEqual([expect.stringMatching(/^wall_time_s of 1 prediction includes about .* start-up/)]);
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
    print(json.dumps({"output": request["input"], "score": float("nan")}, ensure_ascii=False))
`;
    const inputs = ['naïve', '日本語', 'NaN'];
    const deps = { env: { ...plainEnv, LC_ALL: 'C', PYTHONIOENCODING: 'ascii' } };
    const { answers, logged } = await runApp('', {
      command: 'python3 app.py',
      files: { 'app.py': script },
      inputs,
      deps,
    });
    expect(answers.map(({ row }) => row)).toEqual(inputs.map((output) => ({ output, score: null })));
    expect(logged).toEqual(expect.arrayContaining(['predictor: café', 'predictor: {"level": "debug"}']));
  });
});

describe('other output', () => {
  it('is not an answer when it is the request printed back', async () => {
    const deps = { isAnswer: () => true };
    expect((await runApp('console.log(line); answer(); console.log(line);', { deps })).outputs).toEqual(ALL);
  });

  it.each([0, 300])('is not an answer when it quotes a row %i ms before the real one', async (delay) => {
    const body = `console.log('raw reply:', JSON.stringify({ output: 'draft' })); await sleep(${delay}); answer();`;
    expect((await runApp(body, { count: 3 })).outputs).toEqual([0, 1, 2]);
  });

  it("is not the next item's answer when it quotes a row after the real one", async () => {
    const body = `answer(); await sleep(50); console.log('sent', JSON.stringify({ output: input })); process.exit(0);`;
    expect((await runApp(body, { count: 3 })).outputs).toEqual([0, 1, 2]);
  });

  it('may run into the answer, at the cost of one restart', async () => {
    const { outputs, pids } = await runApp(`process.stdout.write('step ' + input + ' {of 5} '); answer();`);
    expect(outputs).toEqual(ALL);
    expect(pids()).toHaveLength(2);
  });

  describe('in JSON that could be a prediction', () => {
    const deps = { isAnswer: isPredictionRow };

    it('is the answer when nothing else is, at no cost', async () => {
      const { answers, pids } = await runApp('print({ label: input });', { deps });
      expect(answers.map(({ row }) => row.label)).toEqual(ALL);
      expect(pids()).toHaveLength(1);
    });

    it.each([
      'print({ step: 1 }); print({ documents: 3 }); answer();',
      'print({ step: 1 }); await sleep(150); answer();',
      'answer(); print({ step: 1 });',
    ])('is not the answer in: %s', async (body) => {
      expect((await runApp(body, { deps })).outputs).toEqual(ALL);
    });

    it('ends the run when nothing tells it from the answer', async () => {
      await expect(runApp('print({ label: input }); print({ step: 1 });', { deps })).rejects.toThrow('more answers');
    });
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
