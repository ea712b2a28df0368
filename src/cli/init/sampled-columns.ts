import { foldName } from '../../core/names.js';
import { asText, isEmpty, isObject, type JsonObject } from '../../core/values.js';
import { findCell } from '../../datasets/columns.js';
import { parseStructure } from '../../datasets/python-literal.js';

const SAMPLE_SIZE = 2000;
const SHORT_LENGTH = 40;

/** A column or a path inside one, with what some rows hold there. */
export interface Column {
  path: string;
  /** The path's last part, folded as column-names.ts expects it. */
  name: string;
  /** Without the empty ones. */
  values: unknown[];
}

export interface Sample {
  /** The top-level columns, of all rows. */
  columns: Column[];
  at(path: string, name?: string): Column;
  /** The keys of a column that holds objects. */
  inside(column: Column): Column[];
  /** Whether every row, sampled or not, has a value of its own. */
  isUnique(column: Column): boolean;
}

const keysOf = (objects: readonly JsonObject[]) => [...new Set(objects.flatMap((object) => Object.keys(object)))];

/** Rows from all over the file, since it may be sorted by its labels. */
export function sampleOf(all: readonly JsonObject[]): Sample {
  const step = Math.ceil(all.length / SAMPLE_SIZE);
  const rows = all.filter((_, index) => index % step === 0);
  const names = keysOf(all);

  function at(path: string, name = path.slice(path.lastIndexOf('.') + 1)): Column {
    const cell = findCell(names, path);
    const values = rows.map((row) => parseStructure(cell?.read(row)));
    return {
      path: cell?.path ?? path,
      name: foldName(name).replaceAll('.', ''),
      values: values.filter((value) => Array.isArray(value) || !isEmpty(value)),
    };
  }

  function isUnique({ path }: Column): boolean {
    const cell = findCell(names, path);
    const values = all.map((row) => cell?.read(row)).filter((value) => !isEmpty(value));
    return new Set(values.map(asText)).size === all.length;
  }

  return {
    isUnique,
    columns: names.map((name) => at(name, name)),
    at,
    inside: ({ path, values }) =>
      values.every(isObject) ? keysOf(values).map((key) => at(`${path}.${key}`, key)) : [],
  };
}

export function medianLength(values: unknown[]): number {
  return values.map((value) => asText(value).length).sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Labels, names and terms are short. Prose is not. */
export const areShort = (values: unknown[]) => medianLength(values) <= SHORT_LENGTH;
