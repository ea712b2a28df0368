export declare function percent(share: number, digits?: number): string;
/** A 1-to-5 score as people read it for its scale: `84.0%` or `4.36`. */
export declare function formatScore(score: number, scale: string | null, extraDigits?: number): string;
/** Formats a value and its limit, with as many digits as it takes for two unequal numbers to look unequal. */
export declare function formatApart(value: number, limit: number, format: (value: number, extraDigits: number) => string): [string, string];
/** A trace measurement in its unit: `2.35 s`, `$0.0041`, `310 tokens`. */
export declare function formatMeasure(value: number, unit: string | null, extraDigits?: number): string;
/** `1 item`, `1,319 items`. */
export declare function counted(count: number, singular: string, plural?: string): string;
export declare function withCommas(count: number): string;
export declare function shortCommit(commit: string): string;
/** Clips an old and a new text. Long ones start just before they differ, or the two could look the same. */
export declare function clipApart(old: string | null, now: string | null, length: number): [string | null, string | null];
export declare const QUOTE_LENGTH = 60;
/** Text is quoted unescaped and from its start, so that a secret in it can still be recognised and cleared. */
export declare function quote(text: string): string;
