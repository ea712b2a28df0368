import { counted } from '../../core/format.js';
import { Problems } from '../../core/problems.js';
import type { JsonObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { quoted } from '../columns.js';
import { roleOf } from '../roles.js';
import { setCell, type Table } from './table.js';

/** A row of a CSV file or a sheet. */
export interface GridRow {
  cells: string[];
  line: number;
}

/** How far down a header is looked for under a title. */
export const TITLE_ROWS = 20;

const REPEATED_HEADER = 'this row repeats the header, as in files that were joined; delete it';
const HEADER_FIRST = 'the header must be the first row, so delete any title above it';

export const isFilled = (cell: string | undefined) => cell !== undefined && cell.trim() !== '';

/** The first row names the columns. No row is blank. */
export function tableOfGrid([header, ...records]: GridRow[], file: string): Table {
  if (header === undefined) return { file, rows: [], lines: [], textOnly: true };
  const names = columnNames(header, records, file);
  checkRowWidths(names, records, file);
  checkNoTotals(records.at(-1), file);
  const rows = records.map(({ cells, line }) => {
    if (names.length > 1 && names.every((name, index) => name === (cells[index] ?? '').trim())) {
      throw new InputError({ file, line, message: REPEATED_HEADER });
    }
    const row: JsonObject = {};
    names.forEach((name, index) => {
      if (name !== '' && index < cells.length) setCell(row, name, cells[index]);
    });
    return row;
  });
  return { file, rows, lines: records.map(({ line }) => line), textOnly: true };
}

/** A first row that names no role, above one that looks like a header, is a title. */
export function checkNoTitle(top: string[][], file: string): void {
  const rows = top.map((cells) => cells.filter(isFilled));
  const first = rows.findIndex((cells) => cells.length > 0);
  const title = rows[first] ?? [];
  const namesRoles = (cells: string[]) => new Set(cells.filter(roleOf)).size > 1;
  const header = rows.findIndex((cells) => namesRoles(cells) && (cells.length > title.length || cells.every(roleOf)));
  if (header === -1 || title.some(roleOf)) return;
  const message = `the header seems to be on line ${header + 1}; ${HEADER_FIRST}`;
  throw new InputError({ file, line: first + 1, message });
}

/** A column without a name stays '': it is empty, or holds the row numbers that pandas and R write first. */
function columnNames({ cells, line }: GridRow, records: GridRow[], file: string): string[] {
  const names = cells.map((cell) => cell.trim().normalize('NFC'));
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    const invalid = (message: string) => new InputError({ file, line, message });
    if (seen.has(name)) throw invalid(`the header has the column ${quoted(name)} twice; rename or delete one`);
    if (name !== '') seen.add(name);
    else if (records.some(({ cells }) => isFilled(cells[index]) && (index > 0 || !/^\d+$/.test(cells[0] ?? '')))) {
      throw invalid(`column ${index + 1} has values but no name; name it (${HEADER_FIRST})`);
    }
  }
  return names;
}

/** A row may stop short of columns that are empty throughout, since no cell can then be in the wrong one. */
function checkRowWidths(names: string[], records: GridRow[], file: string): void {
  const widthOf = ({ cells }: GridRow) => cells.findLastIndex(isFilled) + 1;
  const inUse = records.reduce((most, record) => Math.max(most, Math.min(widthOf(record), names.length)), 0);
  const problems = new Problems();
  for (const [index, { cells, line }] of records.entries()) {
    const isLong = cells.length > names.length && widthOf({ cells, line }) > names.length;
    if (!isLong && cells.length >= inUse) continue;
    const remedy = isLong
      ? 'put a cell that holds the separator in quotes'
      : 'add the missing cells, or put a cell that holds a line break in quotes';
    const counts = `this row has ${counted(cells.length, 'cell')}, but the header has ${names.length}`;
    problems.add({ file, line, message: `${counts}; ${remedy}${isLong && index === 0 ? ` (${HEADER_FIRST})` : ''}` });
  }
  problems.throwIfAny();
}

function checkNoTotals(last: GridRow | undefined, file: string): void {
  const [label = '', ...figures] = last?.cells.filter(isFilled) ?? [];
  const isTotals = /^\s*(grand )?totals?:?\s*$/i.test(label) && figures.every((cell) => !/\p{L}/u.test(cell));
  if (isTotals && last?.cells.some((cell) => !isFilled(cell))) {
    throw new InputError({ file, line: last.line, message: 'the last row holds totals, not a record; delete it' });
  }
}
