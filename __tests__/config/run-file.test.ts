import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Threshold } from '../../src/config/amounts.js';
import { parseWritten } from '../../src/config/faults.js';
import { loadRunFile } from '../../src/config/load.js';
import { RunFile } from '../../src/config/run-file.js';
import { Problems } from '../../src/core/problems.js';
import { workingTree } from '../../src/files/working-tree.js';
import { project } from '../support/project.js';

async function load(files, file = 'scoregate.yaml') {
  const problems = new Problems();
  const config = await loadRunFile(workingTree(project(files).dir), file, problems);
  problems.throwIfAny();
  return config;
}

const withMetric = (metric, more = '') =>
  `name: bot\nitems: items.jsonl\nevaluators:\n  main:\n    metrics:\n      correct:\n        evaluator: ExactMatch\n        ${metric}\n${more}`;

describe('a fault is reported with its line and remedy', () => {
  test.each([
    ['treshold: 90%', '', /^scoregate.yaml:8: .*unknown key "treshold"; did you mean "threshold"\?$/],
    ['threshold: 0.9', '', /^scoregate.yaml:8: .*did you mean 90%\?$/],
    ['threshold: 90', '', /did you mean 90%\?$/],
    ['threshold: 1', '', /even the worst score meets/],
    ['threshold: 0%', '', /even the worst score meets/],
    ['threshold: 5\n        direction: lower_is_better', '', /even the worst score meets; lower it/],
    ['threshold: 101%', '', /from 0% to 100%/],
    ['threshold: high', '', /must be a number from 1 to 5/],
    ['threshold: .nan', '', /^scoregate.yaml:8: /],
    ['direction: lower', '', /must be one of higher_is_better, lower_is_better/],
    ['threshold: 4', 'gate: { minimum_items: 3 }', /^scoregate.yaml:9: .*"minimum_item_count"/],
    ['threshold: 4', 'predictions:\n  - path: a.jsonl\n    feilds: {}', /^scoregate.yaml:11: .*did you mean "fields"/],
    ['threshold: 4', 'predictions: 7', /`predictions` must be text, or a map of keys to values, or a list/],
    ['threshold: 4', 'regression:', /`regression` is empty, but must be a map/],
    ['threshold: 4', 'predictions: a.jsonl\npredict: { command: x }', /cannot stand beside `predictions`/],
    ['threshold: 4', 'budgets: { cost_usd: {} }', /must limit a statistic/],
    ['threshold: 4', 'service_url: http://127.0.0.1', /unknown key "service_url"/],
    ['threshold: 4', 'output_contract: { schema: gone.json }', /^gone.json: there is no such file/],
  ])('%s %s', async (metric, more, message) => {
    await expect(load({ 'scoregate.yaml': withMetric(metric, more) })).rejects.toThrow(message);
  });

  test('all together, in the order of the file', async () => {
    const error = await load({ 'scoregate.yaml': 'nmae: x\nrepeats: 0\n' }).catch((thrown) => thrown);
    expect(error.problems.map(({ line }) => line)).toEqual([1, 1, 1, 2]);
    expect(error.message).toContain('`items` is missing');
  });

  test.each([[''], ['- a\n']])('a file that holds no settings: %j', async (text) => {
    await expect(load({ 'scoregate.yaml': text })).rejects.toThrow(/the run file .*must be a map/);
  });
});

test('paths are relative to the run file, and schemas are read in', async () => {
  const { settings, namedFiles } = await load(
    {
      'evals/run.yaml': {
        name: 'bot',
        items: ['../golden.csv'],
        protect: 'rubrics/**',
        evaluators: {
          main: { metrics: { shape: { evaluator: 'json_schema', evaluator_params: { schema: 'out.json' } } } },
        },
      },
      'evals/out.json': { type: 'object' },
    },
    'evals/run.yaml',
  );
  expect(settings).toMatchObject({ items: [{ path: 'golden.csv' }], protect: ['evals/rubrics/**'] });
  expect(settings.evaluators.main.metrics.shape.evaluator_params).toEqual({ schema: { type: 'object' } });
  expect(namedFiles).toEqual(['evals/out.json']);
});

test('percentages are other spellings of the scale', () => {
  expect(['90%', '90 %', '4.6', 4.6].map((written) => Threshold.parse(written))).toEqual([4.6, 4.6, 4.6, 4.6]);
  expect(RunFile.parse({ name: 'a', items: 'b', regression: { max_drop: '2%' } }).regression).toEqual({
    max_drop: 0.08,
    alpha: 0.05,
    retests: 5,
  });
});

test('any value under any key is accepted or explained', () => {
  const keys = fc.constantFrom(...Object.keys(RunFile.shape));
  fc.assert(
    fc.property(keys, fc.jsonValue({ maxDepth: 3 }), (key, value) => {
      const { faults = [] } = parseWritten(RunFile, { name: 'a', items: 'b', [key]: value }, 'the run file');
      for (const { message } of faults) expect(message).toMatch(/^(`|the run file).* (is|must|has|cannot) /s);
    }),
    { seed: 7, numRuns: 500 },
  );
});
