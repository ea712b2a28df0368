import { addressOf, type Filter } from '../items/filter.js';
import { type Content, markup } from '../markup.js';
import type { Cell, Section, Table } from '../sections/section.js';

/** A table with more columns than this becomes a list of cards on a narrow screen. */
const FEW_COLUMNS = 3;

export const note = (content: Content) => markup`<p class="note">${content}</p>`;

export function linkTo(filter: Filter | false | undefined, content: Content): Content {
  return filter ? markup`<a href="${addressOf(filter)}">${content}</a>` : content;
}

export function showSection({ title, filter, tables, notes }: Section, more?: Content): Content {
  const shown = tables.map((table) => showTable(table, title));
  return markup`<section><h2>${linkTo(filter, title)}</h2>${shown}${notes.map(note)}${more}</section>`;
}

/** A long table scrolls in its own frame, which takes focus so that a keyboard can scroll it too. */
export function showTable({ caption, columns, rows }: Table, title: string): Content {
  const head = columns.map((label) => markup`<th scope="col">${label}</th>`);
  const cellsOf = (cells: Cell[]) =>
    cells.map((cell, at) => markup`<td data-label="${columns[at]}">${showCell(cell)}</td>`);
  const body = rows.map((cells) => markup`<tr>${cellsOf(cells)}</tr>`);
  const kind = columns.length > FEW_COLUMNS ? 'table wide' : 'table';
  return markup`${caption !== undefined && markup`<h3>${caption}</h3>`}
    <div class="${kind}" role="region" aria-label="${caption ?? title}" tabindex="0">
      <table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>
    </div>`;
}

export function showCell({ text, filter, aside, asideFilter, verdict }: Cell): Content {
  const label = verdict && markup` role="img" aria-label="${verdict}"`;
  const mark = verdict !== undefined && markup`<span class="mark ${verdict}"${label}></span>`;
  return [mark, linkTo(filter, text), aside && markup` <small>${linkTo(asideFilter, aside)}</small>`];
}
