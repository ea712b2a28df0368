import { posix } from 'node:path';
import { RunName } from '../../config/run-file.js';
import { groupBy } from '../../core/group-by.js';
import type { Dataset } from '../../datasets/dataset.js';
import { suggestMetrics } from './metrics.js';
import type { Survey } from './survey.js';
import { scalar } from './yaml-scalar.js';

const OWN_PREDICTIONS = `# The rows hold the predictions too. To make fresh ones on every run, name your application:
# predict: { command: python predict.py }`;

const NO_PREDICTIONS = `# The rows hold no predictions, so fill in one of these two.
# A program that reads {"item_id": …, "input": …} a line at a time, and answers each with {"output": …}:
# predict: { command: python predict.py }
# Or a file with an "output" for each item's id or input:
# predictions: predictions.jsonl`;

const MORE = `# Also fail a pull request that is significantly worse than its base branch:
# regression: { max_drop: 2% }`;

export function runFileText(survey: Survey): string {
  const name = RunName.safeParse(posix.parse(survey.file).name).data ?? 'evals';
  const sections = [
    `name: ${scalar(name)}\n${itemsText(survey)}`,
    survey.hasPredictions ? OWN_PREDICTIONS : NO_PREDICTIONS,
    evaluatorsText(survey.dataset),
    ...(survey.groups.length > 0 ? [`aggregate_by: [${survey.groups.join(', ')}]`] : []),
    MORE,
  ];
  return `${sections.join('\n\n')}\n`;
}

function itemsText({ file, fields }: Survey): string {
  const path = scalar(file.startsWith('!') ? `./${file}` : file);
  const guesses = Object.entries(fields).map(([role, column]) => `    ${role}: ${scalar(column)}`);
  if (guesses.length === 0) return `items: ${path}`;
  return ['items:', `  path: ${path}`, "  fields: # guessed from the columns' names: check them", ...guesses].join(
    '\n',
  );
}

function evaluatorsText(dataset: Dataset): string {
  const byScope = groupBy(dataset.items, ({ scope }) => scope);
  const lines = [...byScope].flatMap(([scope, inScope]) => {
    const metrics = suggestMetrics(inScope, dataset).flatMap(({ name, setting, why }) => [
      `      # ${why}`,
      `      ${name}: ${setting}`,
    ]);
    return metrics.length > 0 ? [`  ${scalar(scope)}:`, '    metrics:', ...metrics] : [];
  });
  if (lines.length === 0)
    return '# Every item carries its own checks. This share of them must pass:\nquality_gate: { min_pass_rate: 0.9 }';
  const advice =
    '# The thresholds are a start: set them from a first run. `scoregate evaluators` lists what else there is.';
  return [advice, 'evaluators:', ...lines].join('\n');
}
