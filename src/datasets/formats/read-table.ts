import { posix } from 'node:path';
import { FORMATS, type Format, type Source } from '../../config/source.js';
import { InputError } from '../../errors.js';
import { readBinary, readText } from '../../files/read.js';
import type { FileTree } from '../../files/tree.js';
import { readJsonLines } from './json-lines.js';
import { rowsWhere } from './rows-where.js';
import type { Table } from './table.js';

const FORMAT_BY_EXTENSION = new Map<string, Format>([
  ...FORMATS.map((format): [string, Format] => [`.${format}`, format]),
  ['.ndjson', 'jsonl'],
  ['.yml', 'yaml'],
  ['.xlsm', 'xlsx'],
]);
const OTHER_WORKBOOK = /\.(xlsb?|ods|numbers)$/i;

export const formatOf = (file: string) => FORMAT_BY_EXTENSION.get(posix.extname(file).toLowerCase());

/** The records of one of a source's files. There is at least one. */
export async function readTable(tree: FileTree, file: string, source: Omit<Source, 'path'>): Promise<Table> {
  const table = await readFormat(tree, file, source);
  if (table.rows.length > 0) return source.where ? rowsWhere(table, source.where) : table;
  throw new InputError({ file, message: 'the file is empty: it holds no records; check the step that writes it' });
}

async function readFormat(tree: FileTree, file: string, source: Omit<Source, 'path'>): Promise<Table> {
  const { format = formatOf(file), records } = source;
  const invalid = (message: string) => new InputError({ file, message });
  if (OTHER_WORKBOOK.test(file)) throw invalid('this kind of workbook cannot be read; save it as .xlsx or "CSV UTF-8"');
  if (format === undefined) {
    throw invalid(`the extension names no format; set "format" to one of ${FORMATS.join(', ')}`);
  }
  if (format === 'json' || format === 'yaml') {
    return (await import('./document.js')).parseRecords(await readText(tree, file), file, format, records);
  }
  if (format === 'xlsx') {
    return (await import('./workbook.js')).parseWorkbook(await readBinary(tree, file), file, records);
  }
  if (records !== undefined) {
    throw invalid(`"records" is for JSON and YAML documents and workbooks, not ${format}; delete it`);
  }
  if (format === 'parquet') return (await import('./parquet.js')).parseParquet(await readBinary(tree, file), file);
  if (format === 'jsonl') return readJsonLines(tree, file);
  return (await import('./delimited.js')).parseDelimited(await readText(tree, file), file, format);
}
