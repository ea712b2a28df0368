import { eastAsianWidth } from 'get-east-asian-width';
import { plainLine } from '../plain.js';

export const GAP = '  ';
/** ASCII and the reports' own symbols. */
const NARROW = /^[ -~·×–…−≤≥↵▁-█]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const NARROWEST_COLUMN = 8;

/** The columns that a plain line takes. Segmenting graphemes would be exact, but Intl.Segmenter is slow to load. */
function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += ZERO_WIDTH.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
  return width;
}

/** Breaks a line at spaces, and inside a word only when that word alone is too wide. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines = [];
  let line = '';
  for (const word of text.split(' ')) {
    const pieces = widthOf(word) > width ? [...word] : [word];
    for (const [index, piece] of pieces.entries()) {
      const longer = line === '' || index > 0 ? line + piece : `${line} ${piece}`;
      const fits = line === '' || widthOf(longer) <= width;
      if (!fits) lines.push(line);
      line = fits ? longer : piece;
    }
  }
  return [...lines, line];
}

/** The width of each column. The widest are narrowed until all fit in `room`, or reach the minimum. */
export function fitColumns(rows: string[][], room: number): number[] {
  const natural = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  const total = (cap: number) => natural.reduce((sum, width) => sum + Math.min(width, cap), 0);
  let cap = Math.max(...natural);
  while (cap > NARROWEST_COLUMN && total(cap) > room) cap--;
  return natural.map((width) => Math.min(width, cap));
}

/** One row of a table. Wrapping can bring any word to the start of a line, so each line is made plain again. */
export function rowLines(cells: string[], widths: number[]): string[] {
  const wrapped = widths.map((width, column) => ({ width, lines: wrap(cells[column] ?? '', width) }));
  const pad = (text = '', width = 0) => text + ' '.repeat(Math.max(0, width - widthOf(text)));
  return Array.from({ length: Math.max(...wrapped.map(({ lines }) => lines.length)) }, (_, index) =>
    plainLine(wrapped.map(({ width, lines }) => pad(lines[index], width)).join(GAP)).trimEnd(),
  );
}
