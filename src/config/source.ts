import * as z from 'zod';

export const FORMATS = ['jsonl', 'json', 'yaml', 'csv', 'tsv', 'parquet', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_REPEATS = 1000;

/** A column of one of these names needs no `fields`, and is read for nothing else. */
export const MAIN_ROLES = [
  'item_id',
  'input',
  'expected_output',
  'prediction',
  'scope',
  'repeat',
  'metadata',
  'checks',
  'expected_status',
  'dataset_name',
  'predictor_name',
  'trace_id',
  'wall_time_s',
  'input_tokens',
  'output_tokens',
  'cost_usd',
] as const;
/** These stand beside the input, the expected output or the prediction, under the role's name. */
export const JOINING_ROLES = ['context', 'expected_tools', 'tool_calls'] as const;
const ROLES = [...MAIN_ROLES, ...JOINING_ROLES];
export type Role = (typeof ROLES)[number];

const column = z.string().min(1);
const mapping = z.union([column, z.record(z.string(), column)]).optional();
const fields = Object.fromEntries(ROLES.map((role) => [role, mapping])) as Record<Role, typeof mapping>;

export const Source = z.strictObject({
  path: z.string().min(1).describe('A path or glob, relative to the run file.'),
  scope: z.string().min(1).optional().describe('The scope of the rows that name none.'),
  format: z.enum(FORMATS).optional().describe('By default, the file extension decides.'),
  records: z
    .string()
    .min(1)
    .optional()
    .describe('The dotted path of the rows in a JSON or YAML document, or the name of a sheet.'),
  where: z
    .record(column, z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe('Column → value. Only the rows that have these values are read.'),
  fields: z.strictObject(fields).optional().describe('Role → a column, a dotted path, or an object built of them.'),
});
export type Source = z.output<typeof Source>;

/** A path, a source, or a list of either; always a list once parsed. */
export const Sources = z
  .union([z.string().min(1), Source, z.array(z.union([z.string().min(1), Source])).min(1)])
  .transform((sources): Source[] => [sources].flat().map((one) => (typeof one === 'string' ? { path: one } : one)));
