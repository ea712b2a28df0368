export type Statistic = 'mean' | 'min' | 'max' | 'median' | 'p90' | 'stdev';

/** Interpolates between the closest ranks. */
function quantile(sorted: Float64Array, share: number): number {
  const rank = (sorted.length - 1) * share;
  const below = sorted[Math.floor(rank)] as number;
  const above = sorted[Math.ceil(rank)] as number;
  return below === above ? below : below + (above - below) * (rank % 1);
}

export function momentsOf(values: Float64Array): { mean: number | null; stdev: number | null } {
  const [origin] = values;
  if (origin === undefined) return { mean: null, stdev: null };
  let sum = 0;
  let varies = false;
  for (let at = 0; at < values.length; at++) {
    sum += values[at] as number;
    varies ||= values[at] !== origin;
  }
  const mean = varies ? sum / values.length : origin;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += ((values[at] as number) - mean) ** 2;
  return { mean, stdev: values.length < 2 ? null : Math.sqrt(squares / (values.length - 1)) };
}

/** Each statistic is null without values, and `stdev` without two. */
export function describe(values: readonly number[]): Record<Statistic, number | null> {
  // Summing in sorted order gives the same bits however the values were ordered.
  const sorted = new Float64Array(values).sort();
  const at = (share: number) => (sorted.length > 0 ? quantile(sorted, share) : null);
  return { ...momentsOf(sorted), min: at(0), max: at(1), median: at(0.5), p90: at(0.9) };
}
