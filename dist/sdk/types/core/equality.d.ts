export declare const withUnixLineEnds: (text: string) => string;
/** The same text for a value however its file was saved: in any key order, Unicode form or line end. */
export declare function normalizedJson(value: unknown): string;
export declare const isSame: (a: unknown, b: unknown) => boolean;
