import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { initProject } from '../../src/cli/init/project.js';
import { refusal } from '../support/datasets.js';
import { jsonl, project, root } from '../support/project.js';

const WORKFLOW = '.github/workflows/scoregate.yml';
const CSV = 'question,expected,output,Topic\nCapital of France?,Paris,paris,geo\nCapital of Italy?,Rome,Milan,geo\n';

async function runFileFor(name, content) {
  const repo = project({ [name]: content });
  await initProject(repo.dir, undefined);
  return parse(repo.read('scoregate.yaml'));
}

test('in a repository that holds one CSV, init and then run give a verdict', async () => {
  const repo = project();
  repo.commit({ 'my set, #1 [v2].csv': CSV });
  expect(await repo.cli(['init'])).toMatchObject({ code: 0, stdout: expect.stringContaining('for 2 items') });
  const { code, summary } = await repo.run();
  expect([code, summary.verdict]).toEqual([1, 'failed']);
  expect(summary.aggregate_results).toMatchObject([{ mean_score: 3 }, { group_value: 'geo' }]);
  expect(repo.read(WORKFLOW)).toBe(readFileSync(join(root, 'examples/workflow.yml'), 'utf8'));
});

test('without predictions, init and run say what to add, and adding it gives a verdict', async () => {
  const repo = project({ 'golden.csv': 'question,answer\n2 + 2?,4\n' });
  expect((await repo.cli(['init'])).stdout).toContain('fill in "predict" or "predictions"');
  expect((await repo.run()).summary.reasons).toEqual([expect.stringContaining('add "predictions" or "predict"')]);
  repo.write({
    'scoregate.yaml': repo.read('scoregate.yaml').replace('# predictions:', 'predictions:'),
    'predictions.jsonl': jsonl([{ input: '2 + 2?', output: 'It is 4.' }]),
  });
  expect((await repo.run()).code).toBe(0);
});

test.each([
  [['NumericMatch'], { expected: '$1,200', output: 'x' }],
  [['NumericMatch'], { expected: '9 * 2 = 18\n#### 18', output: 'x' }],
  [['JsonMatch'], { expected: '{"a": 1}', output: 'x' }],
  [['ExactMatch'], { expected: ['Paris', 'City of Light'], output: 'Paris' }],
  [['Contains'], { expected: 'Paris', output: 'The capital of France is the city of Paris.' }],
  [['Rouge'], { expected: 'Paris has been the capital of France for centuries.', output: 'x' }],
  [['ExactMatch', 'ToolCallMatch'], { expected: 'ok', output: 'ok', expected_tools: [], tools_called: [] }],
  [['Choice'], { expected: '(B)', output: 'x' }],
  [['ToolCallMatch'], { expected: [{ name: 'f', args: {} }], output: 'x' }],
])('picks %j from the data', async (evaluators, row) => {
  const { metrics } = (await runFileFor('a.jsonl', jsonl([{ input: 'q', ...row }]))).evaluators.default;
  expect(Object.values(metrics).map(({ evaluator }) => evaluator)).toEqual(evaluators);
});

test('gives each scope its metrics, but none to items with their own checks', async () => {
  const rows = [
    { scope: 'true', input: 'a', expected: 4, output: '4' },
    { scope: 'a: b', input: 'b', expected: 'x', output: 'x' },
    { scope: 'checked', input: 'c', checks: [{ evaluator: 'ExactMatch' }], output: 'x' },
  ];
  expect(Object.keys((await runFileFor('a.json', rows)).evaluators)).toEqual(['true', 'a: b']);
  expect(await runFileFor('a.json', rows.slice(2))).toMatchObject({ quality_gate: { min_pass_rate: 0.9 } });
});

test.each([
  [
    'User Message,Expected Answer,Model Answer',
    { input: 'User Message', expected_output: 'Expected Answer', prediction: 'Model Answer' },
  ],
  ['text,label,predicted_label', { input: 'text', expected_output: 'label', prediction: 'predicted_label' }],
  ['question,prompt,answer', { input: 'question', expected_output: 'answer' }],
  ['question,answer,target_language', { expected_output: 'answer' }],
  ['question,solution,answer', { expected_output: 'answer' }],
  ['question,answer,generated_at', { expected_output: 'answer' }],
  ['question,answer,model_answer', { expected_output: 'answer', prediction: 'model_answer' }],
  ['question,gold,answer', { expected_output: 'gold', prediction: 'answer' }],
])('guesses the roles of %s', async (header, fields) => {
  expect((await runFileFor('a.csv', `${header}\na,b,c`)).items).toEqual({ path: 'a.csv', fields });
});

test('finds the only dataset among other files, and asks when there are several or none', async () => {
  const others = { 'package.json': { name: 'x', authors: [{ id: 1 }] }, 'bad.yml': '{', '.venv/a.csv': CSV };
  const repo = project(others);
  expect(await refusal(initProject(repo.dir, undefined))).toContain('there is no JSON Lines');
  repo.write({ 'evals/a.csv': CSV, 'b.yaml': '- { input: q }' });
  expect(await refusal(initProject(repo.dir, undefined))).toContain('several datasets here ("b.yaml", "evals/a.csv")');
  repo.write({ 'b.yaml': null });
  expect((await initProject(repo.dir, undefined))[0]).toContain('evals/a.csv');
});

test('overwrites nothing, and writes nothing for a dataset that it cannot read', async () => {
  const repo = project({ 'a.csv': CSV, 'bad.csv': 'input\na,b', 'scoregate.yaml': 'mine' });
  expect(await refusal(initProject(repo.dir, 'bad.csv'))).toContain('bad.csv:2');
  expect(existsSync(repo.path(WORKFLOW))).toBe(false);
  expect((await initProject(repo.dir, 'a.csv'))[0]).toContain('Kept scoregate.yaml');
  repo.write({ [WORKFLOW]: 'mine too' });
  expect(await refusal(initProject(repo.dir, 'a.csv'))).toContain('exist already');
  expect([repo.read('scoregate.yaml'), repo.read(WORKFLOW)]).toEqual(['mine', 'mine too']);
});

test("writes the workflow at the repository's top, for its default branch", async () => {
  const repo = project({ 'apps/bot/a.csv': CSV });
  repo.git('init', '--quiet', '--initial-branch=trunk');
  await initProject(repo.path('apps/bot'), undefined);
  const { on, jobs } = parse(repo.read(WORKFLOW));
  expect(on.push.branches).toEqual(['trunk']);
  expect(jobs.gate.steps.at(-1).with['run-file']).toBe('apps/bot/scoregate.yaml');
});
