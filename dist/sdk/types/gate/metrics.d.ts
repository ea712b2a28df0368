import type { GateConfig } from '../config/gate.js';
import type { RuleResult } from '../core/verdict.js';
import type { Tally } from '../stats/tally.js';
export declare const BOUND_WORDS: {
    higher_is_better: {
        bound: string;
        breach: string;
    };
    lower_is_better: {
        bound: string;
        breach: string;
    };
};
export declare const unscoredIn: ({ count, missing, values }: Tally) => number;
/** How a mean stands against a threshold. `mean` is the figure that decides, and `actual` is its text. */
export declare function meanAgainst(tally: Tally, threshold: number): {
    verdict: "error" | "passed" | "failed";
    mean: number;
    actual: string;
    limit: string;
};
/** Null for a metric without a threshold. */
export declare function thresholdRule(tally: Tally, threshold?: number | null): RuleResult | null;
export declare function itemCountRule({ minimum_item_count: minimum }: GateConfig, count: number): RuleResult;
