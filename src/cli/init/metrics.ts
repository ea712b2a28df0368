import { asStructure, asText, isObject, mainValue, VALUE_KEY } from '../../core/values.js';
import { isBlank } from '../../datasets/cells.js';
import type { DatasetItem } from '../../datasets/dataset.js';

interface SuggestedMetric {
  name: string;
  /** As a run file writes it. */
  setting: string;
  why: string;
}

const metric = (name: string, why: string, evaluator: string, threshold: number, params?: string) => ({
  name,
  why,
  setting: `{ evaluator: ${evaluator}, threshold: ${threshold}%${params ? `, evaluator_params: { ${params} }` : ''} }`,
});

const NUMBER = metric('correct', 'The answers are numbers: compare the last number of each side.', 'NumericMatch', 80);
const STRUCTURE = metric('matches', 'The answers are JSON: the share of their values that match.', 'JsonMatch', 80);
const SHORT = metric(
  'correct',
  'The answers are short: equal but for case and outer spaces.',
  'ExactMatch',
  80,
  'normalize: case',
);
const MENTIONED = metric('correct', 'The answers are short and the outputs long: the answer occurs.', 'Contains', 80);
const PROSE = metric('overlap', 'The answers are prose: the words that both sides share, in order.', 'Rouge', 40);
const TOOLS = metric('tools', 'The tools that were called are the expected ones.', 'ToolCallMatch', 80);
const SUPPORTED = metric(
  'supported',
  'Every number, date and link in the output is in the context.',
  'NoUnsupportedClaims',
  80,
);
const ANSWERED = metric(
  'answered',
  'With no expected output, this checks only that there is an answer.',
  'Regex',
  100,
  "pattern: '\\S'",
);

const ENDS_IN_NUMBER = /(^|\n(####|A:|Answer:))\s*[-−]?[$€£]?\d[\d,]*(\.\d+)?%?\s*$/;
const SHORT_LENGTH = 40;

/** Metrics that need no model, for the items of one scope. None when the items all carry their own checks. */
export function suggestMetrics(items: readonly DatasetItem[]): SuggestedMetric[] {
  if (items.every(({ item }) => item.expected_output?.checks)) return [];
  const answers = items.map(answerOf).filter((answer) => !isBlank(answer));
  const outputs = items.flatMap(({ predictions }) =>
    predictions.flatMap((one) => (one?.record ? [one.record.prediction] : [])),
  );
  const suggested = [
    ...(answers.length > 0 ? [forAnswers(answers, outputs.map(mainValue))] : []),
    ...(items.every(({ item }) => item.expected_output?.expected_tools) ? [TOOLS] : []),
  ];
  if (suggested.length > 0) return suggested;
  const hasContext = items.every(
    ({ item, predictions: [first] }) => item.input.context ?? first?.record?.prediction.context,
  );
  return [hasContext ? SUPPORTED : ANSWERED];
}

function answerOf({ item }: DatasetItem): unknown {
  if (item.expected_output === null || VALUE_KEY in item.expected_output) return mainValue(item.expected_output);
  const { checks, expected_status, expected_tools, ...answer } = item.expected_output;
  return Object.keys(answer).length > 0 ? answer : undefined;
}

function forAnswers(answers: unknown[], outputs: unknown[]): SuggestedMetric {
  const alternatives = answers.flatMap(asStructure);
  if (alternatives.every(isObject)) return STRUCTURE;
  if (alternatives.every((answer) => ENDS_IN_NUMBER.test(asText(answer)))) return NUMBER;
  const length = medianLength(alternatives);
  if (length > SHORT_LENGTH) return PROSE;
  return medianLength(outputs) > 2 * length + 10 ? MENTIONED : SHORT;
}

function medianLength(values: unknown[]): number {
  return values.map((value) => asText(value).length).sort((a, b) => a - b)[values.length >> 1] ?? 0;
}
