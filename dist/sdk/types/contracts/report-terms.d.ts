import type { Verdict } from './summary.js';
/** The version of the report folder's format. */
export declare const FORMAT_VERSION = 1;
export declare const EXIT_CODES: Record<Verdict, number>;
/** Worst first. */
export declare const FINDING_OUTCOMES: readonly ["failed", "missing", "unscored", "passed"];
