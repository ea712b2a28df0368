import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { suggestName } from '../../core/names.js';
import { InputError } from '../../errors.js';
import { listed } from '../columns.js';
import { roleOf } from '../roles.js';
import { budget, dateText, decoded } from './binary.js';
import { checkNoTitle, isFilled, TITLE_ROWS, tableOfGrid } from './grid.js';
import { SeveralTablesError, type Table } from './table.js';

const REMEDY = 'save it as an Excel workbook (.xlsx) without a password, or as "CSV UTF-8"';
/** The opening tag of a row or a cell: its column, its row, and a slash if it is empty. */
const ADDRESSED_TAG = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;
/** Excel keeps a time of day as a moment of its day zero. */
const DAY_ZERO = /^1899-12-3[01] /;

interface Sheet {
  name: string;
  grid: string[][];
}

/** The sheet named `records`, else the only one whose header names a role. Cells become text, as in a CSV file. */
export async function parseWorkbook(bytes: Uint8Array, file: string, records: string | undefined): Promise<Table> {
  const all = await decoded(file, REMEDY, () =>
    readWorkbook(withinLimits(bytes, file), { trim: false, parseNumber: numberText }),
  );
  const addCharacters = budget(file, 'characters');
  const sheets = all.map(({ sheet, data }) => ({ name: sheet, grid: data.map((cells) => cells.map(cellText)) }));
  const withContent = sheets.filter(({ grid }) => grid.length > 0);
  const grid = chooseSheet(withContent, file, records)?.grid ?? [];
  for (const cells of grid) for (const cell of cells) addCharacters(cell.length);
  checkNoTitle(grid.slice(0, TITLE_ROWS), file);
  const rows = grid.map((cells, index) => ({ cells, line: index + 1 }));
  return tableOfGrid(
    rows.filter(({ cells }) => cells.some(isFilled)),
    file,
  );
}

function chooseSheet(sheets: Sheet[], file: string, records: string | undefined): Sheet | undefined {
  const names = sheets.map(({ name }) => name);
  if (records !== undefined) {
    if (names.includes(records)) return sheets[names.indexOf(records)];
    const message = `the workbook has no sheet "${records}" with content; ${suggestName(records, names)}`;
    throw new InputError({ file, message });
  }
  if (sheets.length <= 1) return sheets[0];
  const withRoles = sheets.filter(({ grid }) => grid.find((cells) => cells.some(isFilled))?.some(roleOf));
  if (withRoles.length === 1) return withRoles[0];
  throw new SeveralTablesError(file, `the workbook has several sheets (${listed(names)})`, names);
}

/** The library has no limits of its own, so it gets the parts already unpacked and measured, in a plain archive. */
function withinLimits(bytes: Uint8Array, file: string): ArrayBuffer {
  const addBytes = budget(file, 'bytes');
  const addCells = budget(file, 'cells');
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const isRead = /\.(xml|rels)$/i.test(name);
      if (isRead) addBytes(Math.max(size, originalSize));
      return isRead;
    },
  });
  for (const part of Object.values(parts)) addCells(cellCount(Buffer.from(part).toString('latin1')));
  return zipSync(parts, { level: 0 }).buffer;
}

/** The library fills the whole rectangle up to the last value, and makes every row up to the last that is named. */
function cellCount(xml: string): number {
  let width = 0;
  let height = 0;
  let lastRow = 0;
  for (const [, letters = '', row, isEmpty] of xml.matchAll(ADDRESSED_TAG)) {
    lastRow = Math.max(lastRow, Number(row));
    if (isEmpty || letters === '') continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    width = Math.max(width, column);
    height = Math.max(height, Number(row));
  }
  return Math.max(width * height, lastRow);
}

/** Excel stores 17 digits and shows 15, so that 0.1 + 0.2 is 0.3. */
const numberText = (stored: string) =>
  /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  // A date is a fraction of days, which misses the whole second by a little.
  return dateText(new Date(Math.round(cell.getTime() / 1000) * 1000)).replace(DAY_ZERO, '');
}
