import * as z from 'zod';
import { normalizeScore } from '../core/scale.js';
import { JsonObject } from '../core/values.js';
import { Threshold } from './amounts.js';
import { JudgeOverride } from './judge.js';
import { CodeLimits } from './metric.js';

const text = z.string().refine((value) => value.trim() !== '', 'must not be empty');
const scalar = z.union([text, z.number(), z.boolean()]);
const scalars = z.union([text, z.number(), z.boolean(), z.array(scalar).min(1)]);
const answer = z.union([text, z.number(), z.boolean(), z.array(z.unknown()), JsonObject]);

/** With slashes and flags a pattern would never match, so under `not_regex` it would pass everything. */
const pattern = z
  .union([text, z.number()])
  .transform(String)
  .refine((source) => !/^\/.+\/[gimsu]{1,3}$/s.test(source), 'must have no slashes around it; for flags, write (?i)…');

const schema = z
  .union([z.boolean(), text, JsonObject])
  .refine((value) => !/^false$/i.test(String(value)), 'must be true, a schema or its path; or remove the check')
  .transform((value) => (/^true$/i.test(String(value)) ? {} : value));

/** Below 1 there is no score, so such a number can only be a share. */
const threshold = z.preprocess(
  (written) => (typeof written === 'number' && written > 0 && written < 1 ? normalizeScore(written, '0-1') : written),
  Threshold,
);

export const CheckName = z.union([text, z.number()]).transform(String);

const COMMON = {
  name: CheckName.optional().describe('What the reports call the check.'),
  threshold: threshold.optional().describe('From 1 to 5, or a percentage.'),
  prediction_field: z.string().min(1).optional().describe('The dotted path of the part of the prediction to check.'),
};
const CASE = { ignore_case: z.boolean().optional() };
const JUDGED = { judge: JudgeOverride.optional() };

export interface Spelling {
  framework?: string;
  evaluator: string;
  /** The evaluator's param that takes the check's value. */
  param: string;
  value: z.ZodType;
  options: Record<string, z.ZodType>;
  params?: JsonObject;
  /** The params that `ignore_case` adds. */
  caseless?: JsonObject;
  /** How a template in the value is filled. Without this, braces are plain text. */
  template?: 'text' | 'value' | 'pattern';
}

const CONTAINS = {
  evaluator: 'Contains',
  param: 'value',
  value: scalars,
  options: CASE,
  caseless: { ignore_case: true },
  template: 'value',
} as const;
const REGEX = { ...CONTAINS, evaluator: 'Regex', param: 'pattern', value: pattern, template: 'pattern' } as const;
const CODE = {
  framework: 'expression',
  param: 'code',
  value: scalar.transform(String),
  options: CodeLimits.shape,
};

/** Each short check is another spelling of an evaluator. */
export const SHORT_CHECKS = {
  equals: { ...CONTAINS, evaluator: 'ExactMatch', value: answer, caseless: { normalize: 'case' } },
  contains: CONTAINS,
  contains_any: { ...CONTAINS, params: { mode: 'any' } },
  not_contains: { ...CONTAINS, params: { mode: 'none' } },
  regex: REGEX,
  not_regex: { ...REGEX, params: { negate: true } },
  json: {
    evaluator: 'JsonSchema',
    param: 'schema',
    value: schema,
    options: { extract: z.enum(['none', 'fence', 'anywhere']).optional() },
    params: { extract: 'none' },
  },
  rubric: { evaluator: 'inline', param: 'criteria', value: text, options: JUDGED, template: 'text' },
  similar: { evaluator: 'SemanticSimilarity', param: 'value', value: scalars, options: JUDGED, template: 'value' },
  js: { ...CODE, evaluator: 'js' },
  python: { ...CODE, evaluator: 'python' },
} satisfies Record<string, Spelling>;
export type CheckKind = keyof typeof SHORT_CHECKS;

export const isCheckKind = (key: string): key is CheckKind => Object.hasOwn(SHORT_CHECKS, key);

function schemaOf(kind: string, { value, options }: Spelling): z.ZodType<JsonObject> {
  return z.strictObject({ [kind]: value, ...COMMON, ...options });
}

export const SHORT_CHECK_SCHEMAS = Object.fromEntries(
  Object.entries(SHORT_CHECKS).map(([kind, spelling]) => [kind, schemaOf(kind, spelling)]),
) as Record<CheckKind, z.ZodType<JsonObject>>;

export const OPTION_KEYS = Object.keys({ ...COMMON, ...CASE, ...JUDGED });
