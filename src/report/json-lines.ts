import { type Mask, maskAll } from './masking.js';

/** Text of this length is still short-lived, which costs the garbage collector next to nothing. */
const PIECE_LENGTH = 60_000;

export const lineOf = (row: unknown): string => `${JSON.stringify(row)}\n`;

function masked(text: string, mask: Mask): string {
  if (mask(text) === text) return text;
  return text.replace(/[^\n]+\n/g, (line) => lineOf(maskAll(JSON.parse(line), mask)));
}

/** The lines are made as they are written, so that they are never all in memory. */
export function* jsonLines<T>(sources: readonly T[], linesOf: (source: T) => string, mask: Mask): Generator<string> {
  let piece = '';
  for (const source of sources) {
    piece += linesOf(source);
    if (piece.length < PIECE_LENGTH) continue;
    yield masked(piece, mask);
    piece = '';
  }
  yield masked(piece, mask);
}
