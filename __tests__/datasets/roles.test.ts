import { describe, expect, test } from 'vitest';
import { itemsOf, load, outputsOf, predictionsOf, refusal } from '../support/datasets.js';
import { jsonl } from '../support/project.js';

const rows = (list, fields?, plan = {}) =>
  load({ 'a.jsonl': jsonl(list) }, { items: { path: 'a.jsonl', fields }, ...plan });
const PREDICTOR = { predictions: 'predictor' };

async function only(row, fields?, plan?) {
  const dataset = await rows([row], fields, plan);
  return { ...itemsOf(dataset)[0], prediction: outputsOf(dataset)[0][0] };
}

describe('roles', () => {
  test('are recognised whatever the case, spaces and hyphens', async () => {
    const dataset = await load({
      'a.csv': 'ID, Question ,Ground Truth,actual-output,Scope,Dataset Name,Predictor Name,Trace ID\n007,q,e,p,s,d,m,t',
    });
    expect(dataset).toMatchObject({
      items: [
        { id: '007', scope: 's', datasetName: 'd', input: 'q', expected: 'e', source: { file: 'a.csv', line: 2 } },
      ],
      repeats: null,
      itemFiles: ['a.csv'],
      predictionFiles: ['a.csv'],
    });
    expect(predictionsOf(dataset)).toEqual([[{ output: 'p', usage: {}, predictorName: 'm', traceId: 't' }]]);
  });

  test('may have other names in other rows', async () => {
    const dataset = await rows([
      { input: 'a', output: 'b' },
      { response: 'd', query: 'c' },
    ]);
    expect(outputsOf(dataset)).toEqual([[{ _value: 'b' }], [{ _value: 'd' }]]);
  });

  test('with two candidates are refused, until "fields" picks one', async () => {
    const row = { question: 'q', prompt: 'p', output: 'o' };
    expect(await refusal(rows([row]))).toBe(
      'a.jsonl: the columns "question", "prompt" could each be the input; add fields: { input: question } or the like to the source',
    );
    expect(await only(row, { input: 'prompt' })).toMatchObject({
      input: { _value: 'p' },
      prediction: { question: 'q' },
    });
  });

  test('come from columns, dotted paths and objects built of them', async () => {
    const row = { Q: 'q', tools: '{"list": [1]}', 'a.b': 'e', model: { solution: 'p' }, output: 'other' };
    const fields = {
      input: { question: 'q', first: 'tools.list.0' },
      expected_output: 'a.b',
      prediction: 'model.solution',
    };
    expect(await only(row, fields)).toMatchObject({
      input: { question: 'q', first: 1 },
      expected_output: { _value: 'e' },
      prediction: { _value: 'p', output: 'other' },
    });
    expect((await only(row, fields, PREDICTOR)).metadata).toEqual({ tools: row.tools });
  });

  test('may share the id and the input', async () => {
    expect(await only({ question: 'q', output: 'p' }, { item_id: 'question' })).toMatchObject({
      item_id: 'q',
      input: { _value: 'q' },
    });
  });

  test('that "fields" names must be in some row', async () => {
    const list = [{ input: 'a', model: { text: 'p' } }, { input: 'b' }];
    expect(outputsOf(await rows(list, { prediction: 'model.text' }))).toEqual([
      [{ _value: 'p', model: { text: 'p' } }],
      [undefined],
    ]);
    expect(await refusal(rows(list, { prediction: 'modl' }))).toContain('did you mean "model"?');
    expect(await refusal(rows(list, { prediction: 'model.txt' }))).toContain('check the path inside "model"');
  });

  test('need no input, unless a predictor does', async () => {
    const row = { response: 'p', ground_truth: 'e' };
    expect(await only(row)).toMatchObject({ input: {}, expected_output: { _value: 'e' } });
    expect(await refusal(rows([{ text: 'q', expected: 'e' }], undefined, PREDICTOR))).toContain(
      'fields: { input: COLUMN }',
    );
    expect(await refusal(rows([{ text: 'q', label: 'e' }]))).toContain('"text", "label"');
  });
});

describe('"answer"', () => {
  test('takes the role that the file lacks, in every row alike', async () => {
    expect(await only({ question: 'q', answer: 'e', prediction: 'p' })).toMatchObject({
      expected_output: { _value: 'e' },
    });
    expect(await only({ question: 'q', answer: 'e' }, undefined, PREDICTOR)).toMatchObject({
      expected_output: { _value: 'e' },
    });
    const dataset = await rows([
      { question: 'a', truth: 'e', answer: 'p' },
      { question: 'b', answer: 'q' },
    ]);
    expect(outputsOf(dataset)).toEqual([[{ _value: 'p' }], [{ _value: 'q' }]]);
    expect(itemsOf(dataset)[1].expected_output).toBeNull();
  });

  test('is refused where it could be either', async () => {
    expect(await refusal(rows([{ question: 'q', answer: 'a' }]))).toContain('fields: { prediction: answer }');
  });
});

test.each([
  [{ expected_output: 'answer', prediction: 'Answer' }, {}],
  [{ expected_output: 'data', prediction: 'data.text' }, {}],
  [{ expected_output: { text: 'answer' }, prediction: { text: 'answer' } }, {}],
  [undefined, { predictions: 'a.jsonl' }],
  [undefined, { predictions: { path: '*.jsonl', fields: { prediction: 'answer' } } }],
])('one column is never both expected output and prediction (%#)', async (fields, plan) => {
  const message = await refusal(rows([{ question: 'q', answer: 'a', data: { text: 'a' } }], fields, plan));
  expect(message).toContain('both the expected output and the prediction');
});

test('two lists of one document may both have an "answer"', async () => {
  const files = { 'a.json': { golden: [{ id: 1, answer: 'e', topic: 't' }], run: [{ id: 1, answer: 'p' }] } };
  const [items, predictions] = ['golden', 'run'].map((records) => ({ path: 'a.json', records }));
  const dataset = await load(files, { items, predictions });
  expect(itemsOf(dataset)).toMatchObject([{ expected_output: { _value: 'e' }, metadata: { topic: 't' } }]);
  expect(outputsOf(dataset)).toEqual([[{ _value: 'p' }]]);
});

describe('other columns', () => {
  const ROW = {
    input: 'q',
    expected: 'e',
    output: 'p',
    Context: 'c',
    Topic: 't',
    Category: 'k',
    Status: 'ok',
    cost_usd: 1,
  };

  test('of an item are metadata, but for its context and its prediction', async () => {
    const item = await only(ROW, undefined, PREDICTOR);
    expect(item.input).toEqual({ _value: 'q', context: 'c' });
    expect(item.metadata).toEqual({ Topic: 't', category: 'k', status: 'ok' });
    expect((await only({ question: 'q', truth: 'e', answer: 'p' }, undefined, PREDICTOR)).metadata).toEqual({});
  });

  test.each(['inline', 'a.jsonl'])(
    'of a row that is both join the prediction, but for groups (%s)',
    async (predictions) => {
      const plan = { predictions, metadataColumns: ['topic', 'run.lang'] };
      const item = await only({ ...ROW, run: { lang: 'en', seconds: 1 } }, undefined, plan);
      expect(item.input).toEqual({ _value: 'q' });
      expect(item.metadata).toEqual({ topic: 't', category: 'k', 'run.lang': 'en' });
      expect(item.prediction).toMatchObject({ _value: 'p', context: 'c', status: 'ok' });
    },
  );

  test('leave an object alone unless they join it', async () => {
    expect((await only({ input: { a: 1 }, output: { b: 2 } })).prediction).toEqual({ b: 2 });
    expect((await only({ input: 'q', output: { b: 2 }, n: 1 })).prediction).toEqual({ _value: { b: 2 }, n: 1 });
    expect((await only({ input: 'q', output: { _value: 'p', b: 2 }, n: 1 })).prediction).toEqual({
      _value: 'p',
      b: 2,
      n: 1,
    });
  });

  test('may have any name', async () => {
    const [item] = itemsOf(await load({ 'a.csv': 'input,__proto__,constructor\nq,a,b' }, PREDICTOR));
    expect(JSON.stringify(item.metadata)).toBe('{"__proto__":"a","constructor":"b"}');
  });

  test('are the prediction of item rows only where the run reads them', async () => {
    const row = { input: 'q', expected: 'e', Rating: 4 };
    expect(await refusal(rows([row]))).toContain('or add "predictions" or "predict" to the run file');
    expect((await only(row, undefined, { predictionFields: ['Rating'] })).prediction).toEqual({ Rating: 4 });
    expect((await only(row, undefined, { predictionFields: ['rating'] })).prediction.rating).toBe(4);
    expect((await only({ input: 'q', tool_calls: '[]' })).prediction).toEqual({ tool_calls: [] });
  });
});

describe('cells', () => {
  test('of checks, statuses and tools join the expected output', async () => {
    const csv = [
      'input,expected,Checks,Expected Status,Expected Tools',
      'a,e,"[{""evaluator"":""x""}]",ok,"[{""name"":""t""}]"',
      'b,,"{""evaluator"":""x""}",,',
      'c, ,,,',
    ];
    expect(itemsOf(await load({ 'a.csv': csv.join('\n') }, PREDICTOR)).map((item) => item.expected_output)).toEqual([
      { _value: 'e', checks: [{ evaluator: 'x' }], expected_status: 'ok', expected_tools: [{ name: 't' }] },
      { checks: [{ evaluator: 'x' }] },
      null,
    ]);
    const { expected_output } = await only({ input: 'q', expected: { checks: 3 } }, undefined, PREDICTOR);
    expect(expected_output).toEqual({ checks: 3 });
  });

  test('of must_pass are read as people type them', async () => {
    const cells = ['true', 'TRUE', ' Yes', '1', 'x', 'false', 'No', '0', ''];
    const dataset = await load(
      { 'a.csv': `input,Must Pass\n${cells.map((cell) => `q,${cell}\n`).join('')}` },
      PREDICTOR,
    );
    expect(itemsOf(dataset).map(({ metadata }) => metadata.must_pass)).toEqual(cells.map((_, n) => n < 5));
    const nested = { input: 'q', metadata: '{"Must-Pass": "yes", "topic": "t"}', must_pass: null, topic: '' };
    expect((await only(nested, undefined, PREDICTOR)).metadata).toEqual({ must_pass: true, topic: 't' });
  });

  test('of a trace are numbers, in columns or inside "trace"', async () => {
    const dataset = await rows([
      { id: 1, output: 'p', 'Wall Time S': '1.5', 'trace.cost_usd': '1e-3', input_tokens: '', tool_calls: [{}, {}] },
      { id: 2, output: 'p', trace: '{"output_tokens": 7, "span": "s"}', tool_calls: null },
      { id: 3, output: { tool_calls: [{}] }, trace: { wall_time_s: 0 } },
    ]);
    expect(predictionsOf(dataset).map(([{ usage }], n) => [usage, outputsOf(dataset)[n][0]])).toEqual([
      [
        { wall_time_s: 1.5, cost_usd: 0.001, tool_calls: 2 },
        { _value: 'p', tool_calls: [{}, {}] },
      ],
      [
        { output_tokens: 7, tool_calls: 0 },
        { _value: 'p', trace: { span: 's' }, tool_calls: null },
      ],
      [{ wall_time_s: 0, tool_calls: 1 }, { tool_calls: [{}] }],
    ]);
  });

  test('that cannot be read are reported together, by line and unquoted', async () => {
    const faults = [
      ['must_pass must be', { must_pass: 'private' }],
      ['checks must be a list', { checks: '[private' }],
      ['metadata is not valid JSON', { metadata: "{'private': True}" }],
      ['cost_usd must be a number', { cost_usd: '1,5' }],
      ['wall_time_s must be a number', { trace: { wall_time_s: -1 } }],
      ['input_tokens must be a number', { input_tokens: true }],
      ['repeat must be a whole number', { repeat: -1 }],
      ['item_id must be text or a number', { id: ['private'] }],
      ['lists and objects are nested', { input: `${'['.repeat(5000)}${']'.repeat(5000)}` }],
      ['this row has no id, input', { input: null, output: null, note: 'private' }],
    ];
    const message = await refusal(rows(faults.map(([, cells]) => ({ input: 'private', output: 'p', ...cells }))));
    expect(message.split('\n')).toEqual(
      faults.map(([cause], n) => expect.stringContaining(`a.jsonl:${n + 1}: ${cause}`)),
    );
    expect(message).not.toContain('private');
  });
});
