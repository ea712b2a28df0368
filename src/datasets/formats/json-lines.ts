import { Problems, RowFault } from '../../core/problems.js';
import { isObject, type JsonObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { notFiniteAsNull, numbersAsText, parseLenientJson } from '../../files/json-text.js';
import { isTooDeep, MAX_JSON_LINES_BYTES, TOO_DEEP } from '../../files/limits.js';
import { forEachLine } from '../../files/lines.js';
import { isRounded } from '../../files/outline.js';
import { limitEntries, limitLines } from '../../files/record-count.js';
import type { FileTree } from '../../files/tree.js';
import { NOT_A_RECORD, setCell, type Table } from './table.js';

const ONE_DOCUMENT =
  'this is one JSON document, not a record a line; name the file .json or set "format: json", or put each record on one line';
const SYNTAX_ERRORS: [RegExp, string][] = [
  [/^(\/\/|\/\*|#)/, 'JSON allows no comments; delete the line'],
  [/^(<{7}|={7}|>{7})/, 'it is the marker of a merge conflict; resolve the conflict'],
  [/^\{\s*['‘“]/, 'keys and text need straight double quotes; in Python, write rows with json.dumps'],
  [/,$|,\s*[}\]]+$/, 'delete the trailing comma'],
  [/^\{.*[^}]$/s, 'the record is cut short; write each record whole on one line'],
];

export async function readJsonLines(tree: FileTree, file: string): Promise<Table> {
  await limitLines(tree, file, MAX_JSON_LINES_BYTES);
  const table: Table = { file, rows: [], lines: [], textOnly: false };
  const problems = new Problems();
  await forEachLine(tree, file, (json, line) => {
    if (table.rows.length === 0 && /^(\{$|\[(\s*\{|$))/.test(json)) {
      throw new InputError({ file, line, message: ONE_DOCUMENT });
    }
    limitEntries(json, { file, line });
    try {
      table.rows.push(parseRecord(json));
      table.lines.push(line);
    } catch (error) {
      problems.addFault(error, { file, line });
    }
  });
  problems.throwIfAny();
  return table;
}

function parseRecord(json: string): JsonObject {
  const row = parseLenientJson(json);
  if (row === undefined) {
    const remedy = SYNTAX_ERRORS.find(([shape]) => shape.test(json))?.[1] ?? 'write one whole JSON object on each line';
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
