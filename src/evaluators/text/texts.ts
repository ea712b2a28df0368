import type { Sample } from '../../core/metric.js';
import { asStructure, canonicalJson, isEmpty } from '../../core/values.js';
import type { Outcome, Scoring } from '../evaluator.js';
import { expectedOf, type FieldParams, noExpected, noPrediction, predictionOf } from '../fields.js';
import { finalReply } from '../messages.js';

/** How a structure that is no conversation becomes text. */
type Render = (structure: object) => string;

export type Texts = [string, ...string[]];

const isStructure = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isList = (value: unknown) => Array.isArray(asStructure(value));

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

/** Of a conversation, the assistant's last reply. Anything else comes back as it is. */
function spoken(value: unknown): unknown {
  const structure = asStructure(value);
  return isStructure(structure) ? (finalReply(structure) ?? value) : value;
}

/** Undefined where there is nothing to read. */
function written(value: unknown, render: Render): string | undefined {
  if (isEmpty(value)) return undefined;
  return isStructure(value) ? render(value) : String(value);
}

export function textOf(value: unknown, render: Render): string | undefined {
  return written(spoken(value), render);
}

/** The values that count as right: each one of a list, unless the output is a list to be compared with it whole. */
function alternatives(expected: unknown, output: unknown): unknown[] {
  const list = asStructure(expected);
  if (!Array.isArray(list) || (isList(output) && !list.some(isList))) return [expected];
  // Text such as "[1, 2]" is an answer in its own right; a list of texts is how a CSV cell holds several.
  return list === expected || list.every((one) => typeof one === 'string') ? list : [expected];
}

/** Scores the output's text against the expected texts, none of them blank. */
export function againstExpected<Result extends Outcome | Promise<Outcome>>(
  params: FieldParams,
  render: Render,
  compare: (output: string, expected: Texts, signal?: AbortSignal) => Result,
): (sample: Sample, signal?: AbortSignal) => Result | Outcome {
  return (sample, signal) => {
    const predicted = spoken(predictionOf(sample, params));
    const accepted = alternatives(spoken(expectedOf(sample, params)), predicted);
    // Against a structure, JSON text is one too, so that its spacing and key order do not count.
    const parse = isStructure(predicted) || accepted.some(isStructure);
    const read = (value: unknown) => written(parse ? asStructure(value) : value, render);
    const expected = accepted.map(read).filter((text) => text !== undefined);
    if (!hasAny(expected)) return noExpected(params);
    const output = read(predicted);
    return output === undefined ? noPrediction(params) : compare(output, expected, signal);
  };
}

const hasAny = (texts: string[]): texts is Texts => texts.length > 0;

/** Scores the output's text on its own. */
export function onOutput(params: FieldParams, check: (output: string) => Outcome): Scoring['score'] {
  return (sample) => {
    const output = textOf(predictionOf(sample, params), canonicalJson);
    return output === undefined ? noPrediction(params) : check(output);
  };
}
