const BITS = 32;

/**
 * The positions in `reference` of a longest common subsequence, last first; where there are several, the one that
 * rouge-score picks. This is the usual table at one bit a cell (Crochemore et al., 2001): a bit is clear where its
 * token of the reference lengthens the subsequence.
 */
export function commonSubsequence(reference: readonly string[], output: readonly string[]): number[] {
  const width = output.length;
  const table = new Int32Array(Math.ceil(reference.length / BITS) * width);
  const carries = new Uint8Array(width);
  for (let start = 0, cell = 0; start < reference.length; start += BITS) {
    const masks = new Map<string, number>();
    reference.slice(start, start + BITS).forEach((token, bit) => {
      masks.set(token, (masks.get(token) ?? 0) | (1 << bit));
    });
    let bits = -1;
    output.forEach((token, column) => {
      const matches = masks.get(token) ?? 0;
      const sum = (bits >>> 0) + ((bits & matches) >>> 0) + (carries[column] ?? 0);
      carries[column] = sum > 0xffffffff ? 1 : 0;
      bits = sum | (bits & ~matches);
      table[cell++] = bits;
    });
  }

  const positions: number[] = [];
  for (let row = reference.length - 1, column = width - 1; row >= 0 && column >= 0; ) {
    if (reference[row] === output[column]) {
      positions.push(row--);
      column--;
    } else if ((table[Math.floor(row / BITS) * width + column] ?? 0) & (1 << (row % BITS))) row--;
    else column--;
  }
  return positions;
}
