import { withCommas } from '../../core/format.js';
import type { JsonObject } from '../../core/values.js';
import { isObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { notFiniteAsNull, numbersAsText } from '../../files/json-text.js';
import { isTooDeep, MAX_JSON_LINES_BYTES, MAX_RECORD_LENGTH, TOO_DEEP } from '../../files/limits.js';
import { isRounded } from '../../files/outline.js';
import { streamText } from '../../files/read.js';
import type { FileTree } from '../../files/tree.js';
import { Problems, RowFault } from '../problems.js';
import { NOT_A_RECORD, setCell, type Table } from './table.js';

const ONE_DOCUMENT =
  'this is one JSON document, not a record a line; name the file .json or set "format: json", or put each record on one line';
const TOO_LONG = `the record is longer than ${withCommas(MAX_RECORD_LENGTH)} characters; keep large content in other files`;
const SYNTAX_FAULTS: [RegExp, string][] = [
  [/^(\/\/|\/\*|#)/, 'JSON allows no comments; delete the line'],
  [/^(<{7}|={7}|>{7})/, 'it is the marker of a merge conflict; resolve the conflict'],
  [/^\{\s*['‘“]/, 'keys and text need straight double quotes; in Python, write rows with json.dumps'],
  [/,$|,\s*[}\]]+$/, 'delete the trailing comma'],
  [/^\{.*[^}]$/s, 'the record is cut short; write each record whole on one line'],
];

/** Reads the file in pieces, so that its size is not bound by the longest string. */
export async function readJsonLines(tree: FileTree, file: string): Promise<Table> {
  const table: Table = { file, rows: [], lines: [], textOnly: false };
  const problems = new Problems();
  let line = 0;

  function take(text: string): void {
    line++;
    if (text.length > MAX_RECORD_LENGTH) throw new InputError({ file, line, message: TOO_LONG });
    const json = text.trim();
    if (json === '') return;
    if (table.rows.length === 0 && /^(\{$|\[(\s*\{|$))/.test(json))
      throw new InputError({ file, line, message: ONE_DOCUMENT });
    try {
      table.rows.push(parseRecord(json));
      table.lines.push(line);
    } catch (error) {
      problems.addFault(error, { file, line });
    }
  }

  let rest = '';
  let endedInReturn = false;
  for await (const piece of streamText(tree, file, MAX_JSON_LINES_BYTES)) {
    const texts = piece.includes('\r') ? piece.split(/\r\n?|\n/) : piece.split('\n');
    if (endedInReturn && piece.startsWith('\n')) texts.shift();
    endedInReturn = piece.endsWith('\r');
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? '';
    for (const text of texts) take(text);
    if (rest.length > MAX_RECORD_LENGTH) take(rest);
  }
  take(rest);
  problems.throwIfAny();
  return table;
}

function parseRecord(json: string): JsonObject {
  const row = parse(json) ?? parse(notFiniteAsNull(json));
  if (row === undefined) {
    const remedy = SYNTAX_FAULTS.find(([shape]) => shape.test(json))?.[1] ?? 'write one whole JSON object on each line';
    throw new RowFault(`this line is not valid JSON: ${remedy}`);
  }
  if (!isObject(row)) throw new RowFault(NOT_A_RECORD);
  if (isTooDeep(row)) throw new RowFault(TOO_DEEP);
  let spellings: JsonObject | undefined;
  for (const column in row) {
    if (!isRounded(row[column])) continue;
    spellings ??= JSON.parse(numbersAsText(notFiniteAsNull(json))) as JsonObject;
    setCell(row, column, spellings[column]);
  }
  return row;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
