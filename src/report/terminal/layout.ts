import { eastAsianWidth } from 'get-east-asian-width';

/** ASCII and the reports' own symbols. */
const NARROW = /^[ -~·×–…−≤≥↵]*$/;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const NARROWEST_COLUMN = 8;

/** The columns that a plain line takes. Segmenting graphemes would be exact, but slower to load than a run is. */
export function widthOf(text: string): number {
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

/** Narrows the widest columns until all of them fit in `room`, or can give no more. */
export function fitColumns(natural: readonly number[], room: number): number[] {
  const total = (cap: number) => natural.reduce((sum, width) => sum + Math.min(width, cap), 0);
  let cap = Math.max(...natural);
  while (cap > NARROWEST_COLUMN && total(cap) > room) cap--;
  return natural.map((width) => Math.min(width, cap));
}
