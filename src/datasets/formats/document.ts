import { keepNumbersAsTyped } from '../../config/check-spelling.js';
import { suggestName } from '../../core/names.js';
import { isObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { parseDocument } from '../../files/document.js';
import { notFiniteAsNull } from '../../files/json-text.js';
import { type Outline, outlineAt } from '../../files/outline.js';
import { listed } from '../columns.js';
import { isRecognised, roleOf } from '../roles.js';
import { NOT_A_RECORD, SeveralTablesError, setCell, type Table } from './table.js';

/** A list of objects that may be a document's records. */
interface Candidate {
  keys: string[];
  list: unknown[];
}

/** The records of a JSON or YAML document: the list at the dotted path `records`, or its only list of objects. */
export async function parseRecords(
  text: string,
  file: string,
  format: 'json' | 'yaml',
  records: string | undefined,
): Promise<Table> {
  const { value, outline } = await parseDocument(format === 'json' ? notFiniteAsNull(text) : text, file, format);
  const table: Table = { file, rows: [], lines: [], textOnly: false };

  function take(row: unknown, { line, children }: Outline): void {
    if (!isObject(row)) throw new InputError({ file, line, message: NOT_A_RECORD });
    for (const [column, cell] of children ?? []) {
      if (cell.spelling !== undefined) setCell(row, column, cell.spelling);
      else if (column === 'checks') keepNumbersAsTyped(row.checks, cell);
    }
    table.rows.push(row);
    table.lines.push(line);
  }

  if (records === undefined && isOneRecord(value)) take(value, outline);
  else if (value !== null) {
    const { keys, list } = records === undefined ? onlyList(value, file) : namedList(value, file, records);
    for (const [index, row] of list.entries()) take(row, outlineAt(outline, [...keys, index]));
  }
  return table;
}

/** A file for each case: the document has the columns of a row, and no list of objects but in those. */
function isOneRecord(document: unknown): boolean {
  if (!isObject(document) || Object.keys(document).filter(roleOf).length < 2) return false;
  return listsIn(document, []).every(({ keys: [column = ''], list }) => isRecognised(column) || !list.some(isObject));
}

function onlyList(document: unknown, file: string): Candidate {
  if (Array.isArray(document)) return { keys: [], list: document };
  const lists = listsIn(document, []).filter(({ list }) => list.some(isObject));
  const top = lists.reduce((least, { keys }) => Math.min(least, keys.length), Infinity);
  // A deeper list, such as one in a tool's settings, counts only when it has the columns of records.
  const hasRoles = (row: unknown) => isObject(row) && Object.keys(row).some(roleOf);
  const candidates = lists.filter(({ keys, list }) => keys.length === top || list.some(hasRoles));
  const [only, other] = candidates;
  if (only === undefined) {
    throw new InputError({ file, message: 'the document holds no records; write them as a list of objects' });
  }
  if (other === undefined) return only;
  const paths = candidates.map(pathOf);
  throw new SeveralTablesError(file, `the document has several lists of objects (${listed(paths)})`, paths);
}

function namedList(document: unknown, file: string, records: string): Candidate {
  const lists = listsIn(document, [], records);
  const found = lists.find((list) => pathOf(list) === records);
  if (found) return found;
  const remedy = Array.isArray(document) ? 'delete "records"' : suggestName(records, lists.map(pathOf).slice(0, 20));
  throw new InputError({ file, message: `the document has no list at "${records}"; ${remedy}` });
}

/** Lists are searched for more lists only along the path that is `wanted`. */
function listsIn(value: unknown, keys: string[], wanted = ''): Candidate[] {
  if (typeof value !== 'object' || value === null) return [];
  const path = keys.join('.');
  if (Array.isArray(value) && !(path === '' ? /^\d+\./.test(wanted) : wanted.startsWith(`${path}.`))) {
    return [{ keys, list: value }];
  }
  return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, [...keys, key], wanted));
}

const pathOf = ({ keys }: Candidate) => keys.join('.');
