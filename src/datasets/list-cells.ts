import { foldName } from '../core/names.js';
import { asStructure, type JsonObject } from '../core/values.js';
import { isTooDeep } from '../files/limits.js';
import { isBlank } from './cells.js';
import { setCell } from './formats/table.js';
import { parsePythonLiteral, parseStructure } from './python-literal.js';
import { standardName } from './roles.js';
import type { Sheet } from './sheet.js';
import { pathsFor } from './suitability.js';

/** Ids are made of these, so they stay as they are written. */
const KEPT_ROLES = ['item_id', 'scope', 'input'] as const;

/** Turns cells back into the lists and objects that pandas or DeepEval wrote as text. It changes the rows. */
export function restoreListCells(sheet: Sheet): void {
  if (!sheet.textOnly) return;
  const { rows, columns } = sheet;
  const kept = KEPT_ROLES.flatMap((role) => pathsFor(sheet, role));
  const [expected = ''] = pathsFor(sheet, 'expected_output');
  const predicted = pathsFor(sheet, 'prediction');
  const isList = (cell: unknown) => Array.isArray(parseStructure(cell));

  for (const column of columns.filter((name) => !kept.includes(name) && !predicted.includes(name))) {
    for (const row of rows) restore(row, column);
  }
  // A model may have written a Python literal itself, and that must not pass for JSON.
  for (const column of predicted) {
    const holdsLists = rows.every((row) => isBlank(row[column]) || isList(row[column]));
    for (const row of rows) if (holdsLists || Array.isArray(row[expected])) restore(row, column);
  }
  if (columns.some((column) => foldName(column) === 'actualoutput')) splitAtBars(sheet);
}

function restore(row: JsonObject, column: string): void {
  const structure = parsePythonLiteral(row[column]);
  if (structure !== undefined && !isTooDeep(structure)) setCell(row, column, structure);
}

/** DeepEval joins the retrieved documents with bars. */
function splitAtBars({ rows, columns }: Sheet): void {
  const column = columns.find((name) => standardName(name) === 'retrieval_context');
  if (column === undefined) return;
  for (const row of rows) {
    const cell = asStructure(row[column]);
    if (typeof cell === 'string' && !isBlank(cell)) row[column] = cell.split('|');
  }
}
