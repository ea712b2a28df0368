import type { Role } from '../config/source.js';
import { suggestName } from '../core/names.js';
import { type Problems, RowFault } from '../core/problems.js';
import type { JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { memoryWatch } from '../files/memory.js';
import { isRead, pathsOf, type RowKind, readingOf } from './assign.js';
import { cellAt, findCell, quoted } from './columns.js';
import type { Table } from './formats/table.js';
import { type FileReading, type Layout, layoutOf } from './layout.js';

/** A table whose columns have their roles. */
export interface Sheet extends Table {
  reading: FileReading;
  /** Of all rows together. */
  columns: string[];
  /** Each distinct layout. */
  layouts: Layout[];
  /** Visits each row. A RowFault becomes a problem at the row's line. */
  forEachRow(problems: Problems, visit: (row: JsonObject, layout: Layout, line: number) => void): void;
}

/** Rows that follow one another and have the same columns. */
interface Run {
  columns: string[];
  start: number;
  end: number;
}

/** Roles are worked out once for each distinct set of columns, which in most files is once. */
export function sheetOf(table: Table, settings: Omit<FileReading, 'answer'>): Sheet {
  const { file, rows, lines } = table;
  const runs = runsOf(rows);
  const columns = [...new Set(runs.flatMap((run) => run.columns))];
  const placed = <Result>(line: number | undefined, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw error instanceof RowFault ? new InputError({ file, line, message: error.message }) : error;
    }
  };
  refuseUnknownFields(table, columns, settings.kind, settings.fields);
  const reading = { ...settings, ...placed(undefined, () => readingOf(columns, settings.kind, settings.fields)) };
  const layouts = new Map<string, Layout>();
  const laidOut = runs.map(({ columns, start, end }) => {
    const key = JSON.stringify(columns);
    const line = runs.length > 1 ? lines[start] : undefined;
    const layout = layouts.get(key) ?? placed(line, () => layoutOf(columns, reading));
    layouts.set(key, layout);
    return { layout, start, end };
  });

  function forEachRow(problems: Problems, visit: (row: JsonObject, layout: Layout, line: number) => void): void {
    const watchMemory = memoryWatch(file, 10_000);
    for (const { layout, start, end } of laidOut) {
      for (let index = start; index < end; index++) {
        watchMemory();
        const line = lines[index] as number;
        try {
          visit(rows[index] as JsonObject, layout, line);
        } catch (error) {
          if (!(error instanceof RowFault)) throw error;
          problems.add({ file, line, message: error.message });
        }
      }
    }
  }

  return { ...table, reading, columns, layouts: [...layouts.values()], forEachRow };
}

function runsOf(rows: readonly JsonObject[]): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  rows.forEach((row, index) => {
    if (run === undefined || !hasColumns(row, run.columns)) {
      run = { columns: Object.keys(row), start: index, end: index };
      runs.push(run);
    }
    run.end++;
  });
  return runs;
}

function hasColumns(row: JsonObject, columns: readonly string[]): boolean {
  let count = 0;
  for (const column in row) if (column !== columns[count++]) return false;
  return count === columns.length;
}

/** A path that some rows lack is an absent value. One that all rows lack is a mistake in the run file. */
function refuseUnknownFields({ file, rows }: Table, columns: string[], kind: RowKind, fields: FileReading['fields']) {
  const problems = Object.entries(fields).flatMap(([role, mapping]) =>
    pathsOf(isRead(role as Role, kind) ? mapping : undefined).flatMap((path) => {
      if (rows.some((row) => cellAt(row, path) !== undefined)) return [];
      const column = findCell(columns, path)?.column;
      const remedy = column ? `check the path inside ${quoted(column)}` : suggestName(path, columns.slice(0, 50));
      return [{ file, message: `no row has ${quoted(path)}, which "fields" names for ${role}; ${remedy}` }];
    }),
  );
  if (problems.length > 0) throw new InputError(problems);
}
