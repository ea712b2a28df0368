import type { Sample } from '../../core/metric.js';
import { asStructure, canonicalJson, isEmpty, isObject } from '../../core/values.js';
import { parseStructure } from '../../datasets/python-literal.js';
import { findAnswer, isPlainAnswer, isStructure } from '../answer.js';
import type { Outcome, Scoring } from '../evaluator.js';
import { answerOf, expectedOf, type FieldParams, noAnswer, noAnswerPart, noExpected, predictionOf } from '../fields.js';

/** How a structure that is no conversation becomes text. */
type Render = (structure: object) => string;

export type Texts = [string, ...string[]];

const isList = (value: unknown) => Array.isArray(parseStructure(value));

/** A structure's values without its keys and brackets, which would make any two of one shape look alike. */
export function valuesText(value: unknown): string {
  if (!isStructure(value)) return String(value ?? '');
  if (Array.isArray(value)) return value.map(valuesText).join('\n');
  return valuesText(
    Object.entries(value)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, inner]) => inner),
  );
}

/** Undefined where there is nothing to read. */
export function textOf(value: unknown, render: Render): string | undefined {
  if (isEmpty(value)) return undefined;
  return isStructure(value) ? render(value) : String(value);
}

/** The values that count as right: each one of a list, unless the output is a list to be compared with it whole. */
export function alternatives(expected: unknown, output: unknown): unknown[] {
  const list = parseStructure(expected);
  if (!Array.isArray(list) || (isList(output) && !list.some(isList))) return [expected];
  // Text such as "[1, 2]" is an answer in its own right; a list of texts is how a CSV cell holds several.
  return list === expected || list.every((one) => typeof one === 'string') ? list : [expected];
}

/** An expected object of several keys is compared whole with an object. Otherwise only the answers count. */
function answersIn(output: unknown, expected: unknown, { isLiteral }: FieldParams): [unknown, unknown] {
  if (isLiteral && findAnswer(expected, 'bare') !== expected) return [findAnswer(output), expected];
  const hasParts = (value: unknown) => isObject(value) && Object.keys(value).length > 1;
  const isRecord = isStructure(asStructure(expected)) && [asStructure(findAnswer(expected))].flat().some(hasParts);
  const depth = isRecord && isObject(asStructure(findAnswer(output))) ? 'whole' : 'bare';
  return [findAnswer(output, depth), findAnswer(expected, depth)];
}

const isFilledText = (value: unknown): value is string => isPlainAnswer(value) && !isEmpty(value);
const holdsObject = (value: unknown) => (Array.isArray(value) ? value.some(isObject) : isObject(value));

/** Scores the answer's text against the expected texts, none of them blank. */
export function againstExpected<Result extends Outcome | Promise<Outcome>>(
  params: FieldParams,
  render: Render,
  compare: (output: string, expected: Texts, signal?: AbortSignal) => Result,
): (sample: Sample, signal?: AbortSignal) => Result | Outcome {
  return (sample, signal) => {
    const given = predictionOf(sample, params);
    const written = expectedOf(sample, params);
    if (isFilledText(given) && (given === written || isFilledText(written))) return compare(given, [written], signal);
    const [predicted, wanted] = answersIn(given, written, params);
    const accepted = alternatives(wanted, predicted);
    // Against a structure, JSON text is one too, so that its spacing and key order do not count.
    const parse = isStructure(predicted) || accepted.some(isStructure);
    const read = (value: unknown) => textOf(parse ? parseStructure(value) : value, render);
    const expected = accepted.map(read).filter((text) => text !== undefined);
    if (!hasAny(expected)) return noExpected(params);
    const output = read(predicted);
    if (output === undefined) return noAnswer(sample, params);
    const structure = asStructure(predicted);
    if (holdsObject(structure) && !accepted.map(parseStructure).some(holdsObject)) {
      return noAnswerPart(structure, params);
    }
    return compare(output, expected, signal);
  };
}

const hasAny = (texts: string[]): texts is Texts => texts.length > 0;

const JSON_ESCAPE = /\\(?:u[\da-f]{4}|.)/gi;

/** JSON escapes quotes, line breaks and often accents, which would hide them from a search. */
function spellingsOf(text: string): Texts {
  if (!text.includes('\\') || !isStructure(asStructure(text))) return [text];
  return [text, text.replace(JSON_ESCAPE, (written) => JSON.parse(`"${written}"`))];
}

/** Scores the answer's text on its own. JSON is given both as it is written and without its escapes. */
export function onOutput(params: FieldParams, check: (spellings: Texts) => Outcome): Scoring['score'] {
  return (sample) => {
    const output = textOf(answerOf(sample, params), canonicalJson);
    return output === undefined ? noAnswer(sample, params) : check(spellingsOf(output));
  };
}
