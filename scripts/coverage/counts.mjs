import { randomUUID } from 'node:crypto';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const COUNTS_FOLDER = join(import.meta.dirname, '../../.cache/counts');
export const SAVE_INTERVAL_MS = 200;

const file = join(COUNTS_FOLDER, randomUUID());

/** Saves what this thread has run so far. The rename keeps the file whole if the process is killed. */
export function saveCounts() {
  const counts = Object.entries(globalThis.__coverage__ ?? {}).map(([path, { s, f, b }]) => [path, { s, f, b }]);
  writeFileSync(file, JSON.stringify(Object.fromEntries(counts)));
  renameSync(file, `${file}.json`);
}
