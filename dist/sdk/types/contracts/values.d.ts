import type { WireObject } from './request.js';
/** Wire values are objects; anything else travels under this key. */
export declare const VALUE_KEY = "_value";
export declare function isObject(value: unknown): value is WireObject;
/** `_value`, else the whole object. */
export declare function mainValue(wire: WireObject | null): unknown;
/** Parses text that holds a JSON object or list, as a CSV cell does. Anything else comes back as it is. */
export declare function asStructure(value: unknown): unknown;
/** Follows a dotted path through objects, lists and JSON text. A key that itself holds dots wins. */
export declare function valueAt(root: unknown, path: string): unknown;
/** Looks a dotted path up in `_value`, and then beside it. */
export declare function fieldOf(wire: WireObject | null, path: string): unknown;
/** JSON with sorted keys, so that equal values have equal text. */
export declare function canonicalJson(value: unknown): string;
export declare function asText(value: unknown): string;
/** Only text from U+0300 up can change under NFC or be in a script without spaces, and this test is cheap. */
export declare const BEYOND_LATIN: RegExp;
/** NFC, so that an accent is the same however it was typed. */
export declare function composed(text: string): string;
export declare const ELLIPSIS = "\u2026";
/** Cuts text to a length, never inside a surrogate pair. The ellipsis lets a half-cut secret be recognised. */
export declare function clip(text: string, length: number): string;
/** The group of the items that lack the attribute. */
export declare const NO_GROUP = "(none)";
export declare function groupOf(metadata: WireObject, attribute: string): string;
