import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/datasets/formats/read-table.js';
import { openRepository } from '../../src/files/git.js';
import { workingTree } from '../../src/files/working-tree.js';
import { load, refusal } from '../support/datasets.js';
import { project } from '../support/project.js';

// Written by pandas, with pyarrow and XlsxWriter.
const fixture = (name) => readFileSync(new URL(`../fixtures/binary/${name}`, import.meta.url));
const read = (name, bytes, source = {}) => readTable(workingTree(project({ [name]: bytes }).dir), name, source);

describe('a Parquet file', () => {
  test.each(['snappy', 'zstd'])('with %s gives the values that JSON would hold', async (codec) => {
    expect((await read('a.parquet', fixture(`${codec}.parquet`))).rows).toEqual([
      {
        id: 1,
        input: 'Peru? ',
        expected: ['Lima', "King's"],
        day: '2024-05-20',
        at: '2024-05-20 09:30:01',
        time: '09:30:00',
        weight: 0.1,
        nested: { a: [[1, 2], [3]] },
      },
      {
        id: '1152921504606846977',
        input: 'Größe\n"x"',
        expected: ['Oslo'],
        day: null,
        at: '2024-05-21',
        time: null,
        weight: null,
        nested: { a: [] },
      },
    ]);
  });

  test('is refused when it unpacks to too much', async () => {
    expect(await refusal(read('a.parquet', fixture('too-many-cells.parquet')))).toContain('more than 20,000,000 cells');
  });
});

describe('a workbook', () => {
  const BOOK = fixture('two-sheets.xlsx');
  const CASES = 'xl/worksheets/sheet2.xml';
  const casesXml = Buffer.from(unzipSync(BOOK)[CASES]).toString();
  const withPart = (name, xml) => zipSync({ ...unzipSync(BOOK), [name]: strToU8(xml) });

  test('gives the items of the same data as CSV, from the sheet that has them', async () => {
    const csv = `\nid,input,expected,day,must_pass\n007,Peru? ,"['Lima', ""King's""]",2024-05-20,true\n8,"Größe\n""x""",0.3,2024-05-20 09:30:01,`;
    const items = async (files) =>
      (await load(files, { predictions: 'predictor' })).items.map((item) => ({ ...item, source: item.source.line }));
    expect(await items({ 'a.xlsx': BOOK })).toEqual(await items({ 'a.csv': csv }));
  });

  test('needs "records" when several sheets could hold the items', async () => {
    expect(await refusal(read('a.xlsx', withPart('xl/worksheets/sheet1.xml', casesXml)))).toContain(
      'several sheets ("About", "Cases")',
    );
    expect((await read('a.xlsx', BOOK, { records: 'About' })).rows).toEqual([{ Note: 'Read me' }]);
    expect(await refusal(read('a.xlsx', BOOK, { records: 'Case' }))).toContain('did you mean "Cases"');
  });

  test('is refused when it unpacks to too much, or has one far cell', async () => {
    const bomb = Buffer.from(zipSync({ 'a.xml': randomBytes(400_000) }));
    const unpackedSizeOfLastPart = bomb.lastIndexOf('PK\x01\x02') + 24;
    bomb.writeUInt32LE(300 * 2 ** 20, unpackedSizeOfLastPart);
    expect(await refusal(read('a.xlsx', bomb))).toContain('unpacks to more than 256 MiB');
    const far = casesXml.replace('</sheetData>', '<row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData>');
    expect(await refusal(read('a.xlsx', withPart(CASES, far)))).toContain('more than 20,000,000 cells');
  });
});

describe.each(['zstd.parquet', 'two-sheets.xlsx'])('%s', (name) => {
  test('reads the same from a commit', async () => {
    const repo = project();
    const commit = repo.commit({ [name]: fixture(name) });
    const tree = (await openRepository(repo.dir)).tree(commit);
    expect(await readTable(tree, name, {})).toEqual(await read(name, fixture(name)));
  });

  test.each([
    ['the file cannot be read', fixture(name).subarray(0, 1000)],
    ['the file is empty', ''],
    ['this is a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\n'],
  ])('is refused: %s', async (cause, bytes) => {
    expect(await refusal(read(name, bytes))).toContain(`${name}: ${cause}`);
  });
});
