export const MIN_SCORE = 1;
export const MAX_SCORE = 5;

export const RAW_SCALES = ['binary', '0-1', '1-5'] as const;
export type RawScale = (typeof RAW_SCALES)[number];

export const DIRECTIONS = ['higher_is_better', 'lower_is_better'] as const;
export type MetricDirection = (typeof DIRECTIONS)[number];

/** Wider than the rounding error of any sum we take, and far below one item's share of a mean. */
export const TOLERANCE = 1e-9;

export function isOnScale(raw: number, scale: RawScale): boolean {
  if (scale === 'binary') return raw === 0 || raw === 1;
  return scale === '0-1' ? raw >= 0 && raw <= 1 : raw >= MIN_SCORE && raw <= MAX_SCORE;
}

/** Maps a native score onto the 1-to-5 scale. Throws a RangeError for one that is not on its own scale. */
export function normalizeScore(raw: number, scale: RawScale): number {
  if (!isOnScale(raw, scale)) throw new RangeError(`${raw} is not on the ${scale} scale`);
  return scale === '1-5' ? raw : MIN_SCORE + (MAX_SCORE - MIN_SCORE) * raw;
}

/** Where a 1-to-5 score lies between the ends of the scale, from 0 to 1. */
export function shareOfScale(score: number): number {
  return (score - MIN_SCORE) / (MAX_SCORE - MIN_SCORE);
}

/** Binary and 0-1 metrics are shown as percentages. */
export function readsAsPercent(scale: string | null): boolean {
  return scale === 'binary' || scale === '0-1';
}

export function meetsThreshold(value: number, threshold: number, direction: MetricDirection): boolean {
  return direction === 'lower_is_better' ? value <= threshold + TOLERANCE : value >= threshold - TOLERANCE;
}

export function worstScore(direction: MetricDirection): number {
  return direction === 'lower_is_better' ? MAX_SCORE : MIN_SCORE;
}

export function bestScore(direction: MetricDirection): number {
  return direction === 'lower_is_better' ? MIN_SCORE : MAX_SCORE;
}

/** Turns a change of score into a gain: negative is worse. */
export const signOf = (direction: MetricDirection): number => (direction === 'lower_is_better' ? -1 : 1);
