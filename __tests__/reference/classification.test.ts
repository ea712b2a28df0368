import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { referenceJson, referencePath } from '../support/reference.js';

it('gives the precision, recall and F1 of every newsgroup', async () => {
  const expected = referenceJson('newsgroups/expected.json');
  const topic = { evaluator: 'Label', macro_f1: '92%', each: { by: 'expected', threshold: '80%' } };
  const { summary } = await project({
    'scoregate.yaml': {
      name: 'newsgroups',
      items: referencePath('newsgroups/predictions.csv'),
      evaluators: { default: { metrics: { topic } } },
    },
  }).run();

  const [score] = summary.scores;
  const close = (figure) => expect.closeTo(figure, 12);
  expect(score).toMatchObject({
    result_count: expected.count,
    mean_score: close(1 + 4 * expected.accuracy),
    macro_f1: close(expected.macro_f1),
  });
  const labels = Object.entries(expected.labels).map(([label, { precision, recall, f1, support }]) => [
    label,
    { precision: close(precision), recall: close(recall), f1: close(f1), support },
  ]);
  expect(score.labels).toEqual(Object.fromEntries(labels));
  const weak = Object.values(expected.labels).filter(({ recall }) => recall < 0.8);
  expect(summary.verdict).toBe(weak.length > 0 ? 'failed' : 'passed');
});
