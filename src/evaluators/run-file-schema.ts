import * as z from 'zod';
import { MetricSetting } from '../config/metric.js';
import { RunChecks, RunFile } from '../config/run-file.js';
import { SHORT_CHECK_SCHEMAS } from '../config/short-checks.js';
import { EVALUATORS } from './catalogue.js';

type JsonSchema = z.core.JSONSchema.BaseSchema;

// Draft 7 is the one that editors' YAML support knows best.
const AS_WRITTEN = { unrepresentable: 'any', target: 'draft-7', io: 'input' } as const;

function partSchema(part: z.ZodType): JsonSchema {
  const { $schema: _, ...schema } = z.toJSONSchema(part, AS_WRITTEN);
  return schema;
}

function addCatalogue(metric: JsonSchema): void {
  const offer = (key: string, known: JsonSchema[]) => {
    const property = metric.properties?.[key];
    // The last choice lets any other name through, since a service may have evaluators of its own.
    if (typeof property === 'object') property.allOf = [{ anyOf: [...known, {}] }];
  };
  offer('framework', [{ enum: [...new Set(EVALUATORS.map(({ framework }) => framework)), 'module'] }]);
  offer(
    'evaluator',
    EVALUATORS.map(({ name, description }) => ({ const: name, description })),
  );
  metric.allOf = EVALUATORS.map((evaluator) => {
    const params = partSchema(evaluator.params);
    return {
      if: {
        properties: { evaluator: { const: evaluator.name }, framework: { enum: [evaluator.framework, null] } },
        required: ['evaluator'],
      },
      // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
      then: { properties: { evaluator_params: params }, ...(params.required && { required: ['evaluator_params'] }) },
    };
  });
}

function addChecks(checks: JsonSchema): void {
  const short = Object.values(SHORT_CHECK_SCHEMAS).map(partSchema);
  // The last choice lets the long form through, and several checks in one map.
  checks.anyOf = [{ type: 'array', items: { anyOf: [...short, { type: 'object' }] } }, { type: 'object' }];
}

/** The run file's JSON Schema, for completion in editors. */
export function runFileSchema(): JsonSchema {
  const schema = z.toJSONSchema(RunFile, {
    ...AS_WRITTEN,
    override({ zodSchema, jsonSchema }) {
      if (zodSchema === MetricSetting) addCatalogue(jsonSchema);
      if (zodSchema === RunChecks) addChecks(jsonSchema);
    },
  });
  return { title: 'Scoregate run file', ...schema };
}
