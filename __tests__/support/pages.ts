import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { root } from './project.js';

export const readPage = (path) => readFileSync(join(root, path), 'utf8');

/** The fenced blocks of a Markdown page, in order. */
export const blocksIn = (path) =>
  [...readPage(path).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, text]) => ({ language, text }));

/** A page may leave lines out, but each line that it shows must be a whole line of the real output. */
export function expectExcerpt(excerpt, output) {
  const linesOf = (text) => text.split('\n').map((line) => line.trimEnd());
  expect(linesOf(output)).toEqual(expect.arrayContaining(linesOf(excerpt.trimEnd())));
}
