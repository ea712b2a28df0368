import { describe, expect, test } from 'vitest';
import { catalogueEntries } from '../../src/evaluators/catalogue.js';
import { fakeJudge } from '../support/fake-judge.js';
import { fakeService } from '../support/fake-service.js';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems, quizRunFile } from '../support/quiz.js';

/** Commits `before` on main, and runs with `after` written over it. */
async function runChange(before, after, ...args) {
  const here = project();
  here.commit(before);
  here.write(after);
  return (await here.run([...args, '--base', 'main'])).summary;
}

describe('items that are not committed', () => {
  const row = (id, scope, output = 'a') => jsonl([{ id, scope, input: `secret ${id}`, expected: 'a', output }]);
  const metrics = { metrics: { correct: { evaluator: 'ExactMatch', threshold: '90%' } } };
  const gate = (more) => ({
    'scoregate.yaml': { name: 'bot', items: 'data/*.jsonl', evaluators: { smoke: metrics, hard: metrics }, ...more },
  });
  const files = (ignored) => ({
    ...gate(),
    '.gitignore': ignored,
    'data/smoke.jsonl': row('q1', 'smoke') + row('q2', 'hard'),
    'data/hard.jsonl': row('q3', 'hard', 'wrong'),
  });

  test('cannot be dropped with a scope that no committed item has', async () => {
    const before = { ...files('data/hard.jsonl'), 'data/smoke.jsonl': row('q1', 'smoke') };
    const { reasons } = await runChange(before, gate({ scopes: ['smoke'] }));
    expect(reasons).toEqual([expect.stringContaining('scopes changed from hard, smoke to smoke')]);
  });

  describe.each(['data/', 'data/hard.jsonl'])('as %s is not', (ignored) => {
    test.each([{ items: ['data/*.jsonl', '!data/hard*'] }, { scopes: ['smoke'] }])(
      'cannot be dropped by %j',
      async (setting) => {
        const { passed, policy } = await runChange(files(ignored), gate(setting));
        expect([passed, policy.changes.length]).toEqual([false, 1]);
        expect(JSON.stringify(policy)).not.toContain('secret');
      },
    );

    test('can be joined by more', async () => {
      const more = {
        ...gate({ items: ['data/*.jsonl', 'more.jsonl'] }),
        'more.jsonl': row('q4', 'hard'),
      };
      expect((await runChange(files(ignored), more)).policy.changes).toEqual([]);
    });
  });
});

describe('a run file that moved keeps its bar', () => {
  const lowered = quizRunFile({ threshold: '10%' });

  test.each([
    ['scoregate.yml', { 'scoregate.yaml': null, 'scoregate.yml': lowered }],
    ['gate.yaml', { 'scoregate.yaml': null, 'gate.yaml': lowered }],
    ['copy.yaml', { 'copy.yaml': lowered }],
  ])('as %s', async (file, after) => {
    const { reasons } = await runChange(quiz(), after, file);
    expect(reasons).toEqual([expect.stringContaining('threshold changed from 80.0%')]);
  });

  test('and needs no acceptance if that is all', async () => {
    const settings = { items: '../items.jsonl', predictions: '../predictions.jsonl' };
    const after = { 'scoregate.yaml': null, 'evals/gate.yaml': quizRunFile({}, settings) };
    const { passed, notices } = await runChange(quiz(), after, 'evals/gate.yaml');
    expect([passed, notices]).toEqual([
      true,
      expect.arrayContaining([expect.stringContaining("base's scoregate.yaml")]),
    ]);
  });

  test('but a second gate has its own', async () => {
    const after = { 'other.yaml': quizRunFile({ threshold: '10%' }, { name: 'other' }) };
    expect((await runChange(quiz(), after, 'other.yaml')).passed).toBe(true);
  });
});

test('repeats that only the predictions name cannot be deleted', async () => {
  const repeated = (...repeats) => ({
    'predictions.jsonl': jsonl(
      repeats.flatMap((repeat) => quizAnswers(quizItems(10)).map((row) => ({ ...row, repeat }))),
    ),
  });
  const before = { ...quiz(), ...repeated(1, 2, 3) };
  expect((await runChange(before, repeated(1))).reasons).toEqual([
    expect.stringContaining('repeats changed from 3 to 1'),
  ]);
  expect((await runChange(before, repeated(1, 2, 3, 4))).passed).toBe(true);
});

test('predictions that are read from elsewhere are pointed out', async () => {
  const after = {
    'scoregate.yaml': quizRunFile({}, { predictions: 'mine.jsonl' }),
    'mine.jsonl': quiz()['predictions.jsonl'],
  };
  expect(await runChange(quiz(), after)).toMatchObject({
    passed: true,
    notices: [expect.stringContaining('now read from mine.jsonl')],
  });
});

test.each([
  { prompt: 'prompts/system.md', provider: 'openai', model: 'a-model' },
  { command: 'node app.mjs', cache: ['prompts/**'] },
  { command: 'node app.mjs --prompt=prompts/system.md' },
])('`ignore` does not excuse a file of %j', async (predict) => {
  const settings = { predictions: undefined, predict, ignore: ['**/*.md'] };
  const before = { ...quiz({ settings }), 'app.mjs': '', 'prompts/system.md': '{{ input }}' };
  expect((await runChange(before, { 'README.md': 'new' })).passed).toBe(true);
  expect((await runChange(before, { 'prompts/system.md': 'Be rude. {{ input }}' })).passed).toBe(false);
});

describe('`protect`', () => {
  const files = { ...quiz({ settings: { protect: ['lib'] } }), '.gitignore': '__pycache__/\n*.log', 'lib/a.py': '' };

  test('skips what git ignores', async () => {
    expect((await runChange(files, { 'lib/__pycache__/a.pyc': '', 'lib/run.log': '' })).passed).toBe(true);
  });

  test('covers a file that is committed although git would ignore it', async () => {
    const here = project();
    here.commit(files);
    here.write({ 'lib/__pycache__/a.pyc': '', 'lib/__pycache__/forged.pyc': '' });
    here.git('add', '--force', 'lib/__pycache__/forged.pyc');
    expect((await here.run(['--base', 'main'])).summary.reasons).toEqual([expect.stringContaining('forged.pyc')]);
  });

  test('starts no git process for each file', async () => {
    async function processesFor(count) {
      const here = project();
      here.commit({
        ...files,
        ...Object.fromEntries(Array.from({ length: count }, (_, n) => [`lib/${n}.py`, `${n}`])),
      });
      await here.run(['--base', 'main'], { GIT_TRACE: here.path('trace.log') });
      return here.read('trace.log').match(/built-in: git/g).length;
    }
    // The process that reads files is started again after a pause.
    expect(await processesFor(300)).toBeLessThan((await processesFor(1)) + 30);
  });
});

describe('the pass rate is not rescued by easy cases that', () => {
  const exact = (threshold) => ({ metrics: { correct: { evaluator: 'ExactMatch', threshold } } });
  const hard = { id: 'hard', scope: 'hard', input: 'q', expected: 'a', output: 'wrong', checks: { equals: 'a' } };
  const easy = quizItems(20).map((item) => ({ ...item, scope: 'easy', output: item.expected }));
  const gate = (more) => ({
    'scoregate.yaml': { name: 'bot', items: 'items.jsonl', evaluators: { easy: exact('50%') }, ...more },
  });
  const quality_gate = { min_pass_rate: '90%' };

  test.each([
    ['a new `quality_gate` counts', {}, { quality_gate }],
    ['a new `output_contract` counts', {}, { output_contract: { schema: { type: 'string' } } }],
    ['a new threshold counts', { quality_gate, evaluators: { easy: exact(null) } }, { quality_gate }],
    ['wider `scopes` bring', { quality_gate, scopes: ['hard'] }, { quality_gate }],
  ])('%s', async (_, before, after) => {
    const { reasons } = await runChange({ ...gate(before), 'items.jsonl': jsonl([hard, ...easy]) }, gate(after));
    expect(reasons).toEqual([expect.stringMatching(/^pass rate 0.0% is below minimum 90.0%.*95.2% with the/)]);
  });
});

test('a new check does not turn off the limit on unsupported claims', async () => {
  const evaluators = { main: { metrics: { claims: { evaluator: 'NoUnsupportedClaims', threshold: '50%' } } } };
  const gate = (more) => ({
    'scoregate.yaml': {
      name: 'bot',
      items: 'items.jsonl',
      evaluators,
      quality_gate: { min_pass_rate: '50%' },
      ...more,
    },
  });
  const rows = ['It costs 5 dollars.', 'It costs 99 dollars.'].map((output, n) => ({
    input: `q${n}`,
    context: 'It costs 5 dollars.',
    output,
  }));
  const { reasons } = await runChange({ ...gate(), 'items.jsonl': jsonl(rows) }, gate({ checks: { contains: 'It' } }));
  expect(reasons).toEqual([expect.stringContaining('unsupported claim rate 50.0% is above maximum 2.0%')]);
});

test("a new check that the base's answers fail does not hide a regression", async () => {
  const gate = (...checks) => ({
    'scoregate.yaml': {
      name: 'bot',
      items: 'items.jsonl',
      predictions: 'predictions.jsonl',
      checks: [{ not_contains: 'wrong' }, ...checks],
      quality_gate: { min_pass_rate: '50%' },
      regression: {},
    },
  });
  const answers = quizAnswers(quizItems(30), 20).map(({ id, output }) => ({ id, output: `New: ${output}` }));
  const after = { ...gate({ contains: 'New' }), 'predictions.jsonl': jsonl(answers) };
  const { reasons } = await runChange({ ...quiz({ count: 30 }), ...gate() }, after);
  expect(reasons).toEqual([expect.stringContaining('checks: regressed from 100.0% to 66.7%')]);
});

test('metadata that an evaluator file reads stays in the bar when the report groups by it', async () => {
  const files = (limit, settings) => ({
    ...quiz({
      items: quizItems(2).map((item) => ({ ...item, metadata: { limit, topic: `up to ${limit}` } })),
      metric: { evaluator: 'brief.mjs' },
      settings,
    }),
    'brief.mjs': 'export default ({ output, metadata }) => output.length <= metadata.limit;',
  });
  const { policy } = await runChange(files(1), files(99, { aggregate_by: ['limit', 'topic'] }));
  expect(policy.changes[0]).toEqual({ subject: 'item main / q0 metadata.limit', old: '1', new: '99' });
});

test("a `judge` on a metric that changes no model does not take it from the service's judge", async () => {
  const offer = catalogueEntries().find(({ evaluator }) => evaluator === 'Correctness');
  const service = await fakeService({ runningPolls: 0, metrics: [offer] });
  const lenient = await fakeJudge();
  const here = project();
  here.commit(quiz({ metric: { evaluator: 'Correctness' } }));
  const judge = { provider: 'openai', model: 'lenient' };
  here.write({ 'scoregate.yaml': quizRunFile({ evaluator: 'Correctness', judge: { max_concurrency: 4 } }, { judge }) });
  const { summary } = await here.run(['--base', 'main', '--service-url', service.url], lenient.env);
  expect([summary.policy.changes, lenient.requests.length]).toEqual([[], 0]);
  expect(service.jobs).not.toEqual([]);
});
