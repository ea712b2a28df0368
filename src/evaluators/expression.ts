import * as z from 'zod';
import type { Target } from '../config/target.js';
import { isObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { defineEvaluator, type Evaluator } from './evaluator.js';
import { FIELD_PARAMS, noAnswer } from './fields.js';
import { outputForCode, readResult, valuesFor } from './user-code.js';

const SUBJECT = 'the code';

/** A check passes or fails, so `pass: true` holds whatever the score beside it. */
const asVerdict = (result: unknown): unknown =>
  isObject(result) && result.pass === true ? { ...result, score: true } : result;

function expressionEvaluator(name: string, language: Target['language']): Evaluator {
  return defineEvaluator({
    framework: 'expression',
    name,
    description: 'Your own expression.',
    scope: 'default',
    rawScale: '0-1',
    params: z.strictObject({ code: z.string(), prediction_field: FIELD_PARAMS.prediction_field }),
    async create(params, resources) {
      const { code } = params;
      const { call } = await resources.importModule({ language });
      const compiled = await call({ code });
      if ('error' in compiled) throw new ScoregateError(`the ${name} code cannot be read: ${compiled.error}`);
      return {
        rawScale: '0-1',
        async score(sample) {
          const output = outputForCode(sample, params);
          if (output === undefined || (typeof output === 'string' && !output.trim())) return noAnswer(sample, params);
          const { input, expected, metadata } = sample.item;
          const result = await call({ code, values: valuesFor(language, { output, input, expected, metadata }) });
          if ('error' in result) return { unscored: `${SUBJECT} failed: ${result.error}` };
          return readResult(asVerdict(result.value), '0-1', SUBJECT);
        },
      };
    },
  });
}

/** What the `js` and `python` checks stand for. The code is a param, and the values reach it as data. */
export const EXPRESSION_EVALUATORS = [expressionEvaluator('js', 'javascript'), expressionEvaluator('python', 'python')];
