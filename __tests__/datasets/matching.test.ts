import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadItems } from '../../src/datasets/load.js';
import { answerReader, predictionRow } from '../../src/datasets/prediction-row.js';
import { workingTree } from '../../src/files/working-tree.js';
import { idsOf, itemsOf, load, outputsOf, planOf, predictionsOf, refusal } from '../support/datasets.js';
import { jsonl, project } from '../support/project.js';

const inline = (rows, plan?) => load({ 'a.jsonl': jsonl(rows) }, plan);
const paired = (items, predictions, plan?) =>
  load({ 'a.jsonl': jsonl(items), 'p.jsonl': jsonl(predictions) }, { predictions: 'p.jsonl', ...plan });
const valuesOf = (dataset) => outputsOf(dataset).map((repeats) => repeats.map((one) => one?._value ?? one));
const PREDICTOR = { predictions: 'predictor' };

describe('ids', () => {
  test('are text, and unique within a scope', async () => {
    expect(idsOf(await inline([{ id: 7 }, { id: '007' }, { id: 7, scope: 'other' }], PREDICTOR))).toEqual([
      '7',
      '007',
      '7',
    ]);
    expect(await refusal(inline([{ id: 7 }, { id: ' 7' }], PREDICTOR))).toContain(
      'a.jsonl:2: duplicate id "7", first at a.jsonl:1',
    );
  });

  test('are refused where a number has lost digits', async () => {
    const items = { path: 'a.jsonl', fields: { item_id: 'row.id' } };
    const work = load({ 'a.jsonl': '{"row": {"id": 12345678901234567891}, "output": "p"}' }, { items });
    expect(await refusal(work)).toContain('put it in quotes');
  });

  test('that are generated survive inserted rows, and count duplicates', async () => {
    const ids = async (inputs) =>
      idsOf(
        await inline(
          inputs.map((input) => ({ input })),
          PREDICTOR,
        ),
      );
    const [a, b, again] = await ids(['a', 'b', 'a']);
    expect(a).toMatch(/^[0-9a-f]{12}$/);
    expect(again).toBe(`${a}-2`);
    expect((await ids(['new', 'b', 'a', 'a'])).slice(1)).toEqual([b, a, again]);
  });

  test('that are generated depend on the input, not on how it was saved', async () => {
    const files = {
      'a.jsonl': jsonl([{ input: { q: 'café\nau lait', n: 1 } }, { input: 42, context: 'c' }]),
      'a.yaml': '- input: { n: 1, q: "cafe\\u0301\\r\\nau lait" }\n- input: "42"',
      'a.csv': 'question\n"{""n"":1,  ""q"":""café\\nau lait""}"\n 42',
    };
    const [first, ...others] = await Promise.all(
      Object.keys(files).map((items) => load(files, { items, ...PREDICTOR })),
    );
    for (const other of others) expect(idsOf(other)).toEqual(idsOf(first));
  });
});

describe('sources', () => {
  const FILES = {
    'b/2.csv': 'id,scope\n2,\n3,own',
    'b/1.jsonl': '{"id": 1}',
    'b/draft.csv': 'id\n9',
    'a.yaml': '- id: 4',
  };

  test('are read in order, each file once, and give rows their scope', async () => {
    const items = [{ path: 'b/*', scope: 'given' }, { path: 'b/*.csv', scope: 'given' }, 'a.yaml', '!b/draft.*'];
    const dataset = await load(FILES, { items, ...PREDICTOR });
    expect(itemsOf(dataset).map(({ item_id, scope }) => `${scope}/${item_id}`)).toEqual([
      'given/1',
      'given/2',
      'own/3',
      'main/4',
    ]);
    expect(dataset).toMatchObject({ itemFiles: ['b/1.jsonl', 'b/2.csv', 'a.yaml'], predictionFiles: [] });
  });

  test('have their problems reported together', async () => {
    const message = await refusal(
      load({ 'a.csv': '', 'p.jsonl': '{' }, { items: ['a.csv', 'no/*.csv'], predictions: 'p.jsonl' }),
    );
    expect(message.split('\n').map((line) => line.split(': ')[0])).toEqual(['no/*.csv', 'a.csv', 'p.jsonl:1']);
  });

  test('give the same items without their predictions', async () => {
    const files = { 'a.jsonl': jsonl([{ input: 'q', output: 'p', cost_usd: 1, latency: 2 }]) };
    const tree = workingTree(project({ 'a.jsonl': jsonl([{ input: 'q', cost_usd: 'bad', latency: 3 }]) }).dir);
    for (const predictions of ['inline', 'a.jsonl']) {
      const items = await loadItems(tree, planOf({ items: 'a.jsonl', predictions }));
      expect(items).toEqual((await load(files, { predictions })).items);
    }
    expect(await loadItems(tree, planOf({ items: 'a.jsonl', predictions: 'absent.jsonl' }))).toHaveLength(1);
  });
});

describe('predictions in another file', () => {
  test('are matched by id, and never replace the expected output', async () => {
    const dataset = await paired(
      [{ id: 1, expected: 'e' }, { id: 2 }, { id: 3 }],
      [
        { id: '2', output: 'b' },
        { item_id: 1, output: 'a', expected: 'a' },
      ],
    );
    expect(outputsOf(dataset)).toEqual([[{ _value: 'a' }], [{ _value: 'b' }], [undefined]]);
    expect(dataset.items[0].expected).toBe('e');
  });

  test('are matched by input, equal inputs in their order', async () => {
    const items = [
      { id: 1, question: 'é', context: 'c' },
      { id: 2, question: 'b' },
      { id: 3, question: 'é' },
    ];
    const predictions = [
      { query: 'b', answer: 'B' },
      { query: 'e\u0301 ', answer: 'first' },
      { query: 'é', answer: 'second' },
    ];
    expect(valuesOf(await paired(items, predictions))).toEqual([['first'], ['B'], ['second']]);
    expect(await refusal(paired(items, [...predictions, predictions[2]]))).toContain('p.jsonl:4: duplicate prediction');
  });

  test('with ids of their own are matched by input only to items that have none', async () => {
    const predictions = [{ id: 'call-1', input: 'a', output: 'A' }];
    expect(valuesOf(await paired([{ input: 'a' }], predictions))).toEqual([['A']]);
    expect(await refusal(paired([{ id: 1, input: 'a' }], predictions))).toContain('no item has the id "call-1"');
  });

  test('need a scope only where the id is not enough', async () => {
    const items = [
      { id: 1, scope: 'x' },
      { id: 2, scope: 'x' },
      { id: 2, scope: 'y' },
    ];
    expect(
      valuesOf(
        await paired(items, [
          { id: 1, output: 'a' },
          { id: 2, scope: 'y', output: 'b' },
        ]),
      ),
    ).toEqual([['a'], [undefined], ['b']]);
    expect(await refusal(paired(items, [{ id: 2, output: 'a' }]))).toContain('several scopes have the id "2"');
    expect(await refusal(paired(items, [{ id: 1, scope: 'y', output: 'a' }]))).toContain('no item in the scope "y"');
  });

  test.each([
    ['never by position', [{ output: 'p' }]],
    ["p.jsonl:1: no item has this prediction's input", [{ input: 'other', output: 'p' }]],
    [
      'p.jsonl:2: duplicate prediction for the item "1"',
      [
        { id: 1, output: null },
        { id: '1', output: 'p' },
      ],
    ],
    ['no column is recognised as the prediction', [{ id: 1, input: 'q', expected: 'e', topic: 't' }]],
  ])('are refused: %s', async (cause, predictions) => {
    expect(await refusal(paired([{ id: 1, input: 'q' }], predictions))).toContain(cause);
  });

  test('are their other columns, where no row has a prediction column', async () => {
    const dataset = await paired(
      [{ id: 1 }, { id: 2 }],
      [
        { id: 1, label: 'spam', cost_usd: 1 },
        { id: 2, label: null },
      ],
    );
    expect(outputsOf(dataset)).toEqual([[{ label: 'spam' }], [undefined]]);
  });
});

test('a prediction may be empty, missing, failed, or tool calls alone', async () => {
  const cells = [
    { output: '' },
    { output: null, status: 'ok' },
    { latency: 3 },
    { error: 'timed out' },
    { output: 'p', error: 'retried' },
    { output: null, tool_calls: [{ name: 't' }] },
  ];
  expect(outputsOf(await inline(cells.map((row, id) => ({ id, ...row })))).flat()).toEqual([
    { _value: '' },
    undefined,
    undefined,
    { error: 'timed out' },
    { error: 'retried' },
    { tool_calls: [{ name: 't' }] },
  ]);
  const table = await load({ 'a.csv': 'id,output,error\n1,,\n2,,timed out' });
  expect(outputsOf(table).flat()).toEqual([{ _value: '', error: '' }, { error: 'timed out' }]);
});

describe('repeats', () => {
  const ROWS = [
    { input: 'a', repeat: 3, output: 'a3' },
    { input: 'a', repeat: '1', output: 'a1' },
    { input: 'b', output: 'b1' },
  ];

  test.each(['inline', 'a.jsonl'])(
    'of one item are its rows, and an absent one is missing (%s)',
    async (predictions) => {
      const dataset = await inline(ROWS, { predictions });
      expect(dataset.repeats).toBe(3);
      expect(valuesOf(dataset)).toEqual([
        ['a1', undefined, 'a3'],
        ['b1', undefined, undefined],
      ]);
    },
  );

  test("are the run file's where it names them", async () => {
    expect(valuesOf(await inline(ROWS, { repeats: 4 }))[0]).toHaveLength(4);
    expect(await refusal(inline(ROWS, { repeats: 2 }))).toContain('a.jsonl:1: this is repeat 3');
  });

  test('may count from 0, in a named column and over several files', async () => {
    const trial = (trial) => jsonl([{ task: { id: 7, text: 'q' }, trial, output: `try ${trial}` }]);
    const files = { 'a.jsonl': trial(1), 'b.jsonl': trial(0) };
    const items = { path: '*.jsonl', fields: { item_id: 'task.id', input: 'task.text', repeat: 'trial' } };
    expect(valuesOf(await load(files, { items }))).toEqual([['try 0', 'try 1']]);
    expect(await refusal(load(files, { items, repeats: 1 }))).toContain('a.jsonl:1: this is repeat 1, counting from 0');
  });

  test('must agree on the item', async () => {
    const rows = [1, 2].map((repeat) => ({ id: 1, repeat, expected: `e${repeat}`, output: 'p' }));
    expect(await refusal(inline(rows))).toContain(
      'a.jsonl:2: this repeat of "1" has another expected_output than a.jsonl:1',
    );
  });

  test('are limited in all', async () => {
    const rows = Array.from({ length: 5001 }, (_, id) => ({ id }));
    expect(await refusal(inline(rows, { repeats: 1000, ...PREDICTOR }))).toContain('more than 5,000,000 cases');
  });
});

describe("a predictor's answer", () => {
  test('cannot change what it answers', () => {
    const row = {
      id: 'b',
      item_id: 'c',
      scope: 'other',
      repeat: 'x',
      expected: 'p',
      checks: [],
      query: 'q',
      prompt: 'q',
      answer: 'p',
    };
    expect(answerReader()(row)).toEqual({ output: 'p', usage: {}, predictorName: null, traceId: null });
  });

  test('is its whole row where no key names the output, less what it repeats of the request', () => {
    const invoice = { id: 'INV-1', reference: 'PO-7', query: 'SELECT 1', metadata: { page: 2 }, total: 5 };
    const row = { item_id: 'a', scope: 'main', repeat: 1, input: 'scan', ...invoice, cost_usd: 1 };
    const { output, usage } = answerReader()(row);
    expect([output, usage]).toEqual([invoice, { cost_usd: 1 }]);
    expect(answerReader()({ query: 'SELECT 1' }).output).toEqual({ query: 'SELECT 1' });
  });

  test.each([
    ['boom', { error: 'boom' }],
    ['holds no prediction', { output: null }],
    ['cost_usd must be a number', { output: 'p', cost_usd: 'free' }],
    ['could each be the prediction', { output: 'p', response: 'q' }],
  ])('fails with: %s', (cause, row) => {
    expect(answerReader()(row)).toEqual({ error: expect.stringContaining(cause) });
  });

  test('loads as the same prediction once it is saved', async () => {
    const value = fc.jsonValue({ maxDepth: 2 });
    const measure = fc.double({ min: 0, max: 1e6, noNaN: true });
    const cells = {
      output: value,
      label: value,
      error: value,
      tool_calls: value,
      trace: value,
      _value: value,
      trace_id: fc.string(),
      cost_usd: measure,
    };
    const answers = fc.sample(fc.record(cells, { requiredKeys: [] }), { seed: 4, numRuns: 600 });
    const items = answers.slice(300).map((_, id) => ({ id, input: 'q' }));
    const before = await inline(items, PREDICTOR);
    const read = answerReader();
    const made = before.items.map((_, n) =>
      answers.slice(2 * n, 2 * n + 2).map((row) => read(JSON.parse(JSON.stringify(row)))),
    );
    const saved = before.items.flatMap((item, n) =>
      made[n].map((prediction, slot) => predictionRow({ item, repeat: slot + 1, prediction })),
    );
    expect(predictionsOf(await paired(items, saved))).toEqual(made);
  });
});

test("a result of Vercel AI's generateObject is the output, and not its `response`", () => {
  const result = { object: { reply: 'Sorry' }, finishReason: 'stop', response: { modelId: 'a-model' } };
  expect(answerReader()(result).output).toEqual(result);
});
