export declare const MIN_SCORE = 1;
export declare const MAX_SCORE = 5;
export declare const RAW_SCALES: readonly ["binary", "0-1", "1-5"];
export type RawScale = (typeof RAW_SCALES)[number];
export declare const DIRECTIONS: readonly ["higher_is_better", "lower_is_better"];
export type MetricDirection = (typeof DIRECTIONS)[number];
/** Wider than the rounding error of any sum we take, and far below one item's share of a mean. */
export declare const TOLERANCE = 1e-9;
export declare function isOnScale(raw: number, scale: RawScale): boolean;
/** Maps a native score onto the 1-to-5 scale. Throws a RangeError for one that is not on its own scale. */
export declare function normalizeScore(raw: number, scale: RawScale): number;
/** Where a 1-to-5 score lies between the ends of the scale, from 0 to 1. */
export declare function shareOfScale(score: number): number;
/** Binary and 0-1 metrics are shown as percentages. */
export declare function readsAsPercent(scale: string | null): boolean;
export declare function meetsThreshold(value: number, threshold: number, direction: MetricDirection): boolean;
export declare function worstScore(direction: MetricDirection): number;
export declare function bestScore(direction: MetricDirection): number;
/** Turns a change of score into a gain: negative is worse. */
export declare const signOf: (direction: MetricDirection) => number;
