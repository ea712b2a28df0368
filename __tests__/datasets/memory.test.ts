import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';

const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=128 --max-semi-space-size=4' };
const metrics = { answered: { evaluator: 'Regex', threshold: 5, evaluator_params: { pattern: '.' } } };
const runFile = { name: 'large', items: 'a.jsonl', evaluators: { main: { metrics } } };
const rows = (count) => jsonl(Array.from({ length: count }, (_, id) => ({ id, input: 'q', output: 'a' })));
/** Each takes about 64 kB of the heap. */
const heavyRows = (count) => `${JSON.stringify({ output: Array(1000).fill({}) }).padEnd(20_000)}\n`.repeat(count);
const refusal = (subject) => [expect.stringContaining(`there is not enough memory for ${subject}`)];

test('data that the heap cannot hold is refused with a remedy', async () => {
  const repo = project({ 'a.jsonl': heavyRows(2000), 'scoregate.yaml': runFile });
  const { code, stderr } = await repo.cli(['validate'], SMALL_HEAP);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/not enough memory for a\.jsonl; .*NODE_OPTIONS/)]);
});

test('results that cannot fit are refused before the application starts', async () => {
  const repo = project({
    'a.jsonl': rows(5000),
    'app.cjs': "require('fs').writeFileSync('started', '')",
    'scoregate.yaml': { ...runFile, repeats: 1000, predict: { command: 'node app.cjs' } },
  });
  const { code, summary } = await repo.run([], SMALL_HEAP);
  expect([code, summary.reasons]).toEqual([2, refusal('the results of 5,000,000 cases')]);
  expect((await repo.cli(['validate'], SMALL_HEAP)).stderr).toContain('not enough memory for the results');
  expect(existsSync(repo.path('started'))).toBe(false);
});

test('answers that outgrow the heap end the run with a report, and are kept', async () => {
  const repo = project({
    'a.jsonl': rows(2000),
    'app.mjs': "export default async () => 'a'.repeat(100_000);",
    'scoregate.yaml': { ...runFile, predict: { function: 'app.mjs' } },
  });
  const { code, summary } = await repo.run([], SMALL_HEAP);
  expect([code, summary.reasons]).toEqual([2, refusal('the results of 2,000 cases')]);
  expect(repo.read('.scoregate/out/predictions.jsonl').split('\n').length).toBeGreaterThan(100);
});

test('a base that does not fit is an error, and no change to the bar', async () => {
  const repo = project({ 'a.jsonl': heavyRows(2000), 'scoregate.yaml': runFile });
  repo.commit();
  repo.write({ 'a.jsonl': rows(1) });
  const { code, summary } = await repo.run(['--base', 'main'], SMALL_HEAP);
  expect([code, summary.policy, summary.reasons]).toEqual([2, null, refusal("the base's a.jsonl")]);
});

test('a stored baseline that does not fit is not called damaged', async () => {
  const repo = project({ 'a.jsonl': rows(1), 'scoregate.yaml': runFile });
  await repo.cli(['run', '--out', 'stored']);
  const item = { scope: 'main', content: '', answers: [{ output: Array(4000).fill({}) }] };
  const items = Array.from({ length: 1000 }, (_, id) => ({ ...item, item_id: `${id}`, pad: ' '.repeat(60_000) }));
  repo.write({ 'stored/fingerprints.jsonl': jsonl(items) });
  const { code, summary } = await repo.run(['--baseline', 'stored'], SMALL_HEAP);
  expect([code, summary.reasons]).toEqual([2, refusal('the fingerprints.jsonl of the stored report')]);
});
