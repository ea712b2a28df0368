import { type Item } from '../core/item.js';
import { type JsonObject } from '../core/values.js';
type Unpacked = [value: unknown, fields: JsonObject | undefined];
/** An object with nothing beside it stays as it is. Any other value goes under `_value`, beside its fields. */
export declare function packValue(value: unknown, fields: JsonObject | undefined): JsonObject;
/** `more` joins the fields. */
export declare function unpackValue(written: unknown, more?: JsonObject): Unpacked;
export declare function unpackInput(written: unknown, more?: JsonObject): Unpacked;
export declare function unpackExpected(written: unknown, more?: JsonObject): Pick<Item, 'expected' | 'expectedFields' | 'checks'>;
export declare function packExpected({ expected, expectedFields, checks }: Item): JsonObject | null;
export {};
