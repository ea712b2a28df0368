import Papa from 'papaparse';
import { InputError } from '../../errors.js';
import { memoryWatch } from '../../files/memory.js';
import { limitRows } from '../../files/record-count.js';
import { checkNoTitle, type GridRow, isFilled, TITLE_ROWS, tableOfGrid } from './grid.js';
import type { Table } from './table.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Excel reads the separator from such a first line. */
const SEPARATOR_LINE = /^"?sep=[,;\t|]"?[,;\t| ]*(?=[\r\n])/i;
const LINE_END = /\r\n?|\n/g;

/** CSV or TSV. Cells stay text, and the header decides the separator. */
export function parseDelimited(written: string, file: string, format: 'csv' | 'tsv'): Table {
  const text = written.replace(SEPARATOR_LINE, '');
  limitRows(text, file);
  const top = text.slice(0, 100_000).split(LINE_END, TITLE_ROWS);
  // A title would mislead the choice of the separator, so any of them splits here.
  checkNoTitle(
    top.map((line) => line.replaceAll('"', '').split(/[,;\t|]/)),
    file,
  );
  return tableOfGrid(splitCells(text, top.find(hasContent) ?? '', file, format), file);
}

const hasContent = (line: string) => /[^\s,;|"]/.test(line);

/** The rows that hold anything, each with the line that it starts on. */
function splitCells(text: string, headerLine: string, file: string, format: 'csv' | 'tsv'): GridRow[] {
  const guess = Papa.parse(headerLine, { delimitersToGuess: SEPARATORS });
  const isSingleColumn = guess.errors.some(({ code }) => code === 'UndetectableDelimiter');
  const usesTabs = format === 'tsv' && (isSingleColumn || headerLine.includes('\t'));
  const delimiter = usesTabs ? '\t' : guess.meta.delimiter;
  const found: GridRow[] = [];
  const watchMemory = memoryWatch(file, 10_000);
  let line = 1;
  Papa.parse<string[]>(normalize(text, file, delimiter, headerLine.includes(`${delimiter} `)), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      watchMemory();
      if (errors.length > 0) {
        const message = 'a quoted cell does not end where it should; close it, and double each quote inside it ("")';
        throw new InputError({ file, line, message });
      }
      if (cells.some(isFilled)) found.push({ cells, line });
      line += cells.reduce((lines, cell) => lines + (cell.match(LINE_END)?.length ?? 0), 1);
    },
  });
  return found;
}

/**
 * Makes every line end `\n`, as the parser handles one kind only. Removes spaces around quoted cells, or around all
 * cells if the header is padded too. Text inside quotes is not changed.
 */
function normalize(text: string, file: string, separator: string, isPadded: boolean): string {
  const edge = `[${separator}\\r\\n]`;
  const quotedCell = `(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *`;
  const padding = `(?<=^|${edge}) +|(?<! ) +(?=${edge}|$)`;
  const pattern = new RegExp([quotedCell, '\\r\\n?', ...(isPadded ? [padding] : [])].join('|'), 'g');
  try {
    return text.replace(pattern, (match, cell) => cell ?? (match.startsWith('\r') ? '\n' : ''));
  } catch {
    throw new InputError({ file, message: 'one cell holds millions of quotes; keep large content in other files' });
  }
}
