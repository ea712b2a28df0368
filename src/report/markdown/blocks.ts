import type { Verdict } from '../../core/verdict.js';
import type { ReportLinks } from '../links.js';
import { element } from '../markup.js';
import { excerpt } from '../plain.js';
import type { CaseEntry, CaseList } from '../sections/cases.js';
import { type Cell, cellParts, type Section, type Table } from '../sections/section.js';
import { code, htmlProse, link, prose } from './escape.js';

export const ICONS: Record<Verdict, string> = { passed: '✅', failed: '❌', error: '⚠️' };

const NAME_LENGTH = 80;
const CELL_LENGTH = 200;

export function joinBlocks(blocks: readonly (string | null)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function fold(title: string, open: boolean, blocks: string[]): string {
  const heading = element('summary', {}, element('b', {}, htmlProse(excerpt(title, CELL_LENGTH))));
  return joinBlocks([`<details${open ? ' open' : ''}>\n${heading.markup}`, ...blocks, '</details>']);
}

export function foldedSection(section: Section): string {
  return fold(section.title, section.urgent, sectionBlocks(section));
}

export function sectionBlocks({ tables, notes }: Section): string[] {
  return [...tables.map(showTable), ...notes.map((note) => prose(excerpt(note, CELL_LENGTH)))];
}

function showTable({ caption, columns, rows }: Table): string {
  const body = rows.map(({ verdict, cells }) =>
    cells.map((cell, column) => (verdict && column === 0 ? `${ICONS[verdict]} ` : '') + showCell(cell)),
  );
  const heading = caption === undefined ? null : `#### ${prose(excerpt(caption, NAME_LENGTH))}`;
  return joinBlocks([heading, grid(columns.map(showCell), body)]);
}

function showCell(cell: Cell): string {
  const { text, aside } = cellParts(cell);
  return prose(excerpt(text, CELL_LENGTH) + (aside === '' ? '' : ` · ${aside}`));
}

/** A table splits its cells before it reads code spans, so even a pipe inside one needs its backslash. */
function grid(head: string[], body: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => ':--'), ...body].map(line).join('\n');
}

/** Texts are stacked in one wide cell: side by side, each would be a few words wide. */
export function foldedCases(list: CaseList, open: boolean, textLength: number, links: ReportLinks): string {
  const name = ({ view, name, tags }: CaseEntry) => {
    const label = link(code(excerpt(name, NAME_LENGTH)), links.line?.(view.file, view.line));
    return [label, ...tags.map((tag) => `_${tag}_`)].join('<br>');
  };
  const story = ({ texts, problems }: CaseEntry) =>
    [
      ...texts.map(([label, text]) => `**${label}:** ${(label === 'Input' ? prose : code)(excerpt(text, textLength))}`),
      ...problems.map((problem, index) => (index === 0 ? '**Why:** ' : '') + prose(excerpt(problem, textLength))),
    ].join('<br>');
  const rows = list.entries.map((entry) => [name(entry), story(entry)]);
  return fold(list.title, open, [rows.length > 0 ? grid(['Item', 'What happened'], rows) : '', ...list.notes]);
}
