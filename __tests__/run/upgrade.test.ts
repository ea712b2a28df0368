import { expect, test } from 'vitest';
import { quoter } from '../../src/report/quote.js';
import { jsonl, project } from '../support/project.js';
import { quiz, quizItems } from '../support/quiz.js';

const items = quizItems(8).map((item) => ({ ...item, expected: '2,5' }));
const answers = (output) => items.map(({ id }) => ({ id, output }));
const LONG = `${'Let me think. '.repeat(50)}`;

/** A baseline in which the first revision of NumericMatch passed every answer. Unless `whole`, it holds excerpts. */
async function upgraded(output, { saved = false, whole = false } = {}) {
  const here = project(
    quiz({
      items,
      answers: answers(output),
      metric: { evaluator: 'NumericMatch', threshold: null },
      settings: { regression: {} },
    }),
  );
  await here.cli(['run', '--out', 'old']);
  const rowsOf = (name) => here.read(`old/${name}.jsonl`).trimEnd().split('\n').map(JSON.parse);
  const excerpts = [{ excerpt: quoter(String)(output, 400) }];
  here.write({
    'old/summary.json': {
      ...JSON.parse(here.read('old/summary.json')),
      evaluator_revisions: undefined,
      stored_answer_length: 400,
    },
    'old/results.jsonl': jsonl(rowsOf('results').map((row) => ({ ...row, normalized_score: 5 }))),
    ...(!whole && {
      'old/fingerprints.jsonl': jsonl(rowsOf('fingerprints').map((row) => ({ ...row, answers: excerpts }))),
    }),
    ...(saved && {
      'old/predictions.jsonl': jsonl(items.map(({ id }) => ({ item_id: id, scope: 'main', prediction: output }))),
    }),
  });
  return (now) => {
    here.write({ 'predictions.jsonl': jsonl(answers(now)) });
    return here.run(['--baseline', 'old']);
  };
}

test.each(['whole', 'saved'])('%s answers are scored again, so a stricter evaluator is no regression', async (how) => {
  const { code, summary } = await (await upgraded(`${LONG}It is 7,5`, { [how]: true }))('It is 9');
  expect([code, summary.comparison.metrics]).toMatchObject([
    0,
    [{ paired_count: 8, baseline_mean: 1, outcome: 'held' }],
  ]);
});

test('a long output with the same score as before pairs', async () => {
  const { code, summary } = await (await upgraded(`${LONG}It is 2,5`))(`${LONG}It is 2,5`);
  expect([code, summary.comparison.metrics]).toMatchObject([0, [{ paired_count: 8, outcome: 'held' }]]);
});

test('a real regression still shows', async () => {
  const { code, summary } = await (await upgraded('It is 2,5'))('It is 9');
  expect([code, summary.comparison.metrics]).toMatchObject([1, [{ worsened_count: 8 }]]);
});

test.each([
  ['cut short', `${LONG}It is 7,5`],
  ['no proof of its score', 'It is 7,5'],
])('a metric whose stored output is %s is not compared, and does not block', async (_, output) => {
  const { code, summary } = await (await upgraded(output))('It is 9');
  expect([code, summary.comparison.metrics]).toEqual([0, []]);
  expect(summary.notices).toEqual([expect.stringContaining('main / correct was not compared on 8 items')]);
});
