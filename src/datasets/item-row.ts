import type { JsonObject } from '../core/values.js';
import { isObject, VALUE_KEY } from '../core/values.js';
import type { EvaluationItem } from '../wire/request.js';
import { flagOf, isAbsent, isBlank, nameOf, structureOf, wireOf } from './cells.js';
import { type Field, gather } from './columns.js';
import { setCell } from './formats/table.js';
import type { Layout } from './layout.js';
import { RowFault } from './problems.js';

const MUST_PASS = /^\s*must[\s_-]*pass\s*$/i;

/** The row's expected output, before anything joins it. */
export function expectedIn(row: JsonObject, { roles }: Layout, textOnly: boolean): unknown {
  const value = roles.expected_output?.read(row);
  return (textOnly ? isBlank(value) : isAbsent(value)) ? undefined : value;
}

export function itemOf(
  row: JsonObject,
  layout: Layout,
  textOnly: boolean,
  item_id: string,
  scope: string,
): EvaluationItem {
  const { roles, joins } = layout;
  const input = roles.input?.read(row);
  const context = filled(joins.input, row);
  return {
    item_id,
    scope,
    dataset_name: nameOf(roles.dataset_name?.read(row), 'dataset_name'),
    input: isAbsent(input) ? (context ?? {}) : wireOf(input, context),
    expected_output: expectationOf(row, layout, expectedIn(row, layout, textOnly)),
    metadata: metadataOf(row, layout, textOnly),
  };
}

function filled(fields: readonly Field[], row: JsonObject): JsonObject | undefined {
  return fields.length === 0
    ? undefined
    : gather(
        fields.filter(({ read }) => !isBlank(read(row))),
        row,
      );
}

function expectationOf(row: JsonObject, { roles, joins }: Layout, value: unknown): JsonObject | null {
  let joining = filled(joins.expected_output, row);
  if (joining) joining.expected_tools = structureOf(joining.expected_tools);
  const ownChecks = isObject(value) && VALUE_KEY in value ? value.checks : undefined;
  const checks = checksOf(roles.checks?.read(row) ?? ownChecks);
  if (checks) joining = { ...joining, checks };
  const expected_status = nameOf(roles.expected_status?.read(row), 'expected_status');
  if (expected_status !== null) joining = { ...joining, expected_status };
  if (value === undefined) return joining ?? null;
  // An expected object may have a field that only happens to be called "checks".
  const hidesChecks = isObject(value) && value.checks !== undefined && !Array.isArray(value.checks);
  return wireOf(value, hidesChecks ? { checks: [], ...joining } : joining);
}

function checksOf(cell: unknown): unknown[] | undefined {
  if (isBlank(cell)) return undefined;
  const checks = structureOf(cell);
  if (isObject(checks)) return [checks];
  if (Array.isArray(checks)) return checks.length > 0 ? checks : undefined;
  throw new RowFault('checks must be a list, in JSON such as [{"evaluator": "ExactMatch"}]');
}

function metadataOf(row: JsonObject, { roles, joins }: Layout, textOnly: boolean): JsonObject {
  const own = ownMetadata(roles.metadata?.read(row));
  if (joins.metadata.length === 0 && !hasMustPass(own)) return own;
  const metadata: JsonObject = {};
  const add = (key: string, value: unknown) => {
    if (MUST_PASS.test(key)) metadata.must_pass = flagOf(value, 'must_pass') || metadata.must_pass === true;
    else if (value !== undefined && !(isBlank(value) && Object.hasOwn(metadata, key))) setCell(metadata, key, value);
  };
  for (const key in own) add(key, own[key]);
  for (const { key, read } of joins.metadata) {
    const value = read(row);
    add(key, textOnly && typeof value === 'string' ? value.trim() : value);
  }
  return metadata;
}

function hasMustPass(metadata: JsonObject): boolean {
  for (const key in metadata) if (MUST_PASS.test(key)) return true;
  return false;
}

function ownMetadata(cell: unknown): JsonObject {
  if (isBlank(cell)) return {};
  const metadata = structureOf(cell);
  // Left as text, a `must_pass` in it would be lost.
  if (typeof metadata === 'string' && metadata.trimStart().startsWith('{')) {
    throw new RowFault('metadata is not valid JSON; write it like {"topic": "billing"}, with double quotes');
  }
  return wireOf(metadata, undefined);
}
