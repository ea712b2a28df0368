import type { JsonObject } from '../../core/values.js';
import { InputError } from '../../errors.js';

/** The records of one file, whatever its format. */
export interface Table {
  file: string;
  rows: JsonObject[];
  /** The line on which each row starts, or its number where the format has no lines. */
  lines: number[];
  /** Every cell is text, as in CSV, so that only a blank one can say "absent". */
  textOnly: boolean;
}

/** The file holds several tables. Each of `choices` is a value for the source's `records`. */
export class SeveralTablesError extends InputError {
  constructor(
    file: string,
    cause: string,
    readonly choices: string[],
  ) {
    super({ file, message: `${cause}; name one, as in "records: ${choices[0]}"` });
  }
}

export const NOT_A_RECORD = 'this record is not an object; give each record named fields, as in {"input": "…"}';

/** Assigning to `__proto__` would replace the object's prototype instead of adding a cell. */
export function setCell(row: JsonObject, column: string, value: unknown): void {
  if (column !== '__proto__') row[column] = value;
  else Object.defineProperty(row, column, { value, enumerable: true, writable: true, configurable: true });
}
