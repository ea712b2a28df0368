import type { Verdict } from '../core/verdict.js';
/** The version of the report folder's format. */
export declare const FORMAT_VERSION = 2;
export declare const VERSION_1_ANSWER_LENGTH = 400;
export declare const EXIT_CODES: Record<Verdict, number>;
