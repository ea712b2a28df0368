import type { Item } from '../../core/item.js';
import { isAnswer } from '../../core/prediction.js';
import { asStructure, asText, isObject } from '../../core/values.js';
import { isBlank } from '../../datasets/cells.js';
import type { Dataset } from '../../datasets/dataset.js';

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
export function suggestMetrics(items: readonly Item[], dataset: Dataset): SuggestedMetric[] {
  if (items.every(({ checks }) => checks.length > 0)) return [];
  const expected = items.map((item) => item.expected).filter((value) => !isBlank(value));
  const predictions = items
    .map((item) => dataset.predict({ ...item, repeat: 1 }))
    .map((one) => (isAnswer(one) ? one : undefined));
  const suggested = [
    ...(expected.length > 0
      ? [
          forAnswers(
            expected,
            predictions.flatMap((one) => (one ? [one.output] : [])),
          ),
        ]
      : []),
    ...(items.every((item) => item.expectedFields?.expected_tools) ? [TOOLS] : []),
  ];
  if (suggested.length > 0) return suggested;
  const hasContext = items.every((item, index) => item.inputFields?.context ?? predictions[index]?.fields?.context);
  return [hasContext ? SUPPORTED : ANSWERED];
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
