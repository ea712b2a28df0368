import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseDelimited } from '../../src/datasets/formats/delimited.js';
import { readTable } from '../../src/datasets/formats/read-table.js';
import { MAX_RECORD_LENGTH } from '../../src/files/limits.js';
import { workingTree } from '../../src/files/working-tree.js';
import { refusal } from '../support/datasets.js';
import { jsonl, project } from '../support/project.js';

const read = (name, content, source = {}) => readTable(workingTree(project({ [name]: content }).dir), name, source);

const ROWS = [
  { id: '007', input: 'Où, "là"?', expected: '1,5' },
  { id: 'b', input: 'two\nlines', expected: '' },
];

/** A tree whose one file arrives in these chunks. */
const treeOf = (chunks) => ({
  size: async () => 0,
  open: async function* () {
    yield* chunks;
  },
});

describe('a table', () => {
  const CLEAN = 'id,input,expected\n007,"Où, ""là""?","1,5"\nb,"two\nlines",\n';

  test.each([
    ['commas', 'a.csv', CLEAN, [2, 3]],
    ['semicolons', 'a.csv', 'id;input;expected\n007;"Où, ""là""?";1,5\nb;"two\nlines";', [2, 3]],
    ['tabs', 'a.CSV', 'id\tinput\texpected\n007\tOù, "là"?\t1,5\nb\t"two\nlines"\t\n', [2, 3]],
    ['commas in a .tsv', 'a.tsv', CLEAN, [2, 3]],
    ['UTF-16', 'a.csv', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), [2, 3]],
    ['mixed line ends', 'a.csv', 'id,input,expected\r\n007,"Où, ""là""?","1,5"\rb,"two\nlines",\r\n', [2, 3]],
    ['blank rows', 'a.csv', `\n,,\n${CLEAN.replace('\nb', '\n  \n,,\nb')}\n,,\n`, [4, 7]],
    ['a sep= line', 'a.csv', `sep=,\n${CLEAN}`, [3, 4]],
    ['padding', 'a.csv', 'id , input , expected\n007 , "Où, ""là""?" , "1,5"\nb   , "two\nlines", \n', [2, 3]],
    ['an empty last column', 'a.csv', 'id,input,expected,\n007,"Où, ""là""?","1,5",\nb,"two\nlines",\n', [2, 3]],
    ['row numbers', 'a.csv', ',id,input,expected\n0,007,"Où, ""là""?","1,5"\n1,b,"two\nlines",\n', [2, 3]],
  ])('with %s reads like a clean one', async (_name, name, content, lines) => {
    const table = await read(name, content);
    expect(table.rows).toEqual(ROWS);
    expect(table.lines).toEqual(lines);
  });

  test('keeps every cell, whatever it holds', () => {
    const cell = fc.string({
      unit: fc.constantFrom('a', 'é', ' ', ',', ';', '\t', '|', '"', '\n', '\r'),
      maxLength: 6,
    });
    const keepsCells = fc.property(
      fc.array(fc.record({ a: cell, b: cell, n: fc.constant('1') }, { noNullPrototype: true }), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t', '|'),
      fc.constantFrom('\n', '\r\n', '\r'),
      (rows, separator, end) => {
        const quote = (text) =>
          /["\r\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
        const lines = [['a', 'b', 'n'], ...rows.map(Object.values)].map((cells) => cells.map(quote).join(separator));
        expect(parseDelimited(lines.join(end), 'a.csv', 'csv').rows).toEqual(rows);
      },
    );
    fc.assert(keepsCells, { seed: 2, numRuns: 500 });
  });

  test('may hold the names of roles in its cells', async () => {
    expect((await read('a.csv', 'text,gold,guess\nwhy?,question,answer')).rows).toHaveLength(1);
  });

  test('may have one column, or rows that stop before an empty one', async () => {
    expect((await read('a.csv', 'input\na;b\nc;d')).rows).toEqual([{ input: 'a;b' }, { input: 'c;d' }]);
    expect((await read('a.csv', 'input,note\na,\nb')).rows).toEqual([{ input: 'a', note: '' }, { input: 'b' }]);
  });

  test.each([
    ['a.csv:1: the header seems to be on line 3', 'Golden set, March\n\nid;input\n1;private'],
    ['a.csv:1: column 2 has values but no name', 'Golden set,\nkey,text\n1,private'],
    ['a.csv:1: the header has the column "input" twice', 'input,input \na,private'],
    ['a.csv:4: this row has 3 cells, but the header has 2', 'id,input\n1,"a\nb"\n2,private,text'],
    ['a.csv:3: this row has 1 cell, but the header has 2', 'id,input\n1,a\nprivate'],
    ['a.csv:2: a quoted cell does not end where it should', 'id,input\n1,"private\n2,b\n3,"c"'],
    ['a.csv:2: a quoted cell does not end where it should', 'id,input\n1,"private" text\n2,b'],
    ['a.csv:3: this row repeats the header', 'id,input\n1,private\n\ufeffid,input\n2,b'],
    ['a.csv:3: the last row holds totals', 'input,output,cost\na,b,1\nTotal,,1'],
    ['a.csv: the file is empty', 'id,input\n'],
  ])('is refused: %s', async (cause, content) => {
    const message = await refusal(read('a.csv', content));
    expect(message).toContain(cause);
    expect(message).not.toContain('private');
  });
});

describe('JSON Lines', () => {
  test('gives the same rows and lines wherever the chunks end', async () => {
    const bytes = Buffer.from('{"a":"é\u2028"}\r\n\r\n{"a":2}\r{"a":"😀"}\n \n{"a":4}');
    const anyCuts = fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 3, max: bytes.length - 1 })), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      const table = await readTable(treeOf(ends.map((end, n) => bytes.subarray(ends[n - 1], end))), 'a.jsonl', {});
      expect(table.rows).toEqual([{ a: 'é\u2028' }, { a: 2 }, { a: '😀' }, { a: 4 }]);
      expect(table.lines).toEqual([1, 3, 4, 6]);
    });
    await fc.assert(anyCuts, { seed: 3 });
  });

  test('may be longer than the longest string', async () => {
    const chunk = Buffer.from(`${'{"a":1}'.padEnd(1024 * 1024 - 1)}\n`);
    expect((await readTable(treeOf(Array(600).fill(chunk)), 'a.jsonl', {})).rows).toHaveLength(600);
  });

  test('refuses an endless record without reading to its end', async () => {
    const chunks = Array(100)
      .fill(Buffer.alloc(MAX_RECORD_LENGTH / 32, 'x'))
      .values();
    expect(await refusal(readTable(treeOf(chunks), 'a.jsonl', {}))).toContain('a.jsonl:1: the record is longer than');
    expect([...chunks].length).toBeGreaterThan(50);
  });

  test('names each bad line and its cause, and quotes none', async () => {
    const deep = `{"a":${'['.repeat(100)}${']'.repeat(100)}}`;
    const lines = [
      '{"a":1}',
      '// private',
      '{"private":1},',
      "{'private':1}",
      '{"a":"private',
      '"private"',
      deep,
      '=======',
    ];
    const message = await refusal(read('a.jsonl', lines.join('\n')));
    const causes = ['comments', 'trailing comma', 'double quotes', 'cut short', 'not an object', 'nested', 'conflict'];
    expect(message.split('\n')).toEqual(
      causes.map((cause, n) => expect.stringMatching(`^a.jsonl:${n + 2}: .*${cause}`)),
    );
    expect(message).not.toContain('private');
  });

  test('stops after thirty problems', async () => {
    expect((await refusal(read('a.jsonl', 'x\n'.repeat(1000)))).split('\n')).toHaveLength(31);
  });

  test.each([JSON.stringify(ROWS), JSON.stringify(ROWS, null, 2), JSON.stringify(ROWS[0], null, 2)])(
    'tells a whole document from lines',
    async (content) => expect(await refusal(read('a.jsonl', content))).toContain('"format: json"'),
  );
});

describe('a document', () => {
  test('gives each record its line', async () => {
    expect(await read('a.json', ROWS)).toMatchObject({ rows: ROWS, lines: [2, 7] });
    expect(await read('a.yml', stringify({ name: 'set', cases: ROWS }))).toMatchObject({ rows: ROWS, lines: [3, 6] });
  });

  test('needs "records" only when several lists could be them', async () => {
    const settings = { grader: { messages: [{ role: 'user' }] }, tags: ['a'] };
    expect((await read('a.json', { ...settings, data: ROWS })).rows).toEqual(ROWS);
    const splits = { train: ROWS, more: { test: [ROWS[0]] } };
    expect(await refusal(read('a.json', splits))).toContain('several lists of objects ("train", "more.test")');
    expect((await read('a.json', splits, { records: 'more.test' })).rows).toEqual([ROWS[0]]);
    expect((await read('a.json', [{ runs: [splits] }], { records: '0.runs.0.train' })).rows).toEqual(ROWS);
    expect(await refusal(read('a.json', splits, { records: 'trian' }))).toContain('did you mean "train"?');
  });

  test('may be a single record', async () => {
    const record = { input: [{ role: 'user' }], checks: [{ evaluator: 'ExactMatch' }] };
    expect((await read('a.yaml', stringify(record))).rows).toEqual([record]);
  });

  test('keeps a YAML cell as it was written', async () => {
    const { rows } = await read('a.yaml', '- { id: 007, expected: 3.10, output: 4, input: no, args: { x: 1.0 } }');
    expect(rows).toEqual([{ id: '007', expected: '3.10', output: 4, input: 'no', args: { x: 1 } }]);
  });

  test('is refused when a record is no object', async () => {
    expect(await refusal(read('a.yaml', '- input: a\n- text'))).toContain('a.yaml:2: this record is not an object');
    expect(await refusal(read('a.yaml', 'name: a'))).toContain('holds no records');
  });
});

test.each(['a.jsonl', 'a.json'])('%s keeps the digits of long integers, and reads NaN as null', async (name) => {
  const row = '{"id": 12345678901234567891, "score": NaN, "low": -Infinity, "text": "\\" NaN 1", "n": 1.5}';
  const { rows } = await read(name, name === 'a.json' ? `[${row}]` : row);
  expect(rows).toEqual([{ id: '12345678901234567891', score: null, low: null, text: '" NaN 1', n: 1.5 }]);
});

test.each(['a.jsonl', 'a.json', 'a.yaml', 'a.csv', 'a.tsv'])('an empty %s is refused', async (name) => {
  for (const content of ['', '\ufeff \n\n']) expect(await refusal(read(name, content))).toContain('the file is empty');
});

test('the format comes from the extension, unless it is given', async () => {
  expect((await read('a.txt', jsonl(ROWS), { format: 'jsonl' })).rows).toEqual(ROWS);
  expect(await refusal(read('a.txt', jsonl(ROWS)))).toContain('set "format"');
  expect(await refusal(read('a.xls', 'PK'))).toContain('workbook cannot be read');
  expect(await refusal(read('a.jsonl', jsonl(ROWS), { records: 'data' }))).toContain('"records" is for JSON and YAML');
});
