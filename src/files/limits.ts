export const MIB = 1024 * 1024;

/** A file that is read in one piece. */
export const MAX_FILE_BYTES = 256 * MIB;
export const MAX_YAML_BYTES = 64 * MIB;
/** The YAML parser keeps some hundred bytes for each. A key with its value is about eight. */
export const MAX_YAML_TOKENS = 3_000_000;
export const MAX_JSON_LINES_BYTES = 2048 * MIB;
/** The lines, the rows, or the entries of one list, in a file. */
export const MAX_RECORDS = 5_000_000;
/** One line of JSON Lines, in characters. */
export const MAX_RECORD_LENGTH = 32 * MIB;
/** The cells of a workbook, empty ones included, and the values of a Parquet file. */
export const MAX_CELLS = 20_000_000;
export const MAX_NESTING = 100;
/** The values that a YAML document's aliases may stand for, in all. */
export const MAX_ALIASED_VALUES = 1_000_000;

export const TOO_DEEP = `lists and objects are nested more than ${MAX_NESTING} deep; flatten them`;

export function isTooDeep(value: unknown, room = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (room === 0) return true;
  if (Array.isArray(value)) return value.some((inner) => isTooDeep(inner, room - 1));
  for (const key in value) if (isTooDeep((value as Record<string, unknown>)[key], room - 1)) return true;
  return false;
}
