import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz } from '../support/quiz.js';

const withRows = (rows, settings = {}, files = {}) =>
  project({
    'scoregate.yaml': { name: 'skill', items: 'cases.jsonl', ...settings },
    'cases.jsonl': jsonl(rows),
    ...files,
  });
const contains = (value) => ({ evaluator: 'Contains', evaluator_params: { value } });

test('a case passes on its own checks and its status, with default thresholds', async () => {
  const { summary, results } = await withRows([
    { id: 'a', input: 'x', checks: [contains('yes')], expected_status: 'ok', output: 'yes', status: 'ok' },
    { id: 'b', input: 'x', checks: [contains('yes')], expected_status: 'ok', output: 'yes', status: 'refused' },
    { id: 'c', input: 'x', expected: 'abcd', checks: [{ evaluator: 'levenshtein' }], output: 'abcx' },
    { id: 'd', input: 'x', expected_status: 'ok', output: '```json\n{"status": "ok"}\n```' },
  ]).run();
  expect(summary.reasons).toEqual([
    'pass rate 75.0% is below minimum 90.0% (the default of `quality_gate.min_pass_rate`)',
  ]);
  expect(results().find(({ item_id }) => item_id === 'c')).toMatchObject({
    metric_name: 'check:1:Levenshtein',
    threshold: 4,
    passed: true,
  });
});

test('the contract covers the expected status, the emitted status and the schema', async () => {
  const { summary } = await withRows(
    [
      { id: 'fits', input: 'x', expected_status: 'ok', output: { status: 'ok', text: 'a' } },
      { id: 'undeclared', input: 'x', expected_status: 'later', output: { status: 'later', text: 'a' } },
      { id: 'shapeless', input: 'x', expected_status: 'ok', output: { status: 'ok' } },
      { id: 'missing', input: 'x', expected_status: 'ok', output: null },
    ],
    { output_contract: { statuses: ['ok'], schema: 'out.json' } },
    { 'out.json': { type: 'object', required: ['text'] } },
  ).run();
  expect(summary.metrics).toEqual({
    passRate: 0.5,
    schemaValidRate: 0.25,
    unsupportedClaimRate: null,
    toolErrorRate: null,
  });
});

test('a faulty check is refused at its line, before any scoring', async () => {
  const { summary } = await withRows([
    { id: 'a', input: 'x', checks: [contains('y')], output: 'y' },
    { id: 'b', input: 'x', checks: [{ evaluator: 'Contians' }], output: 'y' },
    { id: 'c', input: 'x', checks: [{ evaluator: 'Contains', treshold: 5 }], output: 'y' },
  ]).run();
  expect(summary.reasons.toSorted()).toEqual([
    expect.stringMatching(/^cases.jsonl:2: .*"Contains"/),
    expect.stringMatching(/^cases.jsonl:3: .*"threshold"/),
  ]);
});

test('a failed gate is packaged only on request, labelled, and stays failed', async () => {
  const here = project(quiz({ right: 0, settings: { package: { include: ['*.jsonl'] } } }));
  const forced = await here.run(['--allow-failed-package']);
  expect([forced.code, forced.summary.package]).toEqual([
    1,
    { written: true, unsafe: true, note: expect.stringContaining('UNSAFE') },
  ]);
  for (const text of [forced.stdout, here.read('.scoregate/out/report.md')]) expect(text).toContain('UNSAFE');
  expect((await here.run()).summary.package).toMatchObject({ written: false, note: expect.stringContaining('failed') });
  expect(existsSync(here.path('.scoregate/out/package.zip'))).toBe(false);
});
