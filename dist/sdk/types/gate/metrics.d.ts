import type { GateConfig } from '../config/gate.js';
import type { RuleResult } from '../core/verdict.js';
import type { Tally } from '../stats/tally.js';
/** Null for a metric without a threshold. */
export declare function thresholdRule(tally: Tally, threshold?: number | null): RuleResult | null;
export declare function itemCountRule({ minimum_item_count: minimum }: GateConfig, count: number): RuleResult;
