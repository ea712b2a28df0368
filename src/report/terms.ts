// Apart from the summary's schema, which takes time to build and which only a reader of reports needs.
import type { Verdict } from '../core/verdict.js';

/** The version of the report folder's format. */
export const FORMAT_VERSION = 2;

export const VERSION_1_ANSWER_LENGTH = 400;

export const EXIT_CODES: Record<Verdict, number> = { passed: 0, failed: 1, error: 2 };
