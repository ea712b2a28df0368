import picocolors from 'picocolors';
import type { Verdict } from '../../core/verdict.js';
import { excerpt, plainLine } from '../plain.js';
import type { Cell, Section, Table } from '../sections/section.js';
import { fitColumns, GAP, rowLines, wrap } from './layout.js';

export interface TerminalOptions {
  color: boolean;
  columns: number;
}

export interface Screen {
  colors: ReturnType<typeof picocolors.createColors>;
  columns: number;
}

export const TEXT_LENGTH = 200;
export const LABEL_WIDTH = 10;
export const MARKS = { passed: '✓', failed: '✗', error: '!' };
export const COLORS = { passed: 'green', failed: 'red', error: 'yellow' } as const satisfies Record<Verdict, string>;

export function screenFor({ color, columns }: TerminalOptions): Screen {
  return { colors: picocolors.createColors(color), columns: Math.max(40, columns) };
}

/** A blank line stands between blocks, and nowhere else. */
export function joinBlocks(blocks: readonly string[][]): string {
  const texts = blocks.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}

export function renderSections(sections: readonly Section[], options: TerminalOptions): string {
  return joinBlocks(sections.map((section) => showSection(section, screenFor(options))));
}

export function showSection(section: Section | null, screen: Screen): string[] {
  if (section === null) return [];
  return [
    screen.colors.bold(excerpt(section.title, TEXT_LENGTH)),
    ...section.tables.flatMap((table) => showTable(table, screen)),
    ...section.notes.flatMap((note) => paragraph(GAP, note, screen)),
  ];
}

export function showTable({ caption, columns, rows }: Table, screen: Screen): string[] {
  const { colors } = screen;
  const flatten = ({ text, aside }: Cell) => excerpt(aside ? `${text} [${aside}]` : text, TEXT_LENGTH);
  const head = columns.map((text) => flatten({ text }));
  const body = rows.map((cells) => cells.map(flatten));
  const widths = fitColumns([head, ...body], screen.columns - GAP.length * columns.length);
  return [
    caption === undefined ? '' : colors.bold(excerpt(caption, TEXT_LENGTH)),
    ...rowLines(head, widths).map((line) => colors.dim(GAP + line)),
    ...rows.flatMap((cells, row) => {
      const verdict = cells[0]?.verdict;
      const mark = verdict ? `${colors[COLORS[verdict]](MARKS[verdict])} ` : GAP;
      return rowLines(body[row] ?? [], widths).map((line, index) => (index === 0 ? mark : GAP) + line);
    }),
  ];
}

/** Text wrapped to the screen, hanging beside its label. */
export function paragraph(label: string, text: string, { colors, columns }: Screen): string[] {
  return wrap(excerpt(text, TEXT_LENGTH), columns - label.length).map(
    (line, index) => (index === 0 ? colors.dim(label) : ' '.repeat(label.length)) + plainLine(line),
  );
}
