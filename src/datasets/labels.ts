import type { Source } from '../config/source.js';
import { isObject, type JsonObject, valueAt } from '../core/values.js';
import { isBlank } from './cells.js';
import { findCell } from './columns.js';
import type { Table } from './formats/table.js';
import { parseStructure } from './python-literal.js';

type Fields = NonNullable<Source['fields']>;

/** A table as if it had never had a column of labels. */
export interface Unlabelled {
  table: Table;
  fields: Fields;
  /** By the rows of `table`. A blank cell is no label. */
  labels: Map<JsonObject, unknown>;
}

/** Copies what it changes, since rows of a YAML file can share an object. */
function without(cell: unknown, path: string): unknown {
  const container = parseStructure(cell);
  if (valueAt(container, path) === undefined) return cell;
  const entries = Object.entries(container as object).flatMap(([key, value]) => {
    if (key === path) return [];
    return [[key, path.startsWith(`${key}.`) ? without(value, path.slice(key.length + 1)) : value] as const];
  });
  return Array.isArray(container) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function withoutMappings(fields: Fields, isLabel: (path: string) => boolean): Fields {
  const kept = Object.entries(fields).flatMap(([role, mapping]) => {
    if (!isObject(mapping)) return mapping === undefined || isLabel(mapping) ? [] : [[role, mapping]];
    return [[role, Object.fromEntries(Object.entries(mapping).filter(([, path]) => !isLabel(path)))]];
  });
  return Object.fromEntries(kept);
}

/**
 * Takes out the labels before any column has a role, so that no name or mapping can bring them to an evaluator.
 * `name` is a column, a dotted path, or a key of the metadata.
 */
export function takeLabels(table: Table, fields: Fields, name: string): Unlabelled {
  const columns = [...new Set(table.rows.flatMap(Object.keys))];
  const { metadata = 'metadata' } = fields;
  const inMetadata = typeof metadata === 'string' ? `${metadata}.${name}` : new Map(Object.entries(metadata)).get(name);
  // Rows of one JSON file may spell the column in several ways.
  const cells = columns.flatMap((column) =>
    [name, inMetadata].flatMap((path) => (path && findCell([column], path)) || []),
  );
  const labels = new Map<JsonObject, unknown>();
  const rows = table.rows.map((row) => {
    const rest = cells.reduce((left, { path }) => without(left, path) as JsonObject, { ...row });
    const label = cells.map(({ read }) => read(row)).find((value) => !isBlank(value));
    if (label !== undefined) labels.set(rest, label);
    return rest;
  });
  const isLabel = (path: string) => cells.some((cell) => cell.path === findCell(columns, path)?.path);
  return { table: { ...table, rows }, fields: withoutMappings(fields, isLabel), labels };
}
