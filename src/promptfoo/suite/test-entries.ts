import { isObject } from '../../core/values.js';
import { formatOf, readTable } from '../../datasets/formats/read-table.js';
import { SeveralTablesError } from '../../datasets/formats/table.js';
import { Unconvertible } from '../findings.js';
import { testInRow } from './csv-tests.js';
import { Entry } from './entry.js';
import { isDocument, isScript, unreadable } from './files.js';
import type { Reading } from './reading.js';

const MAX_NESTING = 5;

/** `sheet` is a name, or a number from 1. */
async function readRows(file: string, sheet: string | undefined, { files }: Reading): Promise<Entry[]> {
  const isNamed = sheet !== undefined && !/^\d+$/.test(sheet);
  const read = (records?: string) => readTable(files.tree, file, { records });
  const table = await read(isNamed ? sheet : undefined).catch((error) =>
    error instanceof SeveralTablesError ? read(error.choices[Number(sheet ?? 1) - 1]) : unreadable(error),
  );
  const isSheet = formatOf(file) !== 'jsonl';
  return table.rows.map((row, index) => new Entry(isSheet ? testInRow(row) : row, file, () => table.lines[index]));
}

export async function testsInFile(file: string, reading: Reading, sheet?: string, depth = 0): Promise<Entry[]> {
  if (!isDocument(file)) return readRows(file, sheet, reading);
  const document = await reading.files.document(file);
  return testEntries(document.at('tests').isAbsent ? document : document.at('tests'), reading, depth + 1);
}

/** The tests of a list, and those in the files that it names. */
export function testEntries(list: Entry, reading: Reading, depth = 0): Promise<Entry[]> {
  return reading.findings.collect(list.list, async (entry) => {
    const path = isObject(entry.value) && !('vars' in entry.value) ? entry.value.path : entry.value;
    if (typeof path !== 'string') return [entry];
    if (isScript(path)) throw new Unconvertible('tests that code generates', 'save them as JSON, and name that file');
    if (depth > MAX_NESTING) throw new Unconvertible('a tests file', 'it leads back to itself');
    const [glob = '', sheet] = path.split(/(?<=\.xlsx)#/);
    const found: Entry[][] = [];
    for (const file of await reading.files.find(glob, entry)) {
      found.push(await testsInFile(file, reading, sheet, depth));
    }
    return found.flat();
  });
}
