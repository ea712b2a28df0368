import type { JsonObject } from './values.js';
/** How one metric rated one case. Never changed, so that equal scores can be one object. */
export interface Score {
    /** `unscored`: the evaluator or the item is at fault. `missing`: there is no prediction to score. */
    readonly status: 'scored' | 'unscored' | 'missing';
    /** From 1 to 5, and null unless scored. */
    readonly value: number | null;
    /** The same on the evaluator's own scale. */
    readonly raw: number | null;
    readonly rawScale: string | null;
    readonly justification: string | null;
    readonly details?: JsonObject | undefined;
}
export declare function noScore(status: 'unscored' | 'missing', rawScale: string | null, justification: string | null): Score;
/** Gives one object for equal scores: millions of cases share a few thousand. */
export declare function scoreSharer(): (score: Score) => Score;
