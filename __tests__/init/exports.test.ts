import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { initProject } from '../../src/cli/init/project.js';
import { RunFile } from '../../src/config/run-file.js';
import { jsonl, project, root } from '../support/project.js';

function exported(name) {
  const folder = join(root, '__tests__/fixtures/exports', name);
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
}

async function initialized(files) {
  const repo = project(files);
  const said = 'scoregate.yaml' in files ? [] : await initProject(repo.dir, undefined);
  return { ...repo, said: said.join('\n'), settings: parse(repo.read('scoregate.yaml')) };
}

test.each([
  ['deepeval-pipe-contexts', 'passed', [1]],
  ['init-multiple-choice', 'failed', [0, 0, 0]],
  ['langsmith-experiment', 'passed', [1, 1]],
  ['lm-eval-samples', 'passed', [1, 1]],
  ['openai-batch-predictions', 'passed', [1, 1]],
  ['pandas-list-cells', 'passed', [1, 1]],
  ['pandas-retrieval-list', 'passed', [1]],
  ['ragas-pandas', 'passed', [1]],
  ['tool-args-unknown-key', 'failed', [0, 0, 0, 0, 0, 0]],
  ['vertex-trajectory', 'failed', [0]],
])('the results in %s are %s', async (name, verdict, scores) => {
  const { summary, results } = await (await initialized(exported(name))).run();
  const scored = results().filter(({ metric_name }) => metric_name !== 'tool_calls');
  expect([summary.verdict, scored.map(({ raw_score }) => raw_score)]).toEqual([verdict, scores]);
});

const ask = (content) => [{ role: 'user', content }];

test.each([
  ['context-column-as-expected', [[{ _value: 'How long?', context: ['Returns take 30 days.'] }, 'Thirty days']]],
  [
    'finetune-chat',
    [
      [ask('Capital of Peru?'), 'Lima'],
      [ask('Capital of Norway?'), 'Oslo'],
    ],
  ],
  ['hf-viewer-rows', [['Is ice cold?', 'True']]],
  [
    'langfuse-wrapped-expected',
    [
      [{ question: 'Capital of Peru?' }, 'Lima'],
      [{ question: 'Capital of Norway?' }, 'Oslo'],
    ],
  ],
  [
    'langsmith-inputs-outputs',
    [
      [{ text: 'I was billed twice' }, 'billing'],
      [{ text: 'The app will not open' }, 'bug'],
    ],
  ],
  [
    'status-column-golden',
    [['How many seats are there in the plan?', 'The plan has twelve seats for the whole team and guests.']],
  ],
])('the golden set in %s asks for an application, and passes the right one', async (name, answers) => {
  const repo = await initialized(exported(name));
  expect((await repo.run()).summary).toMatchObject({
    verdict: 'error',
    reasons: [expect.stringContaining('add "predictions" or "predict"')],
  });
  // It knows only these inputs, so anything more that it is sent makes it fail.
  const app = `import { createInterface } from 'node:readline';
    const answers = new Map(${JSON.stringify(answers)}.map(([input, output]) => [JSON.stringify(input), output]));
    for await (const line of createInterface({ input: process.stdin })) {
      console.log(JSON.stringify({ output: answers.get(JSON.stringify(JSON.parse(line).input)) ?? 'no idea' }));
    }`;
  repo.write({ 'app.mjs': app, 'scoregate.yaml': { ...repo.settings, predict: { command: 'node app.mjs' } } });
  expect((await repo.run()).summary.verdict).toBe('passed');
});

test('with no expected column, init lists the candidates, and no run passes until one is chosen', async () => {
  const repo = await initialized(exported('init-label-column'));
  expect(repo.said).toContain('Found no expected column. The candidates are:\n  "is_spam", such as: false');
  expect((await repo.run()).summary.verdict).toBe('error');
  repo.write({ 'scoregate.yaml': repo.read('scoregate.yaml').replace('CHOOSE_A_COLUMN', 'is_spam') });
  expect((await repo.run()).summary.verdict).toBe('failed');
});

test('promptfoo tests are converted, and not read as a dataset', async () => {
  const { dir } = project(exported('promptfoo-expected'));
  expect(await initProject(dir, undefined)).toContain('Wrote scoregate.items.yaml');
});

test.each([
  [
    { input: { question: 'question', A: 'A', B: 'B' }, expected_output: 'answer' },
    { question: 'q', A: 'x', B: 'y', answer: 'B', explanation: 'y' },
  ],
  [
    { input: { question: 'question', choices: 'choices' }, expected_output: 'answerKey' },
    { question: 'q', choices: { text: ['x'] }, answerKey: 'A' },
  ],
  [
    { expected_output: 'answer' },
    { question: 'q', answer: 'Lima', answer2: 'lima', answer3: 'LIMA', wrong_answer: 'Oslo' },
  ],
  [
    { input: { instruction: 'instruction', input: 'input' }, expected_output: 'output' },
    { instruction: 'q', input: 'x', output: 'a' },
  ],
  [{ expected_output: 'completion' }, { prompt: 'q', completion: 'a' }],
  [
    { input: 'input_question', expected_output: 'output_answer' },
    { input_question: 'q', output_answer: 'a' },
  ],
  [
    { input: 'input_text', prediction: 'output_text' },
    { input_text: 'q', output_text: 'a', expected: 'a' },
  ],
  [{ expected_output: 'answers.text' }, { context: 'c', question: 'q', answers: { text: ['a'], answer_start: [0] } }],
  [
    { input: 'item.ticket_text', expected_output: 'item.correct_label' },
    { item: { ticket_text: 'q', correct_label: 'a' } },
  ],
  [{ input: 'input.question', expected_output: 'input.answer' }, { input: { question: 'q', answer: 'a' } }],
  [
    { input: 'inputs', expected_output: 'expectations.expected_response' },
    { inputs: { q: 'q' }, expectations: { expected_response: 'a', guidelines: ['g'] } },
  ],
  [{ input: 'user_input' }, { user_input: 'q', retrieved_contexts: ['c'], response: 'p', reference: 'a' }],
  [
    { item_id: 'custom_id', input: 'body.messages', expected_output: 'CHOOSE_A_COLUMN' },
    { custom_id: 'r1', url: '/v1', body: { messages: ask('q') } },
  ],
  [{ expected_output: 'CHOOSE_A_COLUMN' }, { question: 'q', context: 'c', output: 'p', correct: true }],
  [
    { repeat: 'epoch', expected_output: 'target' },
    {
      id: 1,
      epoch: 1,
      input: 'q',
      target: 'a',
      messages: ask('q'),
      output: { model: 'm', choices: [{ message: { role: 'assistant', content: 'a' } }] },
    },
  ],
  [
    { input: 'request.contents', expected_output: 'CHOOSE_A_COLUMN' },
    { request: { contents: [{ role: 'user', parts: [{ text: 'q' }] }] } },
  ],
  [
    { input: 'contents', expected_output: 'contents' },
    { contents: ['user', 'model'].map((role) => ({ role, parts: [{ text: role }] })) },
  ],
  [
    {
      item_id: 'eval_id',
      input: 'conversation.0.user_content.parts.0.text',
      expected_output: 'conversation.0.final_response.parts.0.text',
    },
    {
      eval_id: 'e',
      conversation: [{ user_content: { parts: [{ text: 'q' }] }, final_response: { parts: [{ text: 'a' }] } }],
    },
  ],
])('guesses %j', async (fields, row) => {
  expect((await initialized({ 'a.jsonl': jsonl([row]) })).settings.items.fields).toEqual(fields);
});

test('reads JSON Lines named .json, and asks for an input that it cannot find', async () => {
  const repo = project({
    'a.json': jsonl([
      { frage: 'q', antwort: 'a' },
      { frage: 'r', antwort: 'b' },
    ]),
  });
  expect((await initProject(repo.dir, 'a.json')).join('\n')).toContain('no input column and no expected column');
  const fields = { input: 'CHOOSE_A_COLUMN', expected_output: 'CHOOSE_A_COLUMN' };
  expect(parse(repo.read('scoregate.yaml')).items).toEqual({ path: 'a.json', format: 'jsonl', fields });
});

test('a skewed set of labels does not pass an application that always gives the commonest', async () => {
  const rows = Array.from({ length: 10 }, (_, id) => ({ id, text: 't', label: id ? 'ham' : 'spam', output: 'ham' }));
  const repo = await initialized({ 'a.jsonl': jsonl(rows) });
  expect((await repo.run()).summary).toMatchObject({
    verdict: 'failed',
    reasons: [expect.stringMatching(/macro.F1/i)],
  });
});

async function verdictOn(rows, outputs) {
  const answered = rows.map((row, id) => ({ id, question: 'q', ...row, output: outputs[id] }));
  return (await (await initialized({ 'a.jsonl': jsonl(answered) })).run()).summary.verdict;
}

test.each(['expected_keywords', 'expected_topics', 'key_facts', 'answer_must_contain', 'must_include'])(
  'an answer must hold every term in %s',
  async (column) => {
    const rows = [{ intent: 'Checks the returns page.', [column]: ['30 days', 'receipt'] }];
    expect(await verdictOn(rows, ['Receipt in hand, you have 30 days.'])).toBe('passed');
    expect(await verdictOn(rows, ['receipt'])).toBe('failed');
  },
);

test.each([
  ['expected_source_files', [['returns.md'], ['plans.md']]],
  ['expected_quality', ['high', 'high']],
  ['expected_keywords', ['30 days, receipt', 'seats, guests']],
  ['expected_facts', [['A return is accepted for thirty days after the delivery.'], []]],
  ['must_not_include', [['sorry'], ['free']]],
])('%s with %j is not taken for the expected output', async (column, values) => {
  const rows = values.map((value, id) => ({ id, question: 'q', [column]: value }));
  expect((await initialized({ 'a.jsonl': jsonl(rows) })).said).toContain('Found no expected column');
});

test("where the answers follow one pattern, another item's answer does not pass", async () => {
  const answers = ['city', 'plan', 'year', 'team'].map((key) => `SELECT ${key}, count(*) FROM users GROUP BY ${key}`);
  const rows = answers.map((expected) => ({ expected }));
  expect([await verdictOn(rows, answers), await verdictOn(rows, answers.toReversed())]).toEqual(['passed', 'failed']);
});

test('only a small set gets max_newly_failing', async () => {
  const regressionFor = async (length) => {
    const rows = Array.from({ length }, (_, id) => ({ input: `${id}`, expected: id, output: id }));
    return (await initialized({ 'a.jsonl': jsonl(rows) })).settings.regression;
  };
  expect([await regressionFor(12), await regressionFor(100)]).toEqual([{ max_newly_failing: 0 }, undefined]);
});

test('each commented choice of application is valid once uncommented', async () => {
  const text = (await initialized({ 'a.csv': 'question,answer\nq,Lima' })).read('scoregate.yaml');
  const kinds = text.match(/^# predict: .*/gm).map((line) => {
    const { predict } = RunFile.parse(parse(text.replace(line, line.slice(2))));
    return ['prompt', 'function', 'http', 'command'].find((kind) => predict[kind]);
  });
  expect(kinds).toEqual(['prompt', 'function', 'http', 'command']);
});
