import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonl, project, root } from '../support/project.js';
import { quiz, quizAnswers, quizItems, quizRunFile } from '../support/quiz.js';

const guarded = (shape = {}) =>
  quiz({ count: 30, metric: { threshold: '10%' }, ...shape, settings: { regression: {}, ...shape.settings } });
const BASE = ['--base', 'main'];

async function against(before, after) {
  const here = project(before);
  await here.cli(['run', '--out', 'old']);
  here.write(after);
  return { here, ...(await here.run(['--baseline', 'old'])) };
}

test("the base's committed predictions are a baseline", async () => {
  const here = project();
  here.commit(guarded({ right: 28 }));
  const answers = quizAnswers(quizItems(30)).map((row, n) => (n < 9 ? { ...row, output: 'broken' } : row));
  here.write({ 'predictions.jsonl': jsonl(answers) });
  const { code, summary } = await here.run(BASE);
  expect([code, summary.reasons]).toEqual([
    1,
    ['main / correct: regressed from 93.3% to 70.0% (9 items worse, 2 better)'],
  ]);
  expect(summary.comparison.metrics).toMatchObject([
    { paired_count: 30, worsened_count: 9, improved_count: 2, outcome: 'regressed' },
  ]);
  expect(summary.highlights).toMatchObject({
    newly_failing: { count: 9 },
    newly_fixed: { count: 2 },
    failing: { count: 0 },
  });
  expect(summary.highlights.newly_failing.shown[0]).toMatchObject({
    item_id: 'q0',
    output: 'broken',
    baseline_output: 'a0',
    line: 1,
  });
});

test('unchanged predictions are said to be so', async () => {
  const here = project();
  here.commit(guarded());
  expect((await here.run(BASE)).summary).toMatchObject({
    passed: true,
    notices: [expect.stringContaining("the base's, unchanged")],
  });
});

test('the comparison is shown without the rule, and gates only with it', async () => {
  const unguarded = { settings: { regression: undefined } };
  const { code, summary } = await against(guarded(unguarded), guarded({ ...unguarded, right: 10 }));
  expect([code, summary.comparison.metrics[0].outcome]).toEqual([0, 'regressed']);
});

test('a missing prediction is worse, and one that the baseline lacked is no gain', async () => {
  const all = quizAnswers(quizItems(30));
  const { summary } = await against(guarded({ answers: all.slice(0, 20) }), guarded({ answers: all.slice(8) }));
  expect(summary.comparison.metrics).toMatchObject([
    { paired_count: 20, worsened_count: 8, improved_count: 0, outcome: 'regressed' },
  ]);
});

test('unscored results that could hide a regression are an error', async () => {
  const metric = {
    evaluator: 'Precomputed',
    threshold: 2,
    evaluator_params: { prediction_field: 'rating', raw_scale: '1-5' },
  };
  const rated = (count) => quizAnswers(quizItems(30)).map((row, n) => ({ ...row, rating: n < count ? 5 : null }));
  const { summary } = await against(guarded({ metric, answers: rated(30) }), guarded({ metric, answers: rated(22) }));
  expect(summary).toMatchObject({
    verdict: 'error',
    comparison: { metrics: [{ paired_count: 22, unscored_count: 8, outcome: 'held' }] },
  });
});

test('items pair by content, and an edited one does not', async () => {
  const renamed = quizItems(30).map((item, n) => ({ ...item, id: `new${n}`, expected: n ? item.expected : 'other' }));
  const { summary } = await against(guarded(), guarded({ items: renamed.toReversed() }));
  expect(summary.comparison.metrics[0].paired_count).toBe(29);
});

test('the report folder can be its own baseline', async () => {
  const here = project(guarded());
  await here.run();
  here.write(guarded({ right: 20 }));
  expect((await here.run(['--baseline', '.scoregate/out'])).summary.comparison.metrics[0].worsened_count).toBe(10);
});

test('a report stored in format version 1 opens whole', async () => {
  const here = project(guarded({ count: 6, right: 0 }));
  cpSync(`${root}__tests__/fixtures/report-v1`, here.path('old'), { recursive: true });
  const { summary } = await here.run(['--baseline', 'old']);
  expect(summary.comparison.metrics).toMatchObject([{ paired_count: 6, worsened_count: 6, outcome: 'regressed' }]);
});

test.each([
  ['is gone', () => ({ 'old/summary.json': null }), /has no summary.json/],
  [
    'is cut short',
    (here) => ({ 'old/results.jsonl': `${here.read('old/results.jsonl').split('\n')[0]}\n` }),
    /is incomplete/,
  ],
  ['is damaged', () => ({ 'old/results.jsonl': '{"item' }), /is damaged/],
  ['is from a later release', () => ({ 'old/summary.json': { format_version: 99 } }), /needs a later Scoregate/],
])('a baseline that %s is an error', async (_, damage, reason) => {
  const { here } = await against(guarded(), {});
  here.write(damage(here));
  expect((await here.run(['--baseline', 'old'])).summary).toMatchObject({
    verdict: 'error',
    reasons: [expect.stringMatching(reason)],
  });
});

describe('under the regression rule', () => {
  function withoutBaseline(files) {
    const here = project({ '.gitignore': 'predictions.jsonl\n.scoregate\n' });
    here.commit(files);
    here.write(guarded());
    return here;
  }

  test('a base with no baseline is an error that can be accepted', async () => {
    const here = withoutBaseline(guarded());
    const { code, summary } = await here.run(BASE);
    expect([code, summary.reasons]).toEqual([
      2,
      [expect.stringMatching(/the base has no baseline; run Scoregate on pushes/)],
    ]);
    expect((await here.run([...BASE, '--accept', summary.policy.digest])).code).toBe(0);
  });

  test('the change that adds the rule is exempt', async () => {
    expect((await withoutBaseline(guarded({ settings: { regression: undefined } })).run(BASE)).code).toBe(0);
  });

  test('the change that adds a metric is exempt', async () => {
    const here = project();
    here.commit(guarded());
    const metrics = { correct: { evaluator: 'ExactMatch', threshold: '10%' }, close: { evaluator: 'Levenshtein' } };
    here.write({ 'scoregate.yaml': quizRunFile({}, { regression: {}, evaluators: { main: { metrics } } }) });
    expect((await here.run(BASE)).code).toBe(0);
  });

  test('a redefined metric has no pairs, which is an error', async () => {
    const { summary } = await against(
      guarded(),
      guarded({ metric: { threshold: '10%', evaluator_params: { normalize: 'case' } } }),
    );
    expect(summary).toMatchObject({ verdict: 'error', reasons: [expect.stringContaining('no item of it pairs')] });
  });
});
