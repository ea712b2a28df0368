import { withCommas } from '../../core/format.js';
import { InputError, messageOf, ScoregateError } from '../../errors.js';
import { MAX_CELLS, MAX_FILE_BYTES, MAX_JSON_LINES_BYTES, MIB } from '../../files/limits.js';

// What Parquet files and workbooks share.

const LIMITS = {
  bytes: [MAX_FILE_BYTES, `unpacks to more than ${MAX_FILE_BYTES / MIB} MiB`],
  cells: [MAX_CELLS, `has more than ${withCommas(MAX_CELLS)} cells`],
  // Both formats store a text once, however many cells hold it.
  characters: [MAX_JSON_LINES_BYTES, `holds more than ${withCommas(MAX_JSON_LINES_BYTES)} characters`],
} as const;

/** A function that adds to a running total, and refuses the file once that is past its limit. */
export function budget(file: string, unit: keyof typeof LIMITS): (amount: number) => void {
  const [limit, cause] = LIMITS[unit];
  let total = 0;
  return (amount) => {
    total += amount;
    if (total > limit) throw new InputError({ file, message: `the file ${cause}, the limit; split it up` });
  };
}

/** A library's own error becomes one for the user. */
export async function decoded<Result>(file: string, remedy: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof ScoregateError) throw error;
    throw new InputError({ file, message: `the file cannot be read (${messageOf(error)}); ${remedy}` });
  }
}

/** As pandas writes it into a CSV file: `2024-05-20`, or `2024-05-20 09:30:00`. */
export function dateText(date: Date): string {
  return date
    .toISOString()
    .replace(/(T00:00:00)?(\.000)Z$|Z$/, '')
    .replace('T', ' ');
}
