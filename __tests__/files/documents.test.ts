import { truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseDocument, readDocument } from '../../src/files/document.js';
import { MAX_FILE_BYTES, MAX_YAML_BYTES } from '../../src/files/limits.js';
import { readBytes, readText } from '../../src/files/read.js';
import { workingTree } from '../../src/files/working-tree.js';
import { refusal } from '../support/datasets.js';
import { project } from '../support/project.js';

const text = (content) => readText(workingTree(project({ f: content }).dir), 'f');
const document = (content, name = 'd.yaml') => readDocument(workingTree(project({ [name]: content }).dir), name);

describe('text', () => {
  const utf16 = (content) => Buffer.from(`\ufeff${content}`, 'utf16le');

  test('is UTF-8, or what its byte-order mark says, across chunks', async () => {
    const long = `a${'é😀'.repeat(400_000)}`;
    for (const bytes of [long, `\ufeff${long}`, utf16(long), utf16(long).swap16()]) {
      expect((await text(bytes)) === long).toBe(true);
    }
  });

  test.each([
    ['Windows-1252', Buffer.from('café,b', 'latin1')],
    ['not UTF-8', Buffer.from('café').subarray(0, -1)],
    ['without a byte-order mark', Buffer.from('a,b', 'utf16le')],
    ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 12\n'],
    ['code fence', '```csv\na,b\n```\n'],
    ['web page', '\n<!DOCTYPE html><html>'],
  ])('is refused as: %s', async (cause, content) => {
    expect(await refusal(text(content))).toContain(cause);
  });

  test('is refused unread past the size limit', async () => {
    const { dir, path } = project({ big: '' });
    truncateSync(path('big'), MAX_FILE_BYTES + 1);
    expect(await refusal(readText(workingTree(dir), 'big'))).toContain('larger than 256 MiB');
    expect(await refusal(readBytes(workingTree(dir), 'big'))).toContain('larger than 256 MiB');
  });
});

describe('a document', () => {
  test('reads back whatever was written, as YAML and as JSON', async () => {
    const values = fc.jsonValue({ maxDepth: 4 }).map((value) => JSON.parse(JSON.stringify(value)));
    const readsBack = fc.asyncProperty(values, async (value) => {
      expect((await parseDocument(`---\n${stringify(value)}`, 'f', 'yaml')).value).toEqual(value);
      expect((await parseDocument(JSON.stringify(value, null, 1), 'f', 'json')).value).toEqual(value);
    });
    await fc.assert(readsBack, { seed: 1, numRuns: 200 });
  });

  test.each([
    ['d.yaml', '# note\na:\n  - x\n  - b: 1\r\n    c: 2\r'],
    ['d.yaml', '{\n"a": [\n"x",\n{"b": 1,\r\n"c": 2}]}'],
    ['d.json', '{\n"a": [\n"x",\n{"b": 1,\r\n"c": 2}]}'],
  ])('knows the line of each key (%s)', async (name, content) => {
    const { value, lineOf } = await document(content, name);
    expect(value).toEqual({ a: ['x', { b: 1, c: 2 }] });
    expect([['a'], ['a', 0], ['a', 1, 'c'], ['a', 1, 'absent', 'c']].map(lineOf)).toEqual([2, 3, 5, 4]);
  });

  test('merges anchors, own keys first, and keeps odd keys as data', async () => {
    const { value, lineOf } = await document(
      'a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc:\n  x: 3\n  <<: [*a, *b]\n__proto__: { no: on }\n007: 2024-01-02\n',
    );
    expect(value.c).toEqual({ x: 3, y: 1, z: 2 });
    expect(lineOf(['c', 'z'])).toBe(2);
    expect(Object.entries(value).slice(-2)).toEqual([
      ['__proto__', { no: 'on' }],
      ['007', '2024-01-02'],
    ]);
  });

  test('may use one anchor on every row', async () => {
    const { value } = await document(`- &checks [{ evaluator: ExactMatch }]\n${'- *checks\n'.repeat(5000)}`);
    expect(value[5000]).toEqual([{ evaluator: 'ExactMatch' }]);
  });

  const laughs = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join('\n');

  test.each([
    ['d.yaml:3: the key "a" is given twice, first on line 1', 'a: 1\nb: 2\na: 3'],
    ['d.yaml:2: the key "a" is given twice, first on line 1', '{"a": 1,\n"\\u0061": 3}'],
    ['d.yaml:2: this is not valid YAML: the line is indented with a tab', 'a:\n\tb: 1'],
    ['d.yaml:2: this is not valid YAML: the line is indented with a tab', '- a: 1\n\tb: 1'],
    ['d.yaml:2: a no-break space', 'a: 1\nb:\u00a02\nc: 3'],
    ['d.yaml:2: a no-break space', 'a:\n\u00a0\u00a0b: 2'],
    ['d.yaml:2: a second document', 'a: 1\n---\na: 2'],
    ['d.yaml:1: this is not valid YAML: a text that starts with !', 'a: [!private]'],
    ['d.yaml:1: this alias has no anchor', 'a: *private'],
    ['d.yaml:1: a key must be text', 'a: {{ private }}'],
    ['d.yaml:1: this is not valid YAML: a key follows another', 'a: private: text'],
    ['the aliases stand for more than 1,000,000 values', `k0: &a0 x\n${laughs}`],
    ['nested more than 100 deep', 'a: &a [*a]'],
    ['nested more than 100 deep', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['nested more than 100 deep', `${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['larger than 64 MiB', `a: ${'x'.repeat(MAX_YAML_BYTES)}`],
  ])('is refused: %s', async (cause, content) => {
    const message = await refusal(document(content));
    expect(message).toContain(cause);
    expect(message).not.toContain('private');
  });

  test.each([
    [':2: this is not valid JSON: a key is missing; delete a trailing comma', '{"private": 1,\n}'],
    [':1: this is not valid JSON: JSON allows no comments', '// private\n{}'],
    [':2: this is not valid JSON: more follows its end', '{}\n{"private": 1}'],
    [':1: this is not valid JSON: a closing ] is missing', '[{"private": 1}'],
    [':1: this is not valid JSON: a word or character is out of place', "{'private': True}"],
  ])('is refused as JSON%s', async (cause, content) => {
    const message = await refusal(document(content, 'd.json'));
    expect(message).toContain(cause);
    expect(message).not.toContain('private');
  });
});
