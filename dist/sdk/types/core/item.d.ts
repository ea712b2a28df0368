import type { Place } from '../errors.js';
import { type JsonObject } from './values.js';
/** One question of a golden set, with what is expected of its answer. An absent part is undefined. */
export interface Item {
    id: string;
    scope: string;
    input: unknown;
    /** What stands beside the input, such as `context`. */
    inputFields: JsonObject | undefined;
    expected: unknown;
    /** What stands beside the expected output, such as `expected_tools` and `expected_status`. */
    expectedFields: JsonObject | undefined;
    /** The item's own checks, as they were written. */
    checks: readonly unknown[];
    /** `must_pass`, where present, is a boolean. */
    metadata: JsonObject;
    datasetName: string | null;
    source: Place;
    /** Kept by `contentHashOf`. */
    contentHash: string | undefined;
}
export declare const NO_CHECKS: readonly unknown[];
export declare const mustPass: (item: Item) => boolean;
export declare function asStatus(value: unknown): string | null;
export declare const expectedStatusOf: (item: Item) => string | null;
export declare const hasChecks: (item: Item) => boolean;
/** An item's identity: equal for items of one scope that ask the same and expect the same, whatever their ids. */
export declare function contentHashOf(item: Item): string;
