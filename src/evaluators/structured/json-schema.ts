import * as z from 'zod';
import { JsonObject } from '../../core/values.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS, predictionOf } from '../fields.js';
import { extractParam, jsonSource, notJson, readJson } from './json.js';
import { compileSchema, shapeOfSchema } from './schema.js';

const FITS = { score: 1, justification: 'fits the schema' };

export const JsonSchema = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'JsonSchema',
  revision: 2,
  description: 'The output is JSON that fits a schema.',
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    schema: z
      .union([JsonObject, z.string().min(1)])
      .describe('A JSON Schema, or the path of a JSON or YAML file that holds one. `{}` accepts any JSON.'),
    extract: extractParam('fence'),
    prediction_field: FIELD_PARAMS.prediction_field,
  }),
  async create(params) {
    const faultsOf = await compileSchema(params.schema);
    const shape = shapeOfSchema(params.schema);
    return {
      rawScale: 'binary',
      score(sample) {
        const output = jsonSource(predictionOf(sample, params), shape);
        const json = readJson(output, params.extract);
        if (json === undefined) return notJson(output, params);
        const faults = faultsOf(json.value);
        return faults === null ? FITS : { score: 0, justification: faults };
      },
    };
  },
});
