// fastest-levenshtein counts UTF-16 units, and takes nearly twice as long on a paragraph.

import { commonEnds } from './common-ends.js';

const BITS = 32;
/** For each code point, its positions in the current block. All zero between blocks. */
let positions: Int32Array | undefined;

/** Myers's bit-vector algorithm (1999): 32 rows of the usual table at a time, held as steps of +1, 0 or −1. */
function distanceOf(rows: Int32Array, columns: Int32Array, steps: Int32Array): number {
  positions ??= new Int32Array(0x110000);
  const table = positions;
  // The step along the block's lowest row in each column: bit 0 unless it is up, bit 1 if it is down.
  steps.fill(0);
  let distance = columns.length;
  for (let start = 0; start < rows.length; start += BITS) {
    const height = Math.min(BITS, rows.length - start);
    for (let bit = 0; bit < height; bit++) (table[rows[start + bit] as number] as number) |= 1 << bit;
    let up = -1;
    let down = 0;
    for (let column = 0; column < columns.length; column++) {
      const step = steps[column] as number;
      const match = table[columns[column] as number] as number;
      const equal = match | (step >> 1);
      // Arranged so that few operations lie between one column's `up` and the next's, which sets the speed.
      const sum = ((equal & up) + up) | 0;
      const noRise = (sum | (up | equal)) & ~down;
      const fall = up & (~sum | equal);
      steps[column] = (noRise >>> 31) | ((fall >>> 31) << 1);
      const notRisen = (noRise << 1) | (step & 1);
      const free = match | down;
      up = (fall << 1) | (step >> 1) | (notRisen & ~free);
      down = ~notRisen & free;
    }
    for (let bit = 0; bit < height; bit++) {
      table[rows[start + bit] as number] = 0;
      distance += ((up >>> bit) & 1) - ((down >>> bit) & 1);
    }
  }
  return distance;
}

let scratch = new Int32Array(1024);

function writeCodePoints(text: string, start: number): number {
  let end = start;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    scratch[end++] = point;
    if (point > 0xffff) at++;
  }
  return end;
}

/** The Levenshtein distance and the longer text's length, both in code points. */
export function editDistance(a: string, b: string): { edits: number; length: number } {
  if (scratch.length < a.length + 2 * b.length) scratch = new Int32Array(a.length + 2 * b.length);
  const middle = writeCodePoints(a, 0);
  const end = writeCodePoints(b, middle);
  const { head, tail } = commonEnds(scratch.subarray(0, middle), scratch.subarray(middle, end));
  const rows = scratch.subarray(head, middle - tail);
  const columns = scratch.subarray(middle + head, end - tail);
  const edits = distanceOf(rows, columns, scratch.subarray(end, end + columns.length));
  return { edits, length: Math.max(middle, end - middle) };
}
