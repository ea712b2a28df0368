import * as z from 'zod';
import { withCommas } from '../../core/format.js';
import { composed } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator, type Evaluator, type Scoring } from '../evaluator.js';
import { FIELD_PARAMS, type FieldParams } from '../fields.js';
import { countShared } from './ngrams.js';
import { againstExpected, valuesText } from './texts.js';

export interface Similarity {
  score: number;
  justification: string;
}

export const IDENTICAL: Similarity = { score: 1, justification: 'same as the expected text' };

type Measure = (output: string, expected: string[]) => Similarity;

/** A 0-1 measure of the output against the expected texts, all with their accents composed. */
export function similarity(params: FieldParams, measure: Measure): Scoring {
  return {
    rawScale: '0-1',
    score: againstExpected(params, valuesText, (output, expected) => measure(composed(output), expected.map(composed))),
  };
}

/** A measure with no params of its own. It is not asked about an output that equals an expected text. */
export function defineSimilarity({
  measure,
  ...about
}: {
  name: string;
  description: string;
  measure: Measure;
}): Evaluator {
  return defineEvaluator({
    ...about,
    framework: 'builtin_deterministic',
    scope: 'default',
    rawScale: '0-1',
    params: z.strictObject(FIELD_PARAMS),
    create: (params) =>
      similarity(params, (output, expected) => (expected.includes(output) ? IDENTICAL : measure(output, expected))),
  });
}

export function best(candidates: Similarity[]): Similarity {
  return candidates.reduce((leader, next) => (next.score > leader.score ? next : leader));
}

/** The harmonic mean of precision and recall. */
export function fMeasure(shared: number, output: number, expected: number, unit: string): Similarity {
  return {
    score: shared === 0 ? 0 : (2 * shared) / (output + expected),
    justification: `has ${shared} of the ${expected} expected ${unit}, and ${output - shared} more`,
  };
}

export function overlap(output: string[], expected: string[], unit: string): Similarity {
  return fMeasure(countShared(output, [expected]), output.length, expected.length, unit);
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
