import { stringify } from 'yaml';
import { jsonl } from './project.js';

/** A small run that the tests bend: item `q<n>` expects `a<n>`. */
export const quizItems = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => ({
    id: `q${from + n}`,
    input: `question ${from + n}`,
    expected: `a${from + n}`,
  }));

/** Right for the first `right` items. */
export const quizAnswers = (items, right = items.length) =>
  items.map(({ id, expected }, n) => ({ id, output: n < right ? expected : 'wrong' }));

export const quizRunFile = (metric = {}, settings = {}) =>
  stringify({
    name: 'quiz',
    items: 'items.jsonl',
    predictions: 'predictions.jsonl',
    evaluators: { main: { metrics: { correct: { evaluator: 'ExactMatch', threshold: '80%', ...metric } } } },
    ...settings,
  });

export function quiz({
  count = 10,
  right = count,
  items = quizItems(count),
  answers = quizAnswers(items, right),
  metric,
  settings,
} = {}) {
  return {
    'scoregate.yaml': quizRunFile(metric, settings),
    'items.jsonl': jsonl(items),
    'predictions.jsonl': jsonl(answers),
  };
}
