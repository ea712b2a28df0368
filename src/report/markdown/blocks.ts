import type { Verdict } from '../../core/verdict.js';
import type { ReportLinks } from '../links.js';
import { markup } from '../markup.js';
import { excerpt } from '../plain.js';
import { type CaseList, caseTexts } from '../sections/cases.js';
import type { Cell, Section, Table } from '../sections/section.js';
import { code, htmlProse, link, prose } from './escape.js';

export const ICONS: Record<Verdict, string> = { passed: '✅', failed: '❌', error: '⚠️' };

const NAME_LENGTH = 80;
const CELL_LENGTH = 200;

export function joinBlocks(blocks: readonly (string | null)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function fold(title: string, open: boolean, blocks: string[]): string {
  const heading = markup`<summary><b>${htmlProse(excerpt(title, CELL_LENGTH))}</b></summary>`;
  return joinBlocks([`<details${open ? ' open' : ''}>\n${heading.markup}`, ...blocks, '</details>']);
}

export function foldedSection(section: Section): string {
  return fold(section.title, section.urgent ?? false, sectionBlocks(section));
}

export function sectionBlocks({ tables, notes }: Section): string[] {
  return [...tables.map(showTable), ...notes.map((note) => prose(excerpt(note, CELL_LENGTH)))];
}

function showTable({ caption, columns, rows }: Table): string {
  const head = columns.map((text) => showCell({ text }));
  const body = rows.map((cells) => cells.map(showCell));
  const heading = caption === undefined ? null : `#### ${prose(excerpt(caption, NAME_LENGTH))}`;
  return joinBlocks([heading, pipeTable(head, body)]);
}

function showCell({ text, aside, verdict }: Cell): string {
  return (verdict ? `${ICONS[verdict]} ` : '') + prose(excerpt(text, CELL_LENGTH) + (aside ? ` · ${aside}` : ''));
}

/** A table splits its cells before it reads code spans, so even a pipe inside one needs its backslash. */
function pipeTable(head: string[], body: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => ':--'), ...body].map(line).join('\n');
}

/** Texts are stacked in one wide cell: side by side, each would be a few words wide. */
export function foldedCases(list: CaseList, open: boolean, textLength: number, links: ReportLinks): string {
  const rows = list.entries.map(({ view, name, tags, why: problems }) => {
    const label = link(code(excerpt(name, NAME_LENGTH)), links.line?.(view.file, view.line));
    const texts = caseTexts(view, textLength).map(([label, text]) => {
      return `**${label}:** ${(label === 'Input' ? prose : code)(text)}`;
    });
    const why = problems.map((text, index) => (index ? '' : '**Why:** ') + prose(excerpt(text, textLength)));
    return [[label, ...tags.map((tag) => `_${tag}_`)].join('<br>'), [...texts, ...why].join('<br>')];
  });
  return fold(list.title, open, [rows.length > 0 ? pipeTable(['Item', 'What happened'], rows) : '', ...list.notes]);
}
