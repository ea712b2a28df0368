export type Statistic = 'mean' | 'min' | 'max' | 'median' | 'p90' | 'stdev';

/** Interpolates between the closest ranks. */
function quantile(sorted: Float64Array, share: number): number {
  const rank = (sorted.length - 1) * share;
  const below = sorted[Math.floor(rank)] as number;
  const above = sorted[Math.ceil(rank)] as number;
  return below === above ? below : below + (above - below) * (rank % 1);
}

/** Each statistic is null without values, and `stdev` without two. */
export function describe(values: readonly number[]): Record<Statistic, number | null> {
  const count = values.length;
  if (count === 0) return { mean: null, min: null, max: null, median: null, p90: null, stdev: null };
  // Summing in sorted order gives the same bits however the values were ordered.
  const sorted = new Float64Array(values).sort();
  const [min, max] = [quantile(sorted, 0), quantile(sorted, 1)];
  const mean = min === max ? min : sorted.reduce((sum, value) => sum + value, 0) / count;
  const squares = sorted.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const stdev = count < 2 ? null : Math.sqrt(squares / (count - 1));
  return { mean, min, max, median: quantile(sorted, 0.5), p90: quantile(sorted, 0.9), stdev };
}
