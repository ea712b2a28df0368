import * as z from 'zod';
import { isOnScale, RAW_SCALES, type RawScale } from '../core/scale.js';
import { isObject } from '../core/values.js';
import { messageOf, ScoregateError } from '../errors.js';
import { itemToWire, predictionToWire } from '../wire/convert.js';
import { defineEvaluator, type Evaluator, type Outcome } from './evaluator.js';
import { contextOf, expectedOf, FIELD_PARAMS, noAnswer, predictionOf } from './fields.js';
import { withoutReasoning } from './reasoning.js';
import { describeValue } from './wording.js';

const FORM = `export const raw_scale = 'binary'; export default ({ prediction, expected_output }) => prediction === expected_output`;

function readExports(path: string, exports: unknown) {
  const { default: evaluate, raw_scale } = isObject(exports) ? exports : {};
  const rawScale = RAW_SCALES.find((scale) => scale === raw_scale);
  if (typeof evaluate === 'function' && rawScale !== undefined) return { evaluate, rawScale };
  const lack = typeof evaluate === 'function' ? `raw_scale as one of ${RAW_SCALES.join(', ')}` : 'a default function';
  throw new ScoregateError(`the module ${path} must export ${lack}, as in: ${FORM}`);
}

function readAnswer(answer: unknown, rawScale: RawScale): Outcome {
  const { score: given, justification } = isObject(answer) ? answer : { score: answer };
  const score = typeof given === 'boolean' && rawScale !== '1-5' ? Number(given) : given;
  if (typeof score !== 'number' || !isOnScale(score, rawScale)) {
    return { unscored: `the module gave ${describeValue(given)}, not a score on its ${rawScale} scale` };
  }
  return { score, justification: typeof justification === 'string' ? justification : `the module gave ${given}` };
}

/** The evaluator in a user's .mjs file. */
export function moduleEvaluator(path: string): Evaluator {
  return defineEvaluator({
    framework: 'module',
    name: path,
    description: 'Your own function, in a .mjs file.',
    revision: 2,
    scope: 'default',
    rawScale: '0-1',
    params: z.looseObject(FIELD_PARAMS),
    async create(params, resources) {
      const { evaluate, rawScale } = readExports(path, await resources.importModule(path));
      return {
        rawScale,
        async score(sample, signal) {
          const whole = predictionOf(sample, params);
          // The function knows its own structures, so only reasoning is taken out.
          const prediction = typeof whole === 'string' ? withoutReasoning(whole) : whole;
          if (prediction === undefined || (prediction === '' && whole !== '')) return noAnswer(sample, params);
          // A copy, so that the function cannot change what other metrics and the report see.
          const given = structuredClone({
            input: sample.item.input ?? {},
            expected_output: expectedOf(sample, params),
            prediction,
            context: contextOf(sample),
            metadata: sample.item.metadata,
            params,
            item: itemToWire(sample.item),
            record: predictionToWire(sample),
          });
          try {
            return readAnswer(await evaluate({ ...given, signal }), rawScale);
          } catch (error) {
            return { unscored: `the module threw: ${messageOf(error)}` };
          }
        },
      };
    },
  });
}
