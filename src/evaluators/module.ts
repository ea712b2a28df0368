import * as z from 'zod';
import { parseTarget } from '../config/target.js';
import { RAW_SCALES, type RawScale } from '../core/scale.js';
import type { JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { itemToWire, predictionToWire } from '../wire/convert.js';
import { defineEvaluator, type Evaluator } from './evaluator.js';
import { contextOf, expectedOf, FIELD_PARAMS, noAnswer } from './fields.js';
import { outputForCode, readResult, valuesFor } from './user-code.js';
import { describeValue } from './wording.js';

const SUBJECT = 'the module';
const MISSING_ARGUMENT = /^TypeError: [\w.]+\(\) missing \d+ required/;

function scaleIn(path: string, { raw_scale, RAW_SCALE }: JsonObject): RawScale {
  const declared = raw_scale ?? RAW_SCALE ?? '0-1';
  const rawScale = RAW_SCALES.find((scale) => scale === declared);
  if (rawScale) return rawScale;
  throw new ScoregateError(
    `raw_scale in ${path} is ${describeValue(declared)}; make it one of ${RAW_SCALES.join(', ')}`,
  );
}

/** The evaluator in a user's file. `path` may end in `:name`. */
export function moduleEvaluator(path: string): Evaluator {
  return defineEvaluator({
    framework: 'module',
    name: path,
    description: 'Your own function, in Python, TypeScript or JavaScript.',
    revision: 2,
    scope: 'default',
    rawScale: '0-1',
    params: z.looseObject(FIELD_PARAMS),
    async create(params, resources) {
      const target = parseTarget(path);
      if (!target) throw new ScoregateError(`the module ${path} must be a .py, .ts, .js or .mjs file`);
      const { constants, call } = await resources.importModule(target);
      const rawScale = scaleIn(target.file, constants);
      return {
        rawScale,
        async score(sample) {
          const prediction = outputForCode(sample, params);
          if (prediction === undefined) return noAnswer(sample, params);
          const expected = expectedOf(sample, params);
          const values = valuesFor(target.language, {
            input: sample.item.input ?? {},
            expected_output: expected,
            expected,
            prediction,
            output: prediction,
            context: contextOf(sample),
            metadata: sample.item.metadata,
            params,
            trace: sample.prediction.usage,
            item: itemToWire(sample.item),
            record: predictionToWire(sample),
          });
          const result = await call(values);
          if (!('error' in result)) return readResult(result.value, rawScale, SUBJECT);
          const hint = MISSING_ARGUMENT.test(result.error) ? `; it may take ${Object.keys(values).join(', ')}` : '';
          return { unscored: `${SUBJECT} failed: ${result.error}${hint}` };
        },
      };
    },
  });
}
