import { posix } from 'node:path';
import { RunName } from '../../config/run-file.js';
import { groupBy } from '../../core/group-by.js';
import { isObject } from '../../core/values.js';
import { suggestMetrics } from './metrics.js';
import type { Survey } from './survey.js';
import { scalar } from './yaml-scalar.js';

/** No file has this column, so a run stops before it calls anything. */
export const UNCHOSEN = 'CHOOSE_A_COLUMN';
/** With fewer items, the statistics seldom prove a drop. */
const SMALL_SET = 100;

const NO_EXPECTED = `# If there are no expected answers, delete the ${UNCHOSEN} line and the evaluators, and say what must hold:
# checks:
#   - not_contains: As an AI
#   - rubric: Answers the question, and is polite.
# judge: { provider: openai, model: MODEL }`;

const SMALL_REGRESSION = `# Also fail a pull request that breaks an item which passes on its base branch.
regression: { max_newly_failing: 0 }`;
const LARGE_REGRESSION = `# Also fail a pull request that is significantly worse than its base branch:
# regression: { max_drop: 2% }`;

export function runFileText(survey: Survey): string {
  const { source, unfilled, groups, dataset } = survey;
  const name = RunName.safeParse(posix.parse(source.path).name).data ?? 'evals';
  const sections = [
    `name: ${scalar(name)}`,
    itemsText(survey),
    predictText(survey),
    evaluatorsText(survey),
    unfilled.includes('expected_output') && NO_EXPECTED,
    groups.length > 0 && `# Show the scores by these columns too.\naggregate_by: [${groups.join(', ')}]`,
    dataset.items.length < SMALL_SET ? SMALL_REGRESSION : LARGE_REGRESSION,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function flow(value: unknown): string {
  if (!isObject(value)) return scalar(String(value));
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${scalar(key)}: ${flow(inner)}`)
    .join(', ')} }`;
}

function itemsText({ source, unfilled }: Survey): string {
  const { path: file, fields, ...settings } = source;
  const path = scalar(file.startsWith('!') ? `./${file}` : file);
  const roles = Object.entries({ ...fields, ...Object.fromEntries(unfilled.map((role) => [role, UNCHOSEN])) });
  const lines = [
    ...Object.entries(settings).flatMap(([key, value]) => (value === undefined ? [] : [`  ${key}: ${flow(value)}`])),
    ...(roles.length > 0 ? ["  fields: # guessed from the columns' names: check them"] : []),
    ...roles.map(([role, column]) => `    ${role}: ${flow(column)}`),
  ];
  return ['# The test cases.', lines.length === 0 ? `items: ${path}` : `items:\n  path: ${path}`, ...lines].join('\n');
}

function predictText({ hasPredictions, dataset: { items } }: Survey): string {
  const [{ input, inputFields } = {}] = items;
  const keys = isObject(input) ? Object.keys(input).filter((key) => /^\w+$/.test(key)) : [];
  const names = [...(keys.length > 0 ? keys.slice(0, 8) : ['input']), ...(inputFields?.context ? ['context'] : [])];
  const heading = hasPredictions
    ? 'The rows hold the outputs too, and those are scored. To get fresh ones on every run, uncomment one of these.'
    : 'Your application. Uncomment one of these, and fill it in.';
  return `# ${heading}
#
# A prompt on a model. The prompt file can use ${names.map((name) => `{{ ${name} }}`).join(', ')}:
# predict: { prompt: prompt.md, provider: openai, model: MODEL }
#
# A Python or TypeScript function that takes the input and returns the output:
# predict: { function: "app.py:answer" }
#
# An HTTP endpoint, with the path of the answer in its reply:
# predict: { http: { url: "http://localhost:8000/chat", body: { message: "{{ input }}" }, output: answer } }
#
# A program that reads {"item_id": …, "input": …} a line at a time, and answers each with {"output": …}:
# predict: { command: python predict.py }
#
# A file with an "output" for each item's id or input:
# predictions: predictions.jsonl`;
}

function evaluatorsText(survey: Survey): string {
  const byScope = groupBy(survey.dataset.items, ({ scope }) => scope);
  const lines = [...byScope].flatMap(([scope, inScope]) => {
    const metrics = suggestMetrics(inScope, survey).flatMap(({ name, why, evaluator, settings }) => [
      `      # ${why}`,
      `      ${name}:`,
      ...[`evaluator: ${evaluator}`, ...settings].map((setting) => `        ${setting}`),
    ]);
    return metrics.length > 0 ? [`  ${scalar(scope)}:`, '    metrics:', ...metrics] : [];
  });
  if (lines.length === 0) {
    return '# Every item carries its own checks. This share of them must pass:\nquality_gate: { min_pass_rate: 0.9 }';
  }
  return [
    '# How the outputs are scored. The run fails when a mean is under its threshold.',
    '# The thresholds are a start: set them from a first run. `scoregate evaluators` lists the other evaluators.',
    'evaluators:',
    ...lines,
  ].join('\n');
}
