// fastest-levenshtein counts UTF-16 units, and takes nearly twice as long on a paragraph.

const BITS = 32;
/** For each code point, its positions in the current block. All zero between blocks. */
let positions: Int32Array | undefined;

/** Myers's bit-vector algorithm (1999): 32 rows of the usual table at a time, held as steps of +1, 0 or −1. */
function distanceOf(rows: Int32Array, columns: Int32Array, steps: Int32Array): number {
  positions ??= new Int32Array(0x110000);
  const table = positions;
  // The step along the block's lowest row in each column: bit 0 for up, bit 1 for down.
  steps.fill(1);
  let distance = columns.length;
  for (let start = 0; start < rows.length; start += BITS) {
    const height = Math.min(BITS, rows.length - start);
    for (let bit = 0; bit < height; bit++) (table[rows[start + bit] as number] as number) |= 1 << bit;
    let up = -1;
    let down = 0;
    for (let column = 0; column < columns.length; column++) {
      const step = steps[column] as number;
      const equal = (table[columns[column] as number] as number) | (step >> 1);
      const diagonal = ((((equal & up) + up) | 0) ^ up) | equal | down;
      const rise = down | ~(diagonal | up);
      const fall = up & diagonal;
      steps[column] = (rise >>> 31) | ((fall >>> 31) << 1);
      const risen = (rise << 1) | (step & 1);
      up = (fall << 1) | (step >> 1) | ~(diagonal | risen);
      down = risen & diagonal;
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
  const shorter = Math.min(middle, end - middle);
  let head = 0;
  while (head < shorter && scratch[head] === scratch[middle + head]) head++;
  let tail = 0;
  while (head + tail < shorter && scratch[middle - 1 - tail] === scratch[end - 1 - tail]) tail++;
  const rows = scratch.subarray(head, middle - tail);
  const columns = scratch.subarray(middle + head, end - tail);
  return { edits: distanceOf(rows, columns, scratch.subarray(end, end + columns.length)), length: end - shorter };
}
