import { expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { cells, labelled, metrics, precomputed, scored } from './suite.js';

const judge = { provider: 'openai', model: 'grader' };
const correct = { evaluator: 'Correctness', threshold: 4 };
const exact = { evaluator: 'ExactMatch' };
const answers = [
  { input: 'Capital of Peru?', expected: 'Lima', output: 'Lima', human: 'yes' },
  { input: 'Capital of Chile?', expected: 'Santiago', output: 'Quito', human: 'no' },
  { input: 'Capital of Cuba?', expected: 'Havana', output: 'Havana' },
];

test('it prints the disagreements, the figures and the threshold to write', async () => {
  const rows = scored([0.9, 'yes'], [0.6234, 'yes'], [0.55, 'no'], [0.1, 'no']);
  const { code, stdout } = await labelled(rows, metrics({ f1: precomputed('0-1', { threshold: '80%' }) })).print();
  expect(code).toBe(0);
  expect(stdout).toMatchInlineSnapshot(`
    "People pass these, and the metric does not (1)
      q2 · items.jsonl:2 · label yes · score 62.3%
        Got       0.6234
        Why       the prediction is 0.6234

    f1 against 4 labels
      Agreement           75.0% (3 of 4)
      Kappa               0.50 (95% interval -0.23 to 1.00)
      Only metric passes  0 of the 2 that people failed
      Only people pass    1 of the 2 that people passed
      Best threshold      threshold: 62% (agreement 100.0%)

    The metric passes a score of 80% or more.
    Label at least 10 good and 10 bad outputs: with fewer, kappa is less certain than its interval says.
    "
  `);
});

test('only labelled items and the one metric cost a call, a run reuses them, and its report stays', async () => {
  const { env, requests } = await fakeJudge(() => ({ justification: 'Same city.' }));
  const app = labelled(answers, { judge, ...metrics({ correct, safe: { evaluator: 'Safety' } }) });
  const { result } = await app.calibrate(['--metric', 'correct'], env);
  expect(result).toMatchObject({
    metric_name: 'correct',
    agreement: 0.5,
    kappa: 0,
    disagreements: [{ item_id: 'q2', label: 'no', score: 5, output: 'Quito', justification: 'Same city.' }],
  });
  expect(requests).toHaveLength(2);

  await app.cli(['run'], env);
  const report = app.read('.scoregate/labelled/summary.json');
  expect(JSON.parse(report).judge_usage.cache_hits).toBe(2);
  await app.calibrate(['--metric', 'correct'], env);
  expect([requests.length, app.read('.scoregate/labelled/summary.json')]).toEqual([6, report]);
  await app.calibrate(['--metric', 'correct', '--no-cache'], env);
  expect(requests).toHaveLength(8);
});

test('one of several metrics must be named, and the others need no key', async () => {
  const app = labelled(answers, { judge, ...metrics({ correct, exact }) });
  expect((await app.calibrate([], { OPENAI_API_KEY: 'unused' })).stderr).toContain('--metric: correct, exact');
  expect((await app.calibrate(['--metric', 'exakt'])).stderr).toContain('did you mean "exact"?');
  expect((await app.calibrate(['--metric', 'exact'])).result).toMatchObject({ kappa: 1, suggested_threshold: null });
});

test('a name in two scopes is pooled only where it means the same', async () => {
  const rows = answers.map((row, index) => ({ ...row, scope: index === 0 ? 'a' : 'b' }));
  const scopes = (other) => ({ evaluators: { a: { metrics: { same: exact } }, b: { metrics: { same: other } } } });
  expect((await labelled(rows, scopes(exact)).calibrate()).result.labelled_count).toBe(2);
  const app = labelled(rows, scopes({ evaluator: 'Contains' }));
  expect((await app.calibrate()).stderr).toContain('--metric SCOPE/same');
  expect((await app.calibrate(['--metric', 'b/same'])).result).toMatchObject(cells(0, 1, 0, 0));
});

test('checks are measured together, or one by its name', async () => {
  const checks = [{ evaluator: 'Regex', evaluator_params: { pattern: '^[A-Z]' } }, exact];
  const app = labelled(
    answers.map((row) => ({ ...row, checks, human: 'yes' })),
    {},
  );
  expect((await app.calibrate()).result).toMatchObject({
    metric_name: 'checks',
    ...cells(2, 0, 0, 1),
    disagreements: [{ justification: expect.stringMatching(/^check:2:ExactMatch: /) }],
  });
  expect((await app.calibrate(['--metric', 'check:1:Regex'])).result).toMatchObject(cells(3, 0, 0, 0));
});

test.each([
  [{ threshold: 1, direction: 'lower_is_better' }, [1, 2, 4, 5], { threshold: 1, suggested_threshold: 2 }, 0.75],
  [{ threshold: 3.5 }, [5, 5, 1, 1], { suggested_threshold: 3.5 }, 1],
  [{}, [5, 3, 2, 1], { threshold: 3, suggested_threshold: 3, threshold_is_fitted: true }, 1],
])('under %j, the scores %j give %j', async (goal, scores, thresholds, agreement) => {
  const rows = scores.map((output, index) => ({ output, human: index < 2 }));
  const { result } = await labelled(rows, metrics({ grade: precomputed('1-5', goal) })).calibrate();
  expect(result).toMatchObject({ ...thresholds, agreement, suggested_agreement: 1 });
});

test('unscored and missing results are counted and never agree, and a kappa may be undefined', async () => {
  const rows = [...scored([5, 'yes'], [5, 'yes'], ['broken', 'no']), { error: 'timed out', human: 'no' }];
  const settings = metrics({ grade: precomputed('1-5', { threshold: 4 }) });
  const app = labelled(rows, settings);
  expect((await app.calibrate()).result).toMatchObject({
    ...{ labelled_count: 4, agreement: 0.5, kappa: null, kappa_interval: null, suggested_threshold: null },
    ...cells(2, 0, 0, 0),
    unscored: [{ item_id: 'q3' }, { justification: 'timed out' }],
  });
  expect((await app.print()).stdout).toMatch(/Kappa +undefined.*Unscored +2/s);

  const { code, stderr } = await labelled(rows.slice(2), settings).calibrate();
  expect([code, stderr]).toEqual([2, expect.stringContaining('items.jsonl:1: "grade" could score no labelled item')]);
});

test('text stays text, and secrets are masked, also in an error', async () => {
  const secret = 'sk-live-0123456789abcdef';
  const { env } = await fakeJudge(() => ({ justification: `\u001b[2J${secret}\n::error::stop` }));
  const output = `${'word '.repeat(22)}${secret}${' word'.repeat(900)}`;
  const app = labelled([{ ...answers[1], id: '::warning::id', output }], { judge, ...metrics({ correct }) });
  const failing = labelled([{ ...answers[1], human: secret }], metrics({ exact }));
  for (const start of [app.print, app.calibrate, failing.print]) {
    const { stdout, stderr } = await start([], { ...env, APP_TOKEN: secret });
    expect(stdout + stderr).toMatch(/\*\*\*/);
    expect(stdout + stderr).not.toMatch(/sk-live|^\s*::|[^\P{Cc}\n]/mu);
  }
});
