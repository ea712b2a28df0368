import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePythonLiteral } from '../../src/datasets/python-literal.js';
import { idsOf, itemsOf, load, outputsOf, refusal } from '../support/datasets.js';
import { jsonl } from '../support/project.js';

const PREDICTOR = { predictions: 'predictor' };
const withSource = (rows, source, plan = {}) =>
  load({ 'a.jsonl': jsonl(rows) }, { items: { path: 'a.jsonl', ...source }, ...plan });

describe('a Python literal', () => {
  test.each([
    [`['a', "b's", 'c\\n\\xa0\\U0001f600\\\\']`, ['a', "b's", 'c\n\u00a0😀\\']],
    [`['a' 'b'\n 'c']`, ['a', 'b', 'c']],
    [`[{'a': None, 'b': [True, -1.5e-3, nan]}]`, [{ a: null, b: [true, -0.0015, null] }]],
    [`{'text': array(['a', 'b'], dtype=object), 'n': np.int64(2)}`, { text: ['a', 'b'], n: 2 }],
  ])('%s is read', (text, value) => expect(parsePythonLiteral(text)).toEqual(value));

  test.each([`["a"]`, `['a'] and more`, `['a', b]`, `['a'`, `[it's]`, `{'a', 'b'}`, `[1 2]`, `['a', ... 'z']`])(
    '%s is none',
    (text) => expect(parsePythonLiteral(text)).toBeUndefined(),
  );

  test('keeps any text', () => {
    const repr = (text) => `'${text.replace(/[\\']/g, '\\$&')}'`;
    const property = fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 }), (texts) => {
      expect(parsePythonLiteral(`[${texts.map(repr).join(', ')}]`)).toEqual(texts);
    });
    fc.assert(property, { seed: 1 });
  });

  test('is a list in a CSV cell, but not in the input or among outputs that are text', async () => {
    const dataset = await load({ 'a.csv': "input,expected,output\n['q'],['a'],['a']\nr,b,['b']\ns,c,c" });
    expect(dataset.items[0]).toMatchObject({ input: "['q']", expected: ['a'] });
    expect(outputsOf(dataset).flat()).toEqual([{ _value: ['a'] }, { _value: "['b']" }, { _value: 'c' }]);
  });
});

test('"fields" names the context, for an item and for a prediction', async () => {
  const rows = [{ input: 'q', context: 'other', found: { docs: ['d'] }, output: 'p' }];
  const source = { fields: { context: 'found.docs' } };
  expect(itemsOf(await withSource(rows, source, PREDICTOR))[0].input).toEqual({ _value: 'q', context: ['d'] });
  expect(outputsOf(await withSource(rows, source))).toMatchObject([[{ _value: 'p', context: ['d'] }]]);
});

test('retrieved contexts are not sent to the application', async () => {
  const [item] = (await withSource([{ input: 'q', retrieved_contexts: ['d'] }], {}, PREDICTOR)).items;
  expect(item).toMatchObject({ input: 'q', inputFields: undefined, metadata: { retrieval_context: ['d'] } });
});

test('a status alone is a prediction only where one is expected', async () => {
  expect(await refusal(withSource([{ input: 'q', expected: 'e', status: 'ok' }], {}))).toContain('as the prediction');
  expect(outputsOf(await withSource([{ input: 'q', expected_status: 'ok', status: 'ok' }], {}))).toEqual([
    [{ status: 'ok' }],
  ]);
});

test('a conversation that is both input and expected output is cut before its closing reply', async () => {
  const ask = { role: 'user', content: 'q' };
  const call = { role: 'assistant', content: null, tool_calls: [{ name: 'f' }] };
  const rows = [[ask, { role: 'model', parts: [{ text: 'a' }] }], [ask, call], [ask]].map((chat) => ({ chat }));
  const { items } = await withSource(rows, { fields: { input: 'chat', expected_output: 'chat' } }, PREDICTOR);
  expect(items.map(({ input, expected }) => [input, expected])).toEqual([
    [[ask], 'a'],
    [[ask], call],
    [[ask], undefined],
  ]);
});

test('"where" keeps the rows that have its values', async () => {
  const rows = [
    { id: 1, run: { n: 1 } },
    { id: 2, run: { n: '2' } },
  ].map((row) => ({ ...row, input: 'q' }));
  expect(idsOf(await withSource(rows, { where: { 'run.n': 2 } }, PREDICTOR))).toEqual(['2']);
  expect(await refusal(withSource(rows, { where: { run: 3 } }, PREDICTOR))).toContain('no row has "3" in "run"');
});

test("a batch's results are matched by custom_id", async () => {
  const files = {
    'a.csv': 'id,input\nq1,q',
    'p.jsonl': jsonl([{ id: 'batch_req_1', custom_id: 'q1', response: 'p' }]),
  };
  expect(outputsOf(await load(files, { predictions: 'p.jsonl' }))).toMatchObject([[{ _value: 'p' }]]);
});

test('a measurement that is not available is absent', async () => {
  const { predict, items } = await load({ 'a.csv': 'input,output,cost_usd,wall_time_s\nq,p,NaN,#N/A' });
  expect(predict({ ...items[0], repeat: 1 }).usage).toEqual({});
});

test.each([
  ['a.csv', 'question,__expected1,__expected2\nq,contains:a,contains:b'],
  ['a.yaml', '- vars: { question: q }'],
  ['a.yaml', '- { input: q }\n- { input: r, assert: [{ type: contains, value: a }] }'],
])('promptfoo tests in %s are refused', async (name, content) => {
  expect(await refusal(load({ [name]: content }, PREDICTOR))).toContain('scoregate init promptfooconfig.yaml');
});
