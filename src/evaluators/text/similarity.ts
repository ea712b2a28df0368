import * as z from 'zod';
import { withCommas } from '../../core/format.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator, type Evaluator } from '../evaluator.js';
import { FIELD_PARAMS, type FieldParams } from '../fields.js';
import { commonEnds } from './common-ends.js';
import { countShared } from './ngrams.js';
import { againstExpected, valuesText } from './texts.js';
import { canonicalText } from './typography.js';

export interface Similarity {
  score: number;
  justification: string;
}

export const IDENTICAL: Similarity = { score: 1, justification: 'same as the expected text' };

interface Definition<Shape extends z.ZodRawShape> {
  name: string;
  description: string;
  params?: Shape;
  /** Applied to both sides. The default keeps typography, as the reference tools do. */
  normalize?(text: string): string;
  measure(output: string, expected: string[], params: z.output<z.ZodObject<Shape>>): Similarity;
  /** Whether to measure even an output that equals an expected text, which otherwise scores 1. */
  measureIdentical?(params: z.output<z.ZodObject<Shape>>): boolean;
}

/** An evaluator that scores the output from 0 to 1 against the expected texts. */
export function defineSimilarity<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Evaluator {
  const { name, description, normalize = canonicalText, measure, measureIdentical } = definition;
  return defineEvaluator({
    name,
    description,
    framework: 'builtin_deterministic',
    revision: 2,
    scope: 'default',
    rawScale: '0-1',
    params: z.strictObject({ ...definition.params, ...FIELD_PARAMS }),
    create: (params) => ({
      rawScale: '0-1',
      score: againstExpected(params as FieldParams, valuesText, (text, texts) => {
        const own = params as z.output<z.ZodObject<Shape>>;
        const output = normalize(text);
        const expected = texts.map((one) => (one === text ? output : normalize(one)));
        return expected.includes(output) && !measureIdentical?.(own) ? IDENTICAL : measure(output, expected, own);
      }),
    }),
  });
}

export function best(candidates: Similarity[]): Similarity {
  return candidates.reduce((highest, next) => (next.score > highest.score ? next : highest));
}

/** The harmonic mean of precision and recall. */
export function fMeasure(shared: number, output: number, expected: number, unit: string): Similarity {
  return {
    score: shared === 0 ? 0 : (2 * shared) / (output + expected),
    justification: `has ${shared} of the ${expected} expected ${unit}, and ${output - shared} more`,
  };
}

export function overlap(output: string[], expected: string[], unit: string): Similarity {
  // Comparing two tokens is far cheaper than counting them.
  const { head, tail } = commonEnds(output, expected);
  const middleOf = (tokens: string[]) => tokens.slice(head, tokens.length - tail);
  const shared = head + tail + countShared(middleOf(output), [middleOf(expected)]);
  return fMeasure(shared, output.length, expected.length, unit);
}

/** Refuses work that grows with the product of two lengths, once it passes that of `limit` against `limit`. */
export function limitProduct(output: number, expected: number, limit: number, unit: string): void {
  if (output * expected <= limit * limit) return;
  const [got, wanted, most] = [output, expected, limit].map(withCommas);
  throw new ScoregateError(
    `${got} ${unit} against ${wanted} is past the limit of ${most} against ${most}; use TokenF1, Chrf or rouge1 for texts this long`,
  );
}

export function totalLength(sequences: readonly ArrayLike<unknown>[]): number {
  return sequences.reduce((sum, { length }) => sum + length, 0);
}
