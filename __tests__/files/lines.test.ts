import { expect, test } from 'vitest';
import { forEachLine } from '../../src/files/lines.js';
import { workingTree } from '../../src/files/working-tree.js';
import { project } from '../support/project.js';

async function linesOf(content, limits?) {
  const lines = [];
  await forEachLine(
    workingTree(project({ f: content }).dir),
    'f',
    (text, line) => lines.push(`${line}:${text}`),
    limits,
  );
  return lines;
}

test('blank lines are skipped but counted, with any line end', async () => {
  expect(await linesOf('\ufeffa\r\n\n b\u2028c \rd')).toEqual(['1:a', '3:b\u2028c', '4:d']);
});

test('a caller can set its own limits', async () => {
  await expect(linesOf('abc\nabcd', { maxLength: 3 })).rejects.toThrow('f:2: the record is longer than 3 characters');
  await expect(linesOf('abcd', { maxBytes: 3 })).rejects.toThrow('f: the file is larger than');
});
