import * as z from 'zod';
import { withoutReasoning } from '../../core/reasoning.js';
import { asStructure, canonicalJson, isEmpty, isObject } from '../../core/values.js';
import { bracketedIn } from '../../datasets/replies/brackets.js';
import { parseJson } from '../../files/json-text.js';
import { findAnswer, isStructure } from '../answer.js';
import { type FieldParams, noPrediction } from '../fields.js';
import { describeValue } from '../wording.js';

const Extract = z.enum(['none', 'fence', 'anywhere']);
export type Extract = z.output<typeof Extract>;

export const extractParam = (byDefault: Extract) =>
  Extract.default(byDefault).describe(
    'Where the JSON may stand: as the whole reply, also in a code fence that is the whole reply, or anywhere in prose.',
  );

const FENCE = '```';
const CITATION = /^\[\d{1,3}(, ?\d{1,3})*\]$/;

/** In an object, so that a JSON `null` is not taken for nothing. */
interface Json {
  value: unknown;
}

function asJson(text: string): Json | undefined {
  const value = parseJson(text);
  return value === undefined ? undefined : { value };
}

/** From the first fence to the last, so that two blocks, of which either might be the answer, do not parse. */
function inFence(text: string): Json | undefined {
  const opening = text.indexOf(FENCE);
  const closing = text.lastIndexOf(FENCE);
  if (closing <= opening) return undefined;
  return asJson(text.slice(opening + FENCE.length, closing).replace(/^(?:json\w*|[a-z]+\r?\n)/i, ''));
}

/** Undefined unless there is exactly one value. A broken one counts, since it may be the answer. */
function inProse(text: string): Json | undefined {
  const spans = bracketedIn(text).filter((span) => /^(\[|\{\s*["'}]|\{\s*\w+\s*:)/.test(span));
  const uncited = spans.filter((span) => !CITATION.test(span));
  const values = (uncited.length > 0 ? uncited : spans).map(asJson);
  return new Set(values.map(canonicalJson)).size === 1 ? values[0] : undefined;
}

/** A structure as it is, or the JSON in a text. Undefined when there is none. */
export function readJson(value: unknown, extract: Extract = 'fence'): Json | undefined {
  if (typeof value !== 'string') return value === undefined ? undefined : { value };
  const whole = asJson(value.trim());
  if (whole !== undefined || extract === 'none') return whole;
  const text = withoutReasoning(value).trim();
  const mayBeFenced = extract === 'anywhere' || (text.startsWith(FENCE) && text.endsWith(FENCE));
  return (
    asJson(text) ?? (mayBeFenced ? inFence(text) : undefined) ?? (extract === 'anywhere' ? inProse(text) : undefined)
  );
}

/** The outline of the JSON that is wanted: a list, or the keys of an object. */
export type Shape = 'list' | readonly string[];

/** Whether the wanted JSON itself has what makes this structure look like a message or an API's reply. */
function isOfShape(structure: object, shape: Shape): boolean {
  if (!isObject(structure) || shape === 'list') return Array.isArray(structure) && shape === 'list';
  const rest = Object.fromEntries(Object.entries(structure).filter(([key]) => !shape.includes(key)));
  return findAnswer(rest) === rest;
}

/** What holds the JSON under test: the output, or the answer inside an API's reply or a conversation. */
export function jsonSource(output: unknown, shape: Shape): unknown {
  const structure = asStructure(output);
  if (!isStructure(structure)) return output;
  const answer = findAnswer(structure);
  if (answer === structure) return structure;
  return isOfShape(structure, shape) && !isStructure(readJson(answer)?.value) ? structure : answer;
}

export function notJson(source: unknown, params: FieldParams & { extract: Extract }): { unusable: string } {
  if (isEmpty(source)) return noPrediction(params);
  const wider = Extract.options.find((extract) => readJson(source, extract) !== undefined);
  if (wider !== undefined) {
    return { unusable: `the output has other text around its JSON, which extract: ${wider} would allow` };
  }
  const fault = params.extract === 'anywhere' ? 'does not hold exactly one valid JSON value' : 'is not valid JSON';
  return { unusable: `the output ${fault}: ${describeValue(source)}` };
}
