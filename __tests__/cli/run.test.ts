import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Summary } from '../../src/report/summary.js';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems } from '../support/quiz.js';

const REPORT = ['fingerprints.jsonl', 'junit.xml', 'report.html', 'report.md', 'results.jsonl', 'summary.json'];

test.each([
  [quiz({ count: 100, right: 29, metric: { threshold: '29%' } }), 0, 'passed'],
  [quiz({ right: 7 }), 1, 'failed'],
  [
    quiz({
      items: quizItems(10).map(({ expected: _, ...rest }, n) => (n ? rest : { ...rest, expected: 'a0' })),
      answers: quizAnswers(quizItems(10)),
    }),
    2,
    'error',
  ],
])('one verdict drives the exit code, the terminal and every file: %#', async (files, code, verdict) => {
  const here = project(files);
  const ended = await here.cli(['run']);
  expect(ended.code).toBe(code);
  expect(ended.stdout).toContain(`Result: ${verdict.toUpperCase()}`);
  expect(readdirSync(here.path('.scoregate/quiz')).sort()).toEqual(REPORT);
  expect(Summary.parse(JSON.parse(here.read('.scoregate/quiz/summary.json')))).toMatchObject({
    verdict,
    passed: code === 0,
  });
  expect(/<(failure|error)\b/.test(here.read('.scoregate/quiz/junit.xml'))).toBe(code !== 0);
});

describe('none of these passes', () => {
  const easyOnly = quizAnswers(quizItems(5));
  test.each([
    ['an empty file', { ...quiz(), 'items.jsonl': '' }, 2, /items.jsonl/],
    ['no predictions at all', { ...quiz(), 'predictions.jsonl': '\n' }, 2, /predictions.jsonl/],
    ['a misspelt key', quiz({ settings: { gates: {} } }), 2, /did you mean "gate"/],
    ['a threshold of 0.9', quiz({ metric: { threshold: 0.9 } }), 2, /90%/],
    ['a threshold of 1', quiz({ metric: { threshold: 1 } }), 2, /worst score/],
    ['no threshold', quiz({ metric: { threshold: undefined } }), 2, /no rule that could fail/],
    ['too few items', quiz({ settings: { gate: { minimum_item_count: 11 } } }), 1, /item count 10 is below minimum 11/],
    ['hard predictions missing', quiz({ answers: easyOnly }), 1, /50.0% is below minimum 80.0%/],
    [
      'hard predictions missing where lower is better',
      quiz({ answers: quizAnswers(quizItems(5), 0), metric: { direction: 'lower_is_better', threshold: '20%' } }),
      1,
      /50.0% is above maximum 20.0%/,
    ],
    ['a repeat missing', quiz({ settings: { repeats: 2 } }), 1, /10 missing predictions/],
    [
      'one column as expected and prediction',
      quiz({
        settings: {
          predictions: undefined,
          items: { path: 'items.jsonl', fields: { expected_output: 'expected', prediction: 'expected' } },
        },
      }),
      2,
      /expected/,
    ],
    ['a selected scope without items', quiz({ settings: { scopes: ['main', 'other'] } }), 2, /"other" has no items/],
    [
      'items that nothing scores',
      quiz({ items: [...quizItems(9), { id: 'x', input: 'x', expected: 'x', scope: 'mian' }] }),
      2,
      /items.jsonl:10: .*did you mean "main"/,
    ],
  ])('%s', async (_, files, code, reason) => {
    const ended = await project(files).run();
    expect([ended.code, ended.summary.passed]).toEqual([code, false]);
    expect(ended.summary.reasons.join('\n')).toMatch(reason);
    expect(ended.stdout + ended.stderr).not.toMatch(/^\s+at /m);
  });
});

test('--json prints the summary and nothing else', async () => {
  const here = project(quiz());
  const ended = await here.run(['--json']);
  expect(ended.stdout).toBe(here.read('.scoregate/out/summary.json'));
});

test.each([
  [['--nope']],
  [['--max-wait-seconds', 'soon']],
  [['--base', 'main']],
  [['--service-url', 'nonsense']],
  [['gone.yaml']],
])('a flag that cannot be used exits with 2: %j', async (flags) => {
  expect((await project(quiz()).cli(['run', ...flags])).code).toBe(2);
});

test('results go in item order, and groups never reach the gate', async () => {
  const items = quizItems(10).map((item, n) => (n < 9 ? { ...item, topic: 'easy' } : item));
  const answers = quizAnswers(items, 9).map((row) => ({ ...row, cost_usd: 0.5 }));
  const { code, summary, results } = await project(
    quiz({ items, answers: answers.toReversed(), settings: { aggregate_by: ['topic'] } }),
  ).run();
  expect(code).toBe(0);
  expect(results().slice(0, 3)).toMatchObject([
    { item_id: 'q0', metric_name: 'correct', repeat: null, normalized_score: 5 },
    { item_id: 'q0', metric_name: 'cost_usd', normalized_score: null, raw_score: 0.5, raw_scale: 'usd', passed: null },
    { item_id: 'q1' },
  ]);
  expect(summary.aggregate_results.filter((one) => one.metric_name === 'correct')).toMatchObject([
    { group_value: null, item_count: 10, passed: true },
    { group_by: 'topic', group_value: 'easy', passed: true },
    { group_by: 'topic', group_value: '(none)', passed: false },
  ]);
});

describe('the report folder', () => {
  test('an error leaves nothing of an earlier pass, and no other file is touched', async () => {
    const here = project({
      ...quiz({ settings: { package: { include: ['items.jsonl'] } } }),
      '.scoregate/out/notes.txt': 'mine',
    });
    await here.run();
    expect(existsSync(here.path('.scoregate/out/package.zip'))).toBe(true);
    here.write({ 'items.jsonl': '{' });
    expect((await here.run()).summary.verdict).toBe('error');
    expect(readdirSync(here.path('.scoregate/out')).sort()).toEqual([
      'junit.xml',
      'notes.txt',
      'report.html',
      'report.md',
      'summary.json',
    ]);
  });

  test('never overwrites the data that the run reads', async () => {
    const files = quiz({ settings: { predictions: 'results.jsonl' } });
    const here = project({ ...files, 'results.jsonl': files['predictions.jsonl'] });
    for (const _ of [1, 2])
      expect((await here.cli(['run', '--out', '.'])).stdout).toContain('would overwrite results.jsonl');
    expect(here.read('results.jsonl')).toBe(files['predictions.jsonl']);
  });

  test('one that cannot be written is an error', async () => {
    const ended = await project(quiz()).cli(['run', '--out', 'items.jsonl/report']);
    expect([ended.code, ended.stdout]).toEqual([2, expect.stringContaining('cannot be written')]);
  });

  test('a name cannot lead it elsewhere', async () => {
    const here = project(quiz({ settings: { name: '../../up' } }));
    await here.cli(['run', '--key', 'a/b']);
    expect(readdirSync(here.path('.scoregate')).sort()).toEqual([expect.stringMatching(/^-up~\w+$/), '.gitignore']);
  });
});

describe('a run that does not finish', () => {
  const HANG =
    "import { writeFileSync } from 'node:fs';\nexport const raw_scale = 'binary';\nexport default () => new Promise(() => writeFileSync('started', ''));";

  test('is no success when a module ends the process', async () => {
    const files = { ...quiz({ metric: { evaluator: 'quit.mjs' } }), 'quit.mjs': 'process.exit(0);' };
    expect((await project(files).cli(['run'])).code).toBe(2);
  });

  test('ends at the wait limit', async () => {
    const ended = await project({ ...quiz({ metric: { evaluator: 'hang.mjs' } }), 'hang.mjs': HANG }).run([
      '--max-wait-seconds',
      '0.5',
    ]);
    expect([ended.code, ended.summary.reasons]).toEqual([2, [expect.stringContaining('unfinished after 0.5 s')]]);
  });

  test.each(['SIGINT', 'SIGKILL'])('leaves no passing summary after %s', async (signal) => {
    const here = project({ ...quiz(), 'hang.mjs': HANG });
    await here.cli(['run']);
    here.write(quiz({ metric: { evaluator: 'hang.mjs' } }));
    const running = here.start(['run']);
    await vi.waitFor(() => expect(existsSync(here.path('started'))).toBe(true), { timeout: 30_000 });
    running.child.kill(signal);
    expect((await running.done).code).not.toBe(0);
    const path = '.scoregate/quiz/summary.json';
    expect(existsSync(here.path(path)) && JSON.parse(here.read(path)).passed).toBe(false);
  });
});

describe('validate', () => {
  test('reports the problems of the run file and of the data together', async () => {
    const files = quiz({ metric: { evaluator: 'ExactMach', treshold: 4 } });
    const ended = await project({ ...files, 'predictions.jsonl': jsonl([{ id: 'stray', output: 'x' }]) }).cli([
      'validate',
    ]);
    expect(ended.code).toBe(2);
    expect(ended.stderr).toMatch(/did you mean "threshold".*did you mean "ExactMatch".*predictions.jsonl:1: /s);
  });

  test('needs no key, runs no predictor and writes nothing', async () => {
    const settings = {
      predictions: undefined,
      predict: { command: 'echo > ran' },
      judge: { provider: 'openai', model: 'any' },
    };
    const here = project(quiz({ metric: { evaluator: 'Correctness' }, settings }));
    expect(await here.cli(['validate'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('10 items, 10 predictions to make'),
    });
    expect(readdirSync(here.dir).sort()).toEqual(['items.jsonl', 'predictions.jsonl', 'scoregate.yaml']);
  });

  test('says what `run` does with a run file that has no rule', async () => {
    expect(await project(quiz({ metric: { threshold: undefined } })).cli(['validate'])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/no rule that could fail.*suggest a `threshold`.*error/),
    });
  });
});
