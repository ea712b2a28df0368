import { counted } from '../../core/format.js';
import type { Verdict } from '../../core/verdict.js';
import type { Filter } from '../items/filter.js';

// The content of the reports, in no particular format. All text here is unescaped and untrusted.

export interface Cell {
  text: string;
  /** The items that the figure rests on, to which the page links it. */
  filter?: Filter | false | undefined;
  /** Shown beside the text, less prominently. */
  aside?: string | false;
  asideFilter?: Filter | undefined;
  /** Shown as a mark before a row's first cell. */
  verdict?: Verdict | null;
}

/** A row's cells, by column heading. */
export type Row = Record<string, Cell | string>;

export interface Table {
  caption?: string;
  columns: string[];
  rows: Cell[][];
}

export interface Section {
  title: string;
  filter?: Filter;
  /** Whether it affects the verdict, and so must not be collapsed. */
  urgent?: boolean;
  tables: Table[];
  /** Sentences that follow the tables. */
  notes: string[];
}

export function tableOf(rows: Row[]): Table {
  const cellsOf = (row: Row) => Object.values(row).map((cell) => (typeof cell === 'string' ? { text: cell } : cell));
  return { columns: Object.keys(rows[0] ?? {}), rows: rows.map(cellsOf) };
}

/** A section with a row for each of the first `limit` entries, and a note that counts the rest. */
export function listSection<T>(title: string, noun: string, entries: T[], limit: number, toRow: (entry: T) => Row) {
  return { title, tables: [tableOf(entries.slice(0, limit).map(toRow))], notes: leftOut(entries.length, limit, noun) };
}

/** The note on what a list of `total` things leaves out when it stops at `limit`; none when it is complete. */
export function leftOut(total: number, limit: number, noun: string, file = 'summary.json'): string[] {
  if (total <= limit) return [];
  return [`${counted(total - limit, limit > 0 ? `more ${noun}` : noun)} not shown; see ${file}.`];
}

const SEVERITY = ['failed', 'error', 'passed', null];

export function failuresFirst<Judged extends { verdict: Verdict | null }>(list: readonly Judged[]): Judged[] {
  return list.toSorted((a, b) => SEVERITY.indexOf(a.verdict) - SEVERITY.indexOf(b.verdict));
}
