import { withCommas } from '../core/format.js';
import { InputError, type Place } from '../errors.js';
import { MAX_NESTING, MAX_RECORDS, MIB, TOO_DEEP } from './limits.js';
import type { FileTree } from './tree.js';

// Parsing millions of records only to refuse them takes many seconds. Counting their separators first is quick.

const NEWLINE = 10;
const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;
/** A record takes more than a dozen bytes, so a smaller file needs no count. */
const FEWEST_BYTES = 60 * MIB;

export function tooManyRecords(place: Place, unit: 'lines' | 'rows' | 'entries in one list'): InputError {
  const message = `the file has more than ${withCommas(MAX_RECORDS)} ${unit}, the limit; split it up`;
  return new InputError({ ...place, message });
}

export async function limitLines(tree: FileTree, file: string, maxBytes: number): Promise<void> {
  const size = (await tree.size(file)) ?? 0;
  if (size < FEWEST_BYTES || size > maxBytes) return;
  let count = 0;
  for await (const bytes of tree.open(file)) {
    for (let at = bytes.indexOf(NEWLINE); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) count++;
    if (count > MAX_RECORDS) throw tooManyRecords({ file }, 'lines');
  }
}

/** Of CSV text with its header. A line end inside quotes ends no row. */
export function limitRows(text: string, file: string): void {
  if (text.length < 2 * MAX_RECORDS) return;
  let count = 0;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (code === NEWLINE && !isQuoted && ++count > MAX_RECORDS + 1) throw tooManyRecords({ file }, 'rows');
  }
}

/** Of a JSON document or record, whose nesting it checks too. */
export function limitEntries(text: string, place: Place): void {
  if (text.length < 2 * MAX_RECORDS) return;
  const outer: number[] = [];
  let count = 1;
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (code === BACKSLASH) at++;
    else if (isQuoted) continue;
    else if (code === COMMA && ++count > MAX_RECORDS) throw tooManyRecords(place, 'entries in one list');
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) count = outer.pop() ?? 1;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (outer.push(count) > MAX_NESTING) throw new InputError({ ...place, message: TOO_DEEP });
      count = 1;
    }
  }
}
