import * as z from 'zod';
import { isOnScale, RAW_SCALES } from '../../core/scale.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS, predictionOf } from '../fields.js';
import { describeValue } from '../wording.js';

/** A number or a boolean, also as the text of a CSV cell. `Number()` alone would read a blank as 0. */
function readScore(value: unknown, allowBoolean: boolean): number {
  if (typeof value === 'number') return value;
  const text = typeof value === 'string' || typeof value === 'boolean' ? String(value).trim().toLowerCase() : '';
  if (allowBoolean && (text === 'true' || text === 'false')) return Number(text === 'true');
  return /^[+-]?[\d.]+(e[+-]?\d+)?$/.test(text) ? Number(text) : Number.NaN;
}

export const Precomputed = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Precomputed',
  description: 'A score that another tool left in the prediction.',
  scope: 'default',
  rawScale: '1-5',
  params: z.strictObject({
    raw_scale: z.enum(RAW_SCALES).describe('The scale of that score.'),
    prediction_field: FIELD_PARAMS.prediction_field,
  }),
  create(params) {
    const { raw_scale: rawScale, prediction_field } = params;
    const place = prediction_field === undefined ? 'the prediction' : `"${prediction_field}"`;
    return {
      rawScale,
      score(sample) {
        const value = predictionOf(sample, params);
        const score = readScore(value, rawScale !== '1-5');
        return isOnScale(score, rawScale)
          ? { score, justification: `${place} is ${score}` }
          : { unscored: `${place} holds ${describeValue(value)}, not a score on the ${rawScale} scale` };
      },
    };
  },
});
