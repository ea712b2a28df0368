import { asStructure, isEmpty, isObject } from '../../core/values.js';
import { BESIDE_ANSWER, findAnswer, isPlainAnswer, isStructure, unfenced } from '../answer.js';
import type { Expectation, Outcome, Scoring } from '../evaluator.js';
import { expectedOf, type FieldParams, noAnswer, noAnswerPart, noExpected, predictionOf } from '../fields.js';
import { andMore, quote } from '../wording.js';
import { alternatives, textOf, valuesText } from './texts.js';

/** How to read one kind of label. Labels are given in their canonical spelling. */
export interface LabelReader {
  noun: string;
  /** The label that a text is, with nothing else. */
  exactly(text: string): string | undefined;
  /** The labels that an output gives as its answer. */
  named(output: string): string[];
  /** Why an expected text that is no label cannot be scored. */
  refusal(expected: string): string;
}

const MAX_SHARED_OUTCOMES = 10_000;

const detailsOf = (expected_label: string, predicted_label: string | null) => ({ expected_label, predicted_label });

function classify(expected: string, named: readonly string[], noun: string): Outcome {
  const [first, second] = named;
  const details = detailsOf(expected, second === undefined ? (first ?? null) : null);
  if (details.predicted_label === expected) return { score: 1, justification: `the ${noun} matches`, details };
  const wish = `expected ${quote(expected)}`;
  if (first === undefined) return { unusable: `${wish}, but the output settles on no ${noun}`, details };
  if (second === undefined) return { score: 0, justification: `${wish}, got ${quote(first)}`, details };
  const several = `${quote(first)} and ${quote(second)}${andMore(named.length - 1)}`;
  return { unusable: `${wish}, but the output names ${several}`, details };
}

/** The texts that an item accepts. An object of one key, such as `{ label: 'spam' }`, stands for its value. */
export function expectedTexts(item: Expectation, params: FieldParams): string[] {
  const accepted = alternatives(findAnswer(expectedOf({ item }, params), 'bare'), undefined);
  return accepted.flatMap((one) => textOf(one, valuesText)?.trim() ?? []);
}

/** Such a value may happen to equal a label that is a number or a boolean. */
const MEASURE = /confidence|prob|tokens|index|^(?:id|ok|success)$/i;

/** Undefined for an object that has neither an answer nor a value that is a label. */
function labelsIn(reply: unknown, reader: LabelReader): string[] | undefined {
  if (isPlainAnswer(reply)) return reader.named(reply);
  const structure = asStructure(unfenced(reply));
  const [record, another] = [structure].flat().filter(isObject);
  if (record === undefined) return reader.named(valuesText(findAnswer(reply, 'bare')));
  // `text` is as often the classifier's input as its answer, so a value that is a label comes first.
  const entries = 'answer' in record || another ? [] : Object.entries(record);
  const values = entries.flatMap(([key, value]) =>
    isStructure(value) || MEASURE.test(key) || BESIDE_ANSWER.test(key) ? [] : [value],
  );
  const labels = new Set(values.flatMap((value) => reader.exactly(String(value)) ?? []));
  if (labels.size === 1) return [...labels];
  const answer = findAnswer(structure, 'bare');
  return answer === structure ? undefined : labelsIn(answer, reader);
}

/** Scores the label that an output names against the accepted ones. Equal cases share one outcome. */
export function classifier(params: FieldParams, reader: LabelReader): Scoring['score'] {
  const outcomes = new Map<string, Outcome>();
  return (sample) => {
    const texts = expectedTexts(sample.item, params);
    if (texts[0] === undefined) return noExpected(params);
    const accepted = texts.flatMap((text) => reader.exactly(text) ?? []);
    if (accepted[0] === undefined) return { unscored: reader.refusal(texts[0]) };
    const reply = findAnswer(predictionOf(sample, params));
    if (isEmpty(reply)) return { ...noAnswer(sample, params), details: detailsOf(accepted[0], null) };
    const named = labelsIn(reply, reader);
    if (named === undefined) return noAnswerPart(asStructure(reply), params);

    const expected = accepted.find((label) => label === named[0]) ?? accepted[0];
    const key = `${expected}\0${named.join('\0')}`;
    const outcome = outcomes.get(key) ?? classify(expected, named, reader.noun);
    if (outcomes.size < MAX_SHARED_OUTCOMES) outcomes.set(key, outcome);
    return outcome;
  };
}
