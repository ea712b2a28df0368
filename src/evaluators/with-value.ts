import * as z from 'zod';
import { ScoregateError } from '../errors.js';
import type { Evaluator } from './evaluator.js';

const Value = z.unknown().optional().describe('What to compare with, in place of the expected output.');

/** Adds the param `value` to an evaluator that compares with the expected output. */
export function withValueParam(evaluator: Evaluator): Evaluator {
  return {
    ...evaluator,
    params: evaluator.params.extend({ value: Value }),
    async create({ value, ...params }, resources) {
      const scoring = await evaluator.create({ ...params, isLiteral: value !== undefined }, resources);
      if (value === undefined) return scoring;
      if (params.expected_field !== undefined) throw new ScoregateError('give "value" or "expected_field", not both');
      // Text that looks like a list is still one text, and not a choice of several.
      const expected = typeof value === 'string' && /^\s*\[.*\]\s*$/s.test(value) ? [value] : value;
      return {
        rawScale: scoring.rawScale,
        score: (sample, signal) => scoring.score({ ...sample, item: { ...sample.item, expected } }, signal),
      };
    },
  };
}
