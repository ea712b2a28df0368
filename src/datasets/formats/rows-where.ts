import type { Source } from '../../config/source.js';
import { asText } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { cellAt, quoted } from '../columns.js';
import type { Table } from './table.js';

/** Values are compared as text, so that a CSV file gives the same rows. At least one row is left. */
export function rowsWhere(table: Table, where: NonNullable<Source['where']>): Table {
  const wanted = Object.entries(where);
  const kept = table.rows.map((row) =>
    wanted.every(([path, value]) => asText(cellAt(row, path)).trim() === String(value)),
  );
  if (!kept.includes(true)) {
    const values = wanted.map(([path, value]) => `${quoted(String(value))} in ${quoted(path)}`).join(' and ');
    throw new InputError({ file: table.file, message: `no row has ${values}; check "where" in the source` });
  }
  const isKept = (_: unknown, index: number) => kept[index];
  return { ...table, rows: table.rows.filter(isKept), lines: table.lines.filter(isKept) };
}
