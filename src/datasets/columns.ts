import { foldName } from '../core/names.js';
import { clip, type JsonObject, valueAt } from '../core/values.js';
import { setCell } from './formats/table.js';
import { parsePythonLiteral } from './python-literal.js';

/** A place in a row: a column, or a dotted path that starts in one. */
export interface Cell {
  column: string;
  /** The whole path, with the column as the file spells it. */
  path: string;
  read(row: JsonObject): unknown;
}

/** A cell, and the key that its value takes in an object. */
export interface Field extends Cell {
  key: string;
}

export const wholeColumn = (column: string): Cell => ({ column, path: column, read: (row) => row[column] });

/** The column's name may be spelt in another case or with other spaces. A name that itself holds dots wins. */
export function findCell(columns: readonly string[], path: string): Cell | undefined {
  const named = (name: string) =>
    columns.includes(name) ? name : columns.find((column) => foldName(column) === foldName(name));
  const whole = named(path);
  if (whole !== undefined) return wholeColumn(whole);
  for (const { index } of path.matchAll(/\./g)) {
    const column = named(path.slice(0, index));
    const rest = path.slice(index + 1);
    if (column === undefined) continue;
    const read = (row: JsonObject) => valueAt(parsePythonLiteral(row[column]) ?? row[column], rest);
    return { column, path: `${column}.${rest}`, read };
  }
  return undefined;
}

export const cellAt = (row: JsonObject, path: string) => findCell(Object.keys(row), path)?.read(row);

/** Whether two paths are the same, or one lies inside the other. */
export const overlap = (a: string, b: string) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** Adds the fields that the row has to an object. Undefined when there is neither. */
export function gather(fields: readonly Field[], row: JsonObject, into?: JsonObject): JsonObject | undefined {
  let object = into;
  for (const { key, read } of fields) {
    const value = read(row);
    if (value === undefined) continue;
    object ??= {};
    setCell(object, key, value);
  }
  return object;
}

/** A column's name or an id, for a message. */
export const quoted = (name: string) => JSON.stringify(clip(name, 80));

export function listed(columns: readonly string[]): string {
  return columns.slice(0, 12).map(quoted).join(', ') + (columns.length > 12 ? ', …' : '');
}

/** The line to add to a source in the run file. */
export function fieldsLine(fields: Record<string, string>): string {
  const entries = Object.entries(fields).map(([role, name]) => `${role}: ${/^\w+$/.test(name) ? name : quoted(name)}`);
  return `fields: { ${entries.join(', ')} }`;
}
