import type { JsonObject } from '../../core/values.js';

/** The records of one file, whatever its format. */
export interface Table {
  file: string;
  rows: JsonObject[];
  /** The line on which each row starts. */
  lines: number[];
  /** Every cell is text, as in CSV, so that only a blank one can say "absent". */
  textOnly: boolean;
}

export const NOT_A_RECORD = 'this record is not an object; give each record named fields, as in {"input": "…"}';

/** Assigning to `__proto__` would replace the object's prototype instead of adding a cell. */
export function setCell(row: JsonObject, column: string, value: unknown): void {
  if (column !== '__proto__') row[column] = value;
  else Object.defineProperty(row, column, { value, enumerable: true, writable: true, configurable: true });
}
