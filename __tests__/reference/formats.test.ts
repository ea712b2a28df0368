import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTable } from '../../src/datasets/formats/read-table.js';
import { loadDataset } from '../../src/datasets/load.js';
import { workingTree } from '../../src/files/working-tree.js';
import { planOf } from '../support/datasets.js';
import { project } from '../support/project.js';
import { referenceJson, referencePath } from '../support/reference.js';

const spectrum = readdirSync(referencePath('csv-spectrum/csvs'));
const teamFormats = Object.entries(referenceJson('team-formats/expected.json').files);

test.each(spectrum)('csv-spectrum %s gives every cell', async (file) => {
  const expected = referenceJson(`csv-spectrum/json/${file.replace('.csv', '.json')}`);
  const input = Object.fromEntries(Object.keys(expected[0]).map((column) => [column, column]));
  const plan = planOf({ items: { path: file, fields: { input } }, predictions: 'predictor' });
  const { items } = await loadDataset(workingTree(referencePath('csv-spectrum/csvs')), plan);
  expect(items.map(({ input }) => input)).toEqual(expected);
});

test.each(teamFormats)('%s loads as it is', async (file, { records, fields }) => {
  const tree = workingTree(referencePath('team-formats'));
  const { rows } = await readTable(tree, file, {});
  expect([...new Set(rows.flatMap(Object.keys))]).toEqual(fields);

  const answers = fields.includes('ground_truth') && fields.includes('answer');
  const isInline = answers || fields.includes('response') || fields.includes('actual_output');
  const { items, predict } = await loadDataset(
    tree,
    planOf({ items: file, predictions: isInline ? 'inline' : 'predictor' }),
  );
  expect(items).toHaveLength(records);
  for (const [index, item] of items.entries()) {
    const row = rows[index];
    expect(item.input).toEqual(row.input ?? row.query ?? row.question);
    expect(item.expected).toEqual(row.expected_output ?? row.ground_truth ?? row.ideal ?? row.answer);
    expect(predict({ ...item, repeat: 1 }).output).toEqual(
      isInline ? (row.response ?? row.actual_output ?? row.answer) : undefined,
    );
  }
});

test.each(teamFormats)('init writes a run file for %s', async (file, { records }) => {
  const repo = project();
  const { code, stdout } = await repo.cli(['init', referencePath(`team-formats/${file}`)]);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`for ${records} item`)]);
  const { summary } = await repo.run();
  if (stdout.includes('holds no predictions')) expect(summary.reasons[0]).toContain('add "predictions" or "predict"');
  else if (stdout.includes('Found no expected column')) expect(summary.reasons[0]).toContain('CHOOSE_A_COLUMN');
  else expect(summary.verdict).not.toBe('error');
});

test.each([undefined, { expected_output: 'expected_tools', prediction: 'tools_called' }])(
  "DeepEval's tool columns score through ToolCallMatch (fields: %j)",
  async (fields) => {
    const items = { path: referencePath('team-formats/deepeval/goldens.csv'), fields };
    const metrics = { tools: { evaluator: 'ToolCallMatch', threshold: '100%' } };
    const run = await project({
      'scoregate.yaml': { name: 'goldens', items, evaluators: { main: { metrics } } },
    }).run();
    const scores = run.results().filter(({ metric_name }) => metric_name === 'tools');
    expect(scores.map(({ raw_score }) => raw_score)).toEqual(Array(15).fill(1));
    expect(run.code).toBe(0);
  },
);
