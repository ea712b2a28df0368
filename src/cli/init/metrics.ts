import { groupBy } from '../../core/group-by.js';
import { hasChecks, type Item } from '../../core/item.js';
import { isAnswer } from '../../core/prediction.js';
import { asStructure, asText, isObject } from '../../core/values.js';
import { isBlank } from '../../datasets/cells.js';
import { findAnswer } from '../../evaluators/answer.js';
import { optionLetter } from '../../evaluators/text/option-letter.js';
import { KEYWORDS, LABEL_COLUMN } from './column-names.js';
import { overlapThreshold } from './overlap-threshold.js';
import { areShort, medianLength } from './sampled-columns.js';
import type { Survey } from './survey.js';

export interface SuggestedMetric {
  name: string;
  why: string;
  evaluator: string;
  /** The other keys, as a run file writes them. */
  settings: string[];
}

const metric = (name: string, why: string, evaluator: string, threshold: number, params?: string): SuggestedMetric => ({
  name,
  why,
  evaluator,
  settings: [`threshold: ${threshold}%`, ...(params ? [`evaluator_params: { ${params} }`] : [])],
});

const CHOICE = metric('correct', 'The answers are option letters: the output must settle on that one.', 'Choice', 80);
const LABEL = metric('correct', 'The answers are labels: the output must name that one, and no other.', 'Label', 80);
const POSITION = metric(
  'correct',
  'The answers are numbers of options: the output must give that number.',
  'Label',
  80,
);
const NUMBER = metric('correct', 'The answers are numbers: the final number must be the same.', 'NumericMatch', 80);
const STRUCTURE = metric('matches', 'The answers are JSON: the share of their values that match.', 'JsonMatch', 80);
const ALL_LABELS = metric(
  'matches',
  'The answers are lists of labels: the output must be that list, in JSON.',
  'JsonMatch',
  80,
);
const SHORT = metric(
  'correct',
  'The output must equal the answer, but for case. If it is a whole sentence, use Contains.',
  'ExactMatch',
  80,
  'normalize: case',
);
const MENTIONED = metric(
  'correct',
  'The answers are short and the outputs long: the answer must occur.',
  'Contains',
  80,
);
const ALL_MENTIONED = metric(
  'correct',
  'The answers are lists of keywords: all of them must occur.',
  'Contains',
  80,
  'mode: all, ignore_case: true',
);
const prose = (threshold: number) =>
  metric('overlap', 'The answers are prose: the words that both sides share, in order.', 'Rouge', threshold);
const TOOLS = metric('tools', 'The tools that were called must be the expected ones.', 'ToolCallMatch', 80);
const scoreIn = (column: string) =>
  metric('score', 'The rows hold their own score.', 'Precomputed', 80, `raw_scale: 0-1, prediction_field: ${column}`);

const ENDS_IN_NUMBER = /(^|(^|\n)(####|A:|Answer:))\s*[-−]?[$€£]?\d[\d,]*(\.\d+)?%?\s*$/;
const TWO_SIDED = /^(true|false|yes|no)$/i;
const MAX_LABELS = 1000;
/** Past this share of one answer, always giving it would come near the threshold. */
const SKEWED = 0.7;

/** Metrics that need no model, for the items of one scope. None when the items all carry their own checks. */
export function suggestMetrics(items: readonly Item[], { dataset, guess }: Survey): SuggestedMetric[] {
  if (guess.shape?.score) return [scoreIn(guess.shape.score)];
  if (items.every(({ checks }) => checks.length > 0)) return [];
  const answers = items.map((item) => item.expected).filter((value) => !isBlank(value));
  const outputs = items
    .map((item) => dataset.predict({ ...item, repeat: 1 }))
    .filter(isAnswer)
    .map(({ output }) => findAnswer(output, 'bare'));
  const tools = items.some((item) => item.expectedFields?.expected_tools) ? [TOOLS] : [];
  // With nothing to test yet, this is the metric for the column that the user will choose.
  if (answers.length === 0) return tools.length > 0 || items.some(hasChecks) ? tools : [SHORT];
  const forText = forAnswers(answers, outputs, guess);
  const allHaveTools = items.every((item) => item.expectedFields?.expected_tools);
  return forText === TOOLS || !allHaveTools ? [forText] : [forText, TOOLS];
}

function forAnswers(answers: unknown[], outputs: unknown[], { roles, inputParts }: Survey['guess']): SuggestedMetric {
  const alternatives = answers.flatMap(asStructure);
  if (alternatives.length > 0 && alternatives.every(isObject)) return alternatives.every(isCall) ? TOOLS : STRUCTURE;
  const column = roles.expected_output?.name ?? '';
  if (KEYWORDS.test(column)) return ALL_MENTIONED;
  const isLabelColumn = LABEL_COLUMN.test(column);
  if (isLabelColumn && alternatives.length > answers.length) return ALL_LABELS;

  const texts = alternatives.map((answer) => asText(answer).trim());
  if (texts.every((text) => /[A-J]/.test(optionLetter(text) ?? ''))) return withClassFloor(CHOICE, texts);
  if (inputParts.length > 0 && texts.every((text) => /^\d$/.test(text))) return withClassFloor(POSITION, texts);
  const isSingle = texts.length === answers.length;
  if (isSingle && areShort(texts) && areLabels(texts, isLabelColumn)) return withClassFloor(LABEL, texts);
  if (texts.every(endsInNumber)) return NUMBER;
  if (!areShort(texts)) return prose(overlapThreshold(texts));
  return medianLength(outputs) > 2 * medianLength(texts) + 10 ? MENTIONED : SHORT;
}

const endsInNumber = (text: string) => ENDS_IN_NUMBER.test(text);
const classSizes = (texts: string[]) =>
  [...groupBy(texts, (text) => text.toLowerCase()).values()].map(({ length }) => length);

/** Labels recur, or are in a column named so. Numbers must do both, since the answers to sums recur too. */
function areLabels(texts: string[], isLabelColumn: boolean): boolean {
  const classes = classSizes(texts).length;
  if (classes < 2 || classes > MAX_LABELS) return false;
  const recur = 2 * classes <= texts.length;
  if (texts.every(endsInNumber)) return isLabelColumn && recur;
  return isLabelColumn || recur || texts.every((text) => TWO_SIDED.test(text));
}

function withClassFloor(suggested: SuggestedMetric, texts: string[]): SuggestedMetric {
  const sizes = classSizes(texts);
  const isSkewed = sizes.length > 1 && sizes.some((size) => size > SKEWED * texts.length);
  return isSkewed ? { ...suggested, settings: [...suggested.settings, 'macro_f1: 70%'] } : suggested;
}

function isCall(value: object): boolean {
  const keys = Object.keys(value).join(' ');
  return (
    /\b(tool_calls|tool_name|function_call)\b/.test(keys) ||
    (/\bname\b/.test(keys) && /\b(kw)?arg(ument)?s\b/.test(keys))
  );
}
