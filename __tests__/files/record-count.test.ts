import { expect, test } from 'vitest';
import { parseDelimited } from '../../src/datasets/formats/delimited.js';
import { readJsonLines } from '../../src/datasets/formats/json-lines.js';
import { parseJsonDocument } from '../../src/files/json-document.js';
import { MAX_RECORDS } from '../../src/files/limits.js';
import { limitEntries, limitRows } from '../../src/files/record-count.js';
import { workingTree } from '../../src/files/working-tree.js';
import { project } from '../support/project.js';

// Each file starts with a fault that a parser would stop at, which shows that none was started.
test('too many records are refused before any is parsed', async () => {
  const { dir } = project({ 'a.jsonl': `[\n${'{"output":"a"}\n'.repeat(MAX_RECORDS)}` });
  await expect(readJsonLines(workingTree(dir), 'a.jsonl')).rejects.toThrow('more than 5,000,000 lines');
  expect(() => parseDelimited(`id\n"a"b\n${'a\n'.repeat(MAX_RECORDS)}`, 'a.csv', 'csv')).toThrow('5,000,000 rows');
  expect(() => parseJsonDocument(`[x,[1,2]${',1'.repeat(MAX_RECORDS - 1)}]`, 'a.json')).toThrow('5,000,000 entries');
});

test('a file at the limit passes, and separators in texts or inner lists do not count', () => {
  expect(() => limitRows(`id\n"a\n""\nb"\n${'a\n'.repeat(MAX_RECORDS - 1)}`, 'a.csv')).not.toThrow();
  expect(() => limitEntries(`["\\",,",[1,2]${',1'.repeat(MAX_RECORDS - 2)}]`, { file: 'a.json' })).not.toThrow();
});

test('a huge record is checked for its nesting before it is parsed', async () => {
  const { dir } = project({ 'a.jsonl': `{}\n{"output":${'['.repeat(2 * MAX_RECORDS)}` });
  await expect(readJsonLines(workingTree(dir), 'a.jsonl')).rejects.toThrow('a.jsonl:2: lists and objects are nested');
});
