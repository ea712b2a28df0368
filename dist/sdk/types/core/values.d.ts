import * as z from 'zod';
export type JsonObject = Record<string, unknown>;
export declare const JsonObject: z.ZodCustom<JsonObject, JsonObject>;
/** Where a value and its fields must be one object, on the wire and in users' paths, the value has this key. */
export declare const VALUE_KEY = "_value";
export declare function isObject(value: unknown): value is JsonObject;
/** Whether a text starts as a JSON object or list does. */
export declare const mayBeJson: (text: string) => boolean;
/** Parses text that holds a JSON object or list, as a CSV cell does. Anything else comes back as it is. */
export declare function asStructure(value: unknown): unknown;
/** Follows a dotted path through objects, lists and JSON text. A key that itself holds dots wins. */
export declare function valueAt(root: unknown, path: string): unknown;
/** Looks a dotted path up in a value, and then in the fields beside it. */
export declare function fieldAt(value: unknown, fields: JsonObject | undefined, path: string): unknown;
/** Whether a value holds nothing but white space, at any depth. */
export declare function isEmpty(value: unknown): boolean;
/** JSON with sorted keys, so that equal values have equal text. */
export declare function canonicalJson(value: unknown): string;
export declare function asText(value: unknown): string;
export declare const isAscii: (text: string) => boolean;
/** Only text from U+0300 up can change under NFC or be in a script without spaces, and this test is cheap. */
export declare const BEYOND_LATIN: RegExp;
/** NFC, so that an accent is the same however it was typed. */
export declare function composed(text: string): string;
export declare const ELLIPSIS = "\u2026";
/** Cuts text to a length, never inside a surrogate pair. The ellipsis lets a half-cut secret be recognised. */
export declare function clip(text: string, length: number): string;
