import { counted } from '../../core/format.js';
import type { Verdict } from '../../core/verdict.js';

// What the reports say, apart from how it is written down. All text here is plain, and none of it is trusted.

/** An `aside` is shown beside the text, less prominently. */
export type Cell = string | { text: string; aside: string };

export interface Row {
  verdict?: Verdict | null;
  cells: Cell[];
}

export interface Table {
  caption?: string;
  columns: string[];
  rows: Row[];
}

export interface Section {
  title: string;
  /** Whether it bears on the verdict, and so must not be folded away. */
  urgent: boolean;
  tables: Table[];
  /** Sentences that follow the tables. */
  notes: string[];
}

export function cellParts(cell: Cell): { text: string; aside: string } {
  return typeof cell === 'string' ? { text: cell, aside: '' } : cell;
}

/** The note on what a list of `total` things leaves out when it stops at `limit`; none when it is whole. */
export function leftOut(total: number, limit: number, noun: string, file = 'summary.json'): string[] {
  if (total <= limit) return [];
  return [`${counted(total - limit, limit > 0 ? `more ${noun}` : noun)} not shown; see ${file}.`];
}

const SEVERITY = ['failed', 'error', 'passed', null];

export function failuresFirst<Judged extends { verdict: Verdict | null }>(list: readonly Judged[]): Judged[] {
  return list.toSorted((a, b) => SEVERITY.indexOf(a.verdict) - SEVERITY.indexOf(b.verdict));
}
