import type { Item } from '../core/item.js';
import { RowFault } from '../core/problems.js';
import { isObject, type JsonObject } from '../core/values.js';
import { packValue, unpackExpected, unpackInput } from '../wire/values.js';
import { flagOf, isAbsent, isBlank, nameOf, structureOf } from './cells.js';
import { type Field, gather } from './columns.js';
import { setCell } from './formats/table.js';
import type { Layout } from './layout.js';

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
  { id, scope, source }: Pick<Item, 'id' | 'scope' | 'source'>,
): Item {
  const { roles, joins } = layout;
  const [input, inputFields] = unpackInput(roles.input?.read(row), filled(joins.input, row));
  const { expected, expectedFields, checks } = unpackExpected(
    expectedIn(row, layout, textOnly),
    instructionsIn(row, layout),
  );
  const metadata = metadataOf(row, layout, textOnly);
  const datasetName = nameOf(roles.dataset_name?.read(row), 'dataset_name');
  return {
    id,
    scope,
    input,
    inputFields,
    expected,
    expectedFields,
    checks,
    metadata,
    datasetName,
    source,
    contentHash: undefined,
  };
}

function filled(fields: readonly Field[], row: JsonObject): JsonObject | undefined {
  if (fields.length === 0) return undefined;
  const present = fields.filter(({ read }) => !isBlank(read(row)));
  return gather(present, row);
}

/** The columns that say how to test the item. */
function instructionsIn(row: JsonObject, { roles, joins }: Layout): JsonObject | undefined {
  const tools = filled(joins.expected_output, row);
  const checks = checksOf(roles.checks?.read(row));
  const expected_status = nameOf(roles.expected_status?.read(row), 'expected_status');
  if (!tools && !checks && expected_status === null) return undefined;
  return {
    ...(tools && { expected_tools: structureOf(tools.expected_tools) }),
    ...(checks && { checks }),
    ...(expected_status !== null && { expected_status }),
  };
}

function checksOf(cell: unknown): unknown[] | undefined {
  if (isBlank(cell)) return undefined;
  const checks = structureOf(cell);
  if (isObject(checks)) return [checks];
  if (Array.isArray(checks)) return checks.length > 0 ? checks : undefined;
  throw new RowFault('checks must be a list, in YAML or JSON, such as [{contains: "30 days"}]');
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
  return packValue(metadata, undefined);
}
