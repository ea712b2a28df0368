import { asStructure, canonicalJson } from '../../contracts/values.js';
import type { Outcome, Sample, Scoring } from '../evaluator.js';
import { expectedOf, type FieldParams, isBlank, noExpected, noPrediction, predictionOf } from '../fields.js';
import { finalReply } from '../messages.js';

/** How a structure that is no conversation becomes text. */
type Render = (structure: object) => string;

export type Texts = [string, ...string[]];

/** A structure's values without its keys and brackets, which would make any two of one shape look alike. */
export function valuesText(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  if (Array.isArray(value)) return value.map(valuesText).join('\n');
  return valuesText(
    Object.entries(value)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, inner]) => inner),
  );
}

/** Undefined where there is nothing to read. */
export function textOf(value: unknown, render: Render): string | undefined {
  if (isBlank(value)) return undefined;
  if (typeof value !== 'object' || value === null) return String(value);
  const text = finalReply(value) ?? render(value);
  return text === '' ? undefined : text;
}

/** The values that count as right: each one of a list, unless the output is itself a list to be compared whole. */
function alternatives(expected: unknown, output: unknown): unknown[] {
  const list = asStructure(expected);
  if (!isList(list) || isList(asStructure(output))) return [expected];
  // Text such as "[1, 2]" is an answer in its own right; a list of texts is how a CSV cell holds several.
  return list === expected || list.every((one) => typeof one === 'string') ? list : [expected];
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) && finalReply(value) === undefined;
}

/** Scores the output's text against the expected texts, none of them blank. */
export function againstExpected(
  params: FieldParams,
  render: Render,
  compare: (output: string, expected: Texts, sample: Sample) => Outcome,
): Scoring['score'] {
  return (sample) => {
    const predicted = predictionOf(sample, params);
    const expected: string[] = [];
    for (const value of alternatives(expectedOf(sample, params), predicted)) {
      const text = textOf(value, render);
      if (text !== undefined) expected.push(text);
    }
    if (!hasAny(expected)) return noExpected(params);
    const output = textOf(predicted, render);
    return output === undefined ? noPrediction(params) : compare(output, expected, sample);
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
