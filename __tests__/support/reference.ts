import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** A file of the public reference datasets, which are not part of this repository. */
export function referencePath(name) {
  const folder = process.env.REFERENCE_DATA;
  if (!folder) throw new Error('Set REFERENCE_DATA to the folder that holds the reference datasets.');
  return resolve(folder, name);
}

export const referenceJson = (name) => JSON.parse(readFileSync(referencePath(name), 'utf8'));

export const referenceRows = (name) =>
  readFileSync(referencePath(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
