import { expect, test } from 'vitest';
import { casesOf } from '../../src/core/case.js';
import { evaluate } from '../../src/core/evaluate.js';

const suiteOf = (count, score, repeats = [null]) =>
  Array.from({ length: count }, (_, n) => ({
    item: { id: `q${n}`, scope: 'main', input: n, expected: 'the hidden answer' },
    metrics: [{ name: 'm', rawScale: 'binary', score }],
    repeats,
  }));
const scored = (value) => ({ status: 'scored', value });
const echo = { predict: ({ input }) => ({ output: input }) };

test('a case is scored while a later one is still being predicted', async () => {
  let release;
  const firstIsScored = new Promise((resolve) => (release = resolve));
  const predict = async ({ input }) => ({ output: input === 0 ? 1 : await firstIsScored });
  const run = await evaluate(
    suiteOf(2, ({ prediction }) => scored(prediction.output)),
    { predict },
    { onCase: () => release(5) },
  );
  expect(casesOf(run).map(({ scores }) => scores[0].value)).toEqual([1, 5]);
});

test('a task holds nothing of what is expected', async () => {
  const tasks = [];
  await evaluate(
    suiteOf(1, () => scored(5), [1, 2]),
    { predict: (task) => ({ output: tasks.push(task) }) },
  );
  expect(tasks).toEqual([1, 2].map((repeat) => ({ id: 'q0', scope: 'main', repeat, input: 0 })));
});

test('a failed prediction is not scored, and its scores say why', async () => {
  const run = await evaluate(
    suiteOf(1, () => scored(5)),
    { predict: () => ({ error: 'boom' }) },
  );
  expect(run[0].cases[0].scores).toMatchObject([{ status: 'missing', value: null, justification: 'boom' }]);
});

test('no more cases are under way than the limit', async () => {
  let [active, most] = [0, 0];
  async function score() {
    most = Math.max(most, ++active);
    await new Promise((resolve) => setImmediate(resolve));
    return scored(active--);
  }
  await evaluate(suiteOf(50, score), echo, { maxInFlight: 4 });
  expect(most).toBeLessThanOrEqual(4);
});

test('an abort ends a run whose metric never answers', async () => {
  const stop = new AbortController();
  const hang = () => new Promise(() => stop.abort(new Error('enough')));
  await expect(evaluate(suiteOf(1, hang), echo, { signal: stop.signal })).rejects.toThrow('enough');
});

test('a metric that throws stops the calls that are under way', async () => {
  const signals = [];
  const score = ({ item }, signal) =>
    signals.push(signal) && item.input ? Promise.reject(new Error('no key')) : new Promise(() => {});
  await expect(evaluate(suiteOf(2, score), echo)).rejects.toThrow('no key');
  expect(signals[0].aborted).toBe(true);
});
