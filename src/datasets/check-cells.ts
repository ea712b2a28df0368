import { keepNumbersAsTyped } from '../config/check-spelling.js';
import { asStructure } from '../core/values.js';
import { InputError } from '../errors.js';
import { parseDocument } from '../files/document.js';
import { setCell } from './formats/table.js';
import type { Sheet } from './sheet.js';

/** In a spreadsheet people type `contains: 30 days`, and not JSON. A cell that is not YAML either is refused later. */
export async function parseCheckCells({ file, rows, layouts }: Sheet): Promise<void> {
  const columns = new Set(layouts.flatMap(({ roles }) => roles.checks?.cells.map(({ column }) => column) ?? []));
  const parsed = new Map<string, unknown>();

  async function parse(text: string): Promise<unknown> {
    try {
      const { value, outline } = await parseDocument(text, file, 'yaml');
      keepNumbersAsTyped(value, outline);
      return value ?? text;
    } catch (error) {
      if (error instanceof InputError) return text;
      throw error;
    }
  }

  for (const column of columns) {
    for (const row of rows) {
      const cell = row[column];
      if (typeof cell !== 'string' || asStructure(cell) !== cell) continue;
      if (!parsed.has(cell)) parsed.set(cell, await parse(cell));
      setCell(row, column, parsed.get(cell));
    }
  }
}
