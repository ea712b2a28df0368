import { type Item, NO_CHECKS } from '../core/item.js';
import { isObject, type JsonObject, VALUE_KEY } from '../core/values.js';

// On the wire every value is an object. Users' files may be written in that form too.

type Unpacked = [value: unknown, fields: JsonObject | undefined];

const orUndefined = (object: JsonObject): JsonObject | undefined =>
  Object.keys(object).length > 0 ? object : undefined;

/** An object with nothing beside it stays as it is. Any other value goes under `_value`, beside its fields. */
export function packValue(value: unknown, fields: JsonObject | undefined): JsonObject {
  if (value === undefined) return fields ?? {};
  return fields === undefined && isObject(value) ? value : { [VALUE_KEY]: value, ...fields };
}

/** `more` joins the fields. */
export function unpackValue(written: unknown, more?: JsonObject): Unpacked {
  if (!isObject(written) || !(VALUE_KEY in written)) return [written, more];
  const { [VALUE_KEY]: value, ...fields } = written;
  return [value, orUndefined({ ...fields, ...more })];
}

export function unpackInput(written: unknown, more?: JsonObject): Unpacked {
  const holdsNoInput = isObject(written) && Object.keys(written).every((key) => key === 'context');
  return holdsNoInput && !more ? [undefined, orUndefined(written)] : unpackValue(written ?? undefined, more);
}

const isCheckList = (value: unknown): boolean =>
  Array.isArray(value) && value.length > 0 && value.every((check) => isObject(check) && 'evaluator' in check);

/** Some keys of an expected object say how to test the item, and not what its answer is. */
function withoutInstructions(written: JsonObject): Unpacked {
  const isInstruction = ([key, value]: [string, unknown]): boolean =>
    key === 'expected_status' || key === 'expected_tools' || (key === 'checks' && isCheckList(value));
  const entries = Object.entries(written);
  if (!entries.some(isInstruction)) return [written, undefined];
  const answer = Object.fromEntries(entries.filter((entry) => !isInstruction(entry)));
  return [orUndefined(answer), Object.fromEntries(entries.filter(isInstruction))];
}

export function unpackExpected(
  written: unknown,
  more?: JsonObject,
): Pick<Item, 'expected' | 'expectedFields' | 'checks'> {
  const isBare = isObject(written) && !(VALUE_KEY in written) && more === undefined;
  const [expected, fields] = isBare ? withoutInstructions(written) : unpackValue(written ?? undefined, more);
  if (fields?.checks === undefined) return { expected, expectedFields: fields, checks: NO_CHECKS };
  const { checks, ...rest } = fields;
  return { expected, expectedFields: orUndefined(rest), checks: [checks ?? []].flat() };
}

export function packExpected({ expected, expectedFields, checks }: Item): JsonObject | null {
  const fields = checks.length > 0 ? { ...expectedFields, checks } : expectedFields;
  return expected === undefined && fields === undefined ? null : packValue(expected, fields);
}
