export type Statistic = 'mean' | 'min' | 'max' | 'median' | 'p90' | 'stdev';
export declare function momentsOf(values: Float64Array): {
    mean: number | null;
    stdev: number | null;
};
/** Each statistic is null without values, and `stdev` without two. */
export declare function describe(values: readonly number[]): Record<Statistic, number | null>;
