export type Statistic = 'mean' | 'min' | 'max' | 'median' | 'p90' | 'stdev';
/** Each statistic is null without values, and `stdev` without two. */
export declare function describe(values: readonly number[]): Record<Statistic, number | null>;
