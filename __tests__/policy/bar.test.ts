import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadRunFile } from '../../src/config/load.js';
import { Problems } from '../../src/core/problems.js';
import { loadItems } from '../../src/datasets/load.js';
import { datasetPlan } from '../../src/datasets/plan.js';
import { workingTree } from '../../src/files/working-tree.js';
import { describeChange } from '../../src/policy/change.js';
import { reviewBar } from '../../src/policy/review.js';
import { settingChanges } from '../../src/policy/settings.js';
import { jsonl, project } from '../support/project.js';

const original = () => ({
  run: {
    name: 'bot',
    items: 'items.jsonl',
    predict: { command: 'node app.mjs', timeout_seconds: 10 },
    repeats: 2,
    evaluators: {
      main: { metrics: { correct: { evaluator: 'ExactMatch', threshold: '90%' }, own: { evaluator: 'own.mjs' } } },
      side: {
        metrics: { shape: { evaluator: 'JsonSchema', threshold: 5, evaluator_params: { schema: 'shape.json' } } },
      },
    },
    gate: { minimum_item_count: 3 },
    judge: { provider: 'openai', model: 'big' },
    regression: { max_drop: '2%' },
    budgets: { cost_usd: { mean: 0.01 } },
    output_contract: { statuses: ['ok', 'refused'] },
    static_checks: { required_files: ['README.md'] },
    protect: ['rubrics/**'],
    ignore: ['docs/**'],
  },
  items: [
    { id: 'hard', scope: 'main', input: 'why?', expected: 'because', must_pass: true, topic: 'a' },
    { scope: 'main', input: 'twin', expected: 'one' },
    { scope: 'main', input: 'twin', expected: 'two' },
    {
      id: 's',
      scope: 'side',
      input: 'json',
      checks: [{ evaluator: 'JsonSchema', evaluator_params: { schema: 'check.json' } }],
    },
  ],
  files: {
    'shape.json': { type: 'object', required: ['a', 'b'] },
    'check.json': { type: 'object' },
    'own.mjs': 'export default () => 1;\n',
    'rubrics/tone.md': 'Be polite.\nBe brief.\n',
  },
});

const treeOf = ({ run, items, files }) =>
  workingTree(project({ 'scoregate.yaml': stringify(run), 'items.jsonl': jsonl(items), ...files }).dir);

async function barOf(state) {
  const tree = treeOf(state);
  const problems = new Problems();
  const config = await loadRunFile(tree, 'scoregate.yaml', problems);
  problems.throwIfAny();
  return { tree, config, items: await loadItems(tree, datasetPlan(config.settings)) };
}

async function changesAfter(edit) {
  const head = original();
  edit({ ...head, correct: head.run.evaluators.main.metrics.correct });
  const { changes } = await reviewBar(treeOf(original()), await barOf(head), async () => null);
  return changes.map((change) => Object.values(describeChange(change, String)).map(String).join(' | '));
}

const set = Object.assign;

describe('needs acceptance', () => {
  test.each([
    [({ correct }) => set(correct, { threshold: '50%' }), 'metric main / correct threshold | 90.0% (4.6) | 50.0% (3)'],
    [({ correct }) => delete correct.threshold, 'metric main / correct threshold | 90.0% (4.6) | null'],
    [
      ({ run }) => delete run.evaluators.main.metrics.correct,
      'metric main / correct | ExactMatch at 90.0% (4.6) | null',
    ],
    [
      ({ correct }) => set(correct, { direction: 'lower_is_better' }),
      'metric main / correct direction | higher_is_better | lower_is_better',
    ],
    [
      ({ correct }) => set(correct, { evaluator: 'Contains' }),
      'metric main / correct evaluator | ExactMatch | Contains',
    ],
    [
      ({ correct }) => set(correct, { evaluator_params: { normalize: 'case' } }),
      'metric main / correct evaluator_params.normalize | null | case',
    ],
    [({ run }) => set(run, { scopes: ['side'] }), 'scopes | main, side | side'],
    [({ items }) => set(items[0], { expected: 'easy' }), 'item main / hard expected_output | because | easy'],
    [({ items }) => items.shift(), expect.stringMatching(/^item main \/ hard \| .*because.* \| null$/)],
    [({ items }) => delete items[0].must_pass, 'item main / hard must_pass | true | false'],
    [
      ({ files }) => files['shape.json'].required.pop(),
      'metric side / shape evaluator_params.schema.required | ["a","b"] | ["a"]',
    ],
    [({ files }) => set(files, { 'check.json': {} }), 'file check.json type | object | null'],
    [
      ({ files }) => set(files, { 'own.mjs': 'export default () => 5;' }),
      'file own.mjs | export default () => 1; | export default () => 5;',
    ],
    [({ files }) => delete files['rubrics/tone.md'], 'file rubrics/tone.md | Be polite.\nBe brief. | null'],
    [({ files }) => set(files, { 'rubrics/new.md': 'Anything goes.' }), 'file rubrics/new.md | null | Anything goes.'],
    [({ run }) => delete run.protect, 'protect | rubrics/** | null'],
    [({ run }) => run.protect.push('!rubrics/tone.md'), 'protect exceptions | null | !rubrics/tone.md'],
    [({ run }) => run.ignore.push('src/**'), 'ignore | docs/** | docs/**, src/**'],
    [({ run }) => set(run.judge, { model: 'small' }), 'judge model | big | small'],
    [({ run }) => set(run.predict, { command: 'cat answers' }), 'predict.command | node app.mjs | cat answers'],
    [({ run }) => delete run.repeats, 'repeats | 2 | 1'],
    [({ run }) => delete run.gate, 'gate.minimum_item_count | 3 | 1'],
    [({ run }) => set(run.regression, { max_drop: '9%' }), 'regression.max_drop | 2.0% (0.08) | 9.0% (0.36)'],
    [({ run }) => set(run.regression, { alpha: 0.001 }), 'regression.alpha | 0.05 | 0.001'],
    [({ run }) => delete run.regression, 'regression | {"max_drop":0.08,"alpha":0.05,"retests":5} | null'],
    [({ run }) => delete run.budgets, 'budgets.cost_usd.mean | 0.01 | null'],
    [
      ({ run }) => run.output_contract.statuses.push('other'),
      'output_contract.statuses | ok, refused | ok, other, refused',
    ],
    [
      ({ run }) => set(run, { quality_gate: { min_pass_rate: 0.5 } }),
      'quality_gate.min_pass_rate | 90.0% (0.9) | 50.0% (0.5)',
    ],
    [({ run }) => delete run.static_checks, 'static_checks.required_files | README.md | null'],
    [({ run }) => set(run, { name: 'other' }), 'name | bot | other'],
  ])('%#', async (edit, change) => {
    expect(await changesAfter(edit)).toEqual([change]);
  });

  test('a key that the comparison has never heard of', async () => {
    const [base, head] = [await barOf(original()), await barOf(original())];
    head.config.settings.leniency = 'high';
    head.config.settings.gate.skip = true;
    expect(settingChanges(base, head).map(({ subject }) => subject)).toEqual(['gate', 'leniency']);
  });
});

describe('is free', () => {
  test.each([
    ['reordering rows', ({ items }) => items.reverse()],
    [
      'another file and format',
      ({ run, items, files }) => set(files, { 'moved.yaml': stringify(items) }) && set(run, { items: 'moved.yaml' }),
    ],
    [
      'other spellings',
      ({ correct }) =>
        set(correct, {
          evaluator: 'exact_match',
          framework: 'builtin_deterministic',
          threshold: 4.6,
          evaluator_params: { normalize: 'trim' },
        }),
    ],
    [
      'reformatted files',
      ({ files }) => set(files, { 'check.json': '{"type":"object"}', 'rubrics/tone.md': 'Be polite.\r\nBe brief.' }),
    ],
    ['a new item', ({ items }) => items.unshift({ scope: 'main', input: 'twin', expected: 'three' })],
    ['a new must-pass mark', ({ items }) => set(items[1], { must_pass: true })],
    [
      'a new metric',
      ({ run }) => set(run.evaluators.main.metrics, { close: { evaluator: 'Levenshtein', threshold: 2 } }),
    ],
    ['a higher threshold', ({ correct }) => set(correct, { threshold: '95%' })],
    [
      'stricter limits',
      ({ run }) =>
        set(run, { repeats: 3, regression: { alpha: 0.1 }, budgets: { cost_usd: { mean: 0, max: 1 } }, ignore: [] }),
    ],
    ['fewer statuses', ({ run }) => run.output_contract.statuses.pop()],
    ['every scope by name', ({ run }) => set(run, { scopes: ['side', 'main'] })],
    [
      'a description and a grouping',
      ({ run, items }) => set(run, { description: 'x', aggregate_by: ['topic'] }) && set(items[0], { topic: 'b' }),
    ],
    ['another pace', ({ run }) => set(run.predict, { concurrency: 1 }) && set(run.judge, { max_concurrency: 2 })],
  ])('%s', async (_, edit) => {
    expect(await changesAfter(edit)).toEqual([]);
  });
});
