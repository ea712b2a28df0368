import { DEFAULT_RUN_FILE } from '../../config/run-file.js';
import { counted } from '../../core/format.js';
import { asText, clip, isObject } from '../../core/values.js';
import { listed, quoted } from '../../datasets/columns.js';
import { KEYWORDS, LABEL_COLUMN } from './column-names.js';
import { UNCHOSEN } from './run-file-text.js';
import type { Column } from './sampled-columns.js';
import type { Survey } from './survey.js';

const MAX_CANDIDATES = 12;

function withSample({ path, values: [first] }: Column): string {
  const sample = first === undefined ? 'which is empty' : `such as: ${clip(asText(first).replace(/\s+/g, ' '), 60)}`;
  return `${quoted(path)}, ${sample}`;
}

/** A list of labels, keywords or tool calls is one answer. */
function hasAlternatives({ name, values }: Column): boolean {
  return (
    !LABEL_COLUMN.test(name) &&
    !KEYWORDS.test(name) &&
    values.some((value) => Array.isArray(value) && value.length > 1 && !value.some(isObject))
  );
}

/** Each guess with a sample value, so that a wrong one is seen at once. */
export function guessLines({ source, guess, unfilled, dataset }: Survey): string[] {
  const { shape, roles, inputParts, unused } = guess;
  const { input, ...others } = roles;
  const guesses = [
    ...(input ? [input, ...inputParts] : []).map((column) => ['input', column] as const),
    ...Object.entries(others),
  ];
  const unanswered = roles.expected_output ? dataset.items.filter(({ expected }) => expected === undefined).length : 0;
  const lines = [
    shape && `Shape: ${shape.tool}`,
    source.records && `The file has several tables; reading ${quoted(source.records)}`,
    ...Object.entries(source.where ?? {}).map(([column, value]) => `Reading the rows whose ${column} is ${value}`),
    ...guesses.map(([role, column]) => `${role.padEnd(15)} ${withSample(column)}`),
    unused.length > 0 && `Not sent to the application: ${listed(unused.map(({ path }) => path))}`,
    roles.expected_output &&
      hasAlternatives(roles.expected_output) &&
      'Some expected outputs are lists: a text that matches any one of the values is right',
    unanswered > 0 && unfilled.length === 0 && `No expected output, so not scored: ${counted(unanswered, 'item')}`,
  ];
  return lines.flatMap((line) => (line ? [`  ${line}`] : []));
}

export function nextSteps({ source, guess, unfilled, hasPredictions }: Survey): string[] {
  if (unfilled.length === 0) {
    const step = `${source.path} holds no predictions, so fill in "predict" or "predictions" in ${DEFAULT_RUN_FILE}, then: `;
    return [`Next: ${hasPredictions ? '' : step}scoregate run`];
  }
  // What looks like an output may be the reference that the application is to match.
  const candidates = [...guess.unused, guess.roles.prediction ?? []].flat().filter(({ values }) => values.length > 0);
  const missing = unfilled.map((role) => role.replace('_output', '')).join(' column and no ');
  return [
    `Found no ${missing} column.${candidates.length > 0 ? ' The candidates are:' : ''}`,
    ...candidates.slice(0, MAX_CANDIDATES).map((column) => `  ${withSample(column)}`),
    `Next: replace ${UNCHOSEN} in ${DEFAULT_RUN_FILE}, or write checks there. No run passes until then.`,
  ];
}
