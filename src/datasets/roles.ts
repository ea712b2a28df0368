import { MAIN_ROLES, type Role } from '../config/source.js';
import { foldName } from '../core/names.js';

export const TRACE_ROLES = ['wall_time_s', 'input_tokens', 'output_tokens', 'cost_usd'] as const;

/** What a row says of its prediction, and never of its item. */
export const PREDICTION_ROLES: readonly Role[] = ['prediction', 'predictor_name', 'trace_id', ...TRACE_ROLES];

const OTHER_NAMES: Partial<Record<Role, string[]>> = {
  item_id: ['id'],
  input: ['question', 'query', 'prompt'],
  expected_output: ['expected', 'ground_truth', 'reference', 'ideal', 'truth'],
  prediction: ['output', 'response', 'actual_output'],
  ...Object.fromEntries(TRACE_ROLES.map((role) => [role, [`trace.${role}`]])),
};

const ROLE_BY_NAME = new Map<string, Role | 'answer'>([
  ...MAIN_ROLES.flatMap((role) =>
    [role, ...(OTHER_NAMES[role] ?? [])].map((name): [string, Role] => [foldName(name), role]),
  ),
  ['answer', 'answer'],
]);

/** `answer` is an expected output in some files and a prediction in others. */
export function roleOf(column: string): Role | 'answer' | undefined {
  return ROLE_BY_NAME.get(foldName(column));
}

/** Columns that have no role, but that evaluators and rules look up by name. */
const KNOWN_COLUMNS = new Map(
  [
    'context',
    'retrieval_context',
    'status',
    'tool_calls',
    'tools_called',
    'expected_tools',
    'must_pass',
    'category',
    'error',
    'trace',
  ].map((name) => [foldName(name), name]),
);

/** `Tool Calls` is `tool_calls`. Any other column keeps its name. */
export function standardName(column: string): string {
  return KNOWN_COLUMNS.get(foldName(column)) ?? column;
}

/** What ragas and others call `retrieval_context`. */
export const isRetrieved = (column: string) => /^(retriev(ed|al)contexts?|contexts)$/.test(foldName(column));

export function isRecognised(column: string): boolean {
  return roleOf(column) !== undefined || KNOWN_COLUMNS.has(foldName(column));
}
