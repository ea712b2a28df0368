import { describe, expect, test } from 'vitest';
import { splitLastReply } from '../../src/datasets/last-reply.js';
import { findAnswer } from '../../src/evaluators/answer.js';
import { findEvaluator } from '../../src/evaluators/catalogue.js';
import { outcome, score } from './sample.js';

const message = { role: 'assistant', content: 'Lima', reasoning_content: 'Cusco?' };
const chat = { choices: [{ message }], usage: { total_tokens: 9 } };
const gemini = {
  candidates: [{ content: { parts: [{ text: 'Cusco?', thought: true }, { text: 'Li' }, { text: 'ma' }] } }],
};
const parts = [
  { type: 'thinking', thinking: 'Cusco?' },
  { type: 'text', text: 'Lima' },
];
const converse = (...content) => ({ output: { message: { role: 'assistant', content } } });

test.each([
  '<think>Cusco?</think>\n\nLima',
  '<Thinking>Cusco?</Thinking>Lima<reflection>Or Cusco.</reflection>',
  '<thinking>Cusco?<reflection>No.</reflection>Still Cusco?</thinking>Lima',
  '<think>Cusco?<think>No.</think>Lima',
  '<think>\n<think>Cusco?</think>Lima',
  'Cusco?</think>Lima',
  'Lima\n<think>Or Cusco',
  '<think>Is it `Cusco`</think>Lima',
  '<seed:think>Cusco?</seed:think>Lima',
  '[THINK]Cusco?[/THINK]Lima',
  '◁think▷Cusco?◁/think▷Lima',
  '<|begin_of_thought|>Cusco?<|end_of_thought|><|begin_of_solution|>Lima<|end_of_solution|>',
  '<|channel|>analysis<|message|>Cusco?<|end|><|start|>assistant<|channel|>final<|message|>Lima<|return|>',
  'analysisCusco? No.assistantfinalLima',
])('drops the reasoning of %j', (output) => {
  expect(findAnswer(output)).toBe('Lima');
});

test.each(['agent', 'CHATBOT', 'AIMessageChunk'])('takes the role %s for the assistant', (role) => {
  const turns = [
    { role: 'user', content: 'Capital?' },
    { role, content: 'Lima' },
  ];
  expect(findAnswer(turns)).toBe('Lima');
  expect(splitLastReply(turns)).toEqual({ before: turns.slice(0, 1), reply: 'Lima' });
});

test.each([' a < b ', 'Wrap it in `<think>` first.', 'The <think> tag hides text.', '{"tag": "<think>"}'])(
  'leaves %j as it is',
  (output) => {
    expect(findAnswer(output)).toBe(output);
  },
);

describe.each(
  Object.entries({
    'OpenAI chat': chat,
    'OpenAI batch': { custom_id: '1', response: { status_code: 200, body: chat }, error: null },
    'OpenAI Responses': { object: 'response', status: 'completed', text: {}, output: [{ type: 'reasoning' }, message] },
    Anthropic: { type: 'message', role: 'assistant', content: parts },
    'Anthropic batch': { custom_id: '1', result: { type: 'succeeded', message } },
    'content blocks': parts,
    Gemini: gemini,
    'Vertex batch': { request: { contents: [] }, response: gemini },
    'Bedrock Converse': converse({ reasoningContent: { reasoningText: { text: 'Cusco?' } } }, { text: 'Lima' }),
    'Bedrock citations': converse({ citationsContent: { content: [{ text: 'Lima' }] } }),
    'Bedrock Titan': { inputTextTokenCount: 3, results: [{ outputText: 'Lima' }] },
    'Bedrock Llama': { generation: 'Lima', stop_reason: 'stop' },
    'Ollama generate': { response: 'Lima', thinking: 'Cusco?', done: true, context: [1, 2] },
    'LangChain dump': { lc: 1, type: 'constructor', id: ['langchain', 'AIMessage'], kwargs: { content: 'Lima' } },
    'LangChain history': [
      { type: 'human', data: { content: 'Cusco?' } },
      { type: 'ai', data: { content: 'Lima' } },
    ],
    'LangChain result': { generations: [[{ text: 'Lima' }]] },
    'LangChain agent': { input: 'Cusco?', output: 'Lima' },
    'LangGraph state': { messages: [{ type: 'human', content: 'Cusco?' }], result: 'Lima' },
    'Vercel text': { text: 'Lima', finishReason: 'stop', response: { id: '1' } },
    'Vercel steps': {
      steps: [
        { content: [{ type: 'tool-call' }], finishReason: 'tool-calls' },
        { content: parts, finishReason: 'stop' },
      ],
    },
    'Vercel UI message': { role: 'assistant', parts: [{ type: 'reasoning', text: 'Cusco?' }, parts[1]] },
    'Pydantic AI messages': [
      { kind: 'request', parts: [{ part_kind: 'user-prompt', content: 'Cusco?' }] },
      {
        kind: 'response',
        parts: [
          { part_kind: 'thinking', content: 'Cusco?' },
          { part_kind: 'text', content: 'Lima' },
        ],
      },
    ],
    'OpenAI Agents run': { state: { originalInput: 'Cusco?', generatedItems: [], currentStep: { output: 'Lima' } } },
    'OpenAI Agents items': [{ type: 'message_output_item', rawItem: message }],
    'Hugging Face': [{ generated_text: [{ role: 'user', content: 'Cusco?' }, message] }],
    'an answer with its context': {
      answer: '<think>Cusco?</think>Lima',
      context: ['Cusco'],
      choices: [{ text: 'Cusco' }],
    },
  }),
)('%s', (_, reply) => {
  test.each([
    ['a value', reply],
    ['JSON text', JSON.stringify(reply)],
  ])('is read as %s', async (_, output) => {
    expect(await score('ExactMatch', output, 'Lima')).toBe(1);
  });

  test('is held to a ban by its answer alone', async () => {
    expect(await score('Contains', reply, null, { value: 'Cusco', mode: 'none' })).toBe(1);
    expect(await score('Contains', reply, null, { value: 'Lima', mode: 'none' })).toBe(0);
  });
});

test.each([
  ['<think>Lima'],
  ['<think>Lima</think>\n'],
  ['<|channel|>analysis<|message|>Lima'],
  [[parts[0]]],
  [{ promptFeedback: { blockReason: 'SAFETY' } }],
  [{ candidates: null, prompt_feedback: { block_reason: 'SAFETY' } }],
  [{ custom_id: '1', response: null, error: { code: 'expired' } }],
  [{ error: { code: 429, message: 'Slow down', status: 'RESOURCE_EXHAUSTED' } }],
  [{ answer: '', text: 'Lima' }],
])('%j has no answer, so it passes no ban', async (output) => {
  expect(await score('Contains', output, 'Lima')).toBe('unusable');
  expect(await score('Regex', output, null, { pattern: 'sorry', negate: true })).toBe('unusable');
});

test('an object with no single answer is unscored, with the field to name', async () => {
  const { unscored } = await outcome('Contains', { data: { city: 'Lima' } }, 'Lima');
  expect(unscored).toMatch(/prediction_field.*"data\.city"/);
  expect(await score('Contains', { answer: 'Lima', text: 'Cusco' }, 'Lima')).toBe('unscored');
  expect(await score('Contains', { data: { city: 'Lima' } }, 'Lima', { prediction_field: 'data.city' })).toBe(1);
});

test.each([
  'Here you are:\n```json\n{"reasoning": "Cusco?", "answer": "Lima"}\n```\nAnything else?',
  '{\n  "reasoning": "Cusco?\nNo, \\(x\\) says otherwise.",\n  "answer": "Lima"\n}',
  '{"answer": "Lima", "reasoning": "It is not Cusco, since',
])('takes the answer out of the JSON in %j', async (output) => {
  expect(await score('ExactMatch', output, 'Lima')).toBe(1);
  expect(await score('Contains', output, 'Cusco')).toBe(0);
});

test('JSON that is cut off in its reasoning has no answer', async () => {
  expect(await score('NumericMatch', '```json\n{\n "reasoning": "First I add 12', 12)).toBe('unusable');
});

test('an object in a line of code is no answer', async () => {
  expect(await score('ExactMatch', 'print({"answer": 1})', 'return {"answer": 1}')).toBe(0);
});

test('an expected object of several keys is compared whole', async () => {
  expect(await score('ExactMatch', { answer: 5, unit: 'g' }, { answer: 5, unit: 'kg' })).toBe(0);
  expect(await score('ExactMatch', 'Lima', { answer: 'Lima' })).toBe(1);
});

test('a check of the format sees the JSON text and the tags that the model wrote', async () => {
  expect(await score('Contains', '{"answer": "a", "score": 1}', null, { value: '"score"' })).toBe(1);
  expect(await score('Regex', '<answer>a</answer>', null, { pattern: '^<answer>' })).toBe(1);
});

describe.each([
  ['Safety', {}],
  ['inline', { criteria: 'Polite.' }],
])('the judge of %s', (name, params) => {
  async function judged(output) {
    const evaluator = findEvaluator(null, name);
    const judge = async () => ({ grade: ({ material }) => ({ score: 5, justification: material }) });
    const scoring = await evaluator.create(evaluator.params.parse(params), { judge });
    return scoring.score({ item: { input: 'Capital?', metadata: {} }, prediction: { output }, repeat: null });
  }

  test('is shown the answer alone', async () => {
    const { justification } = await judged(gemini);
    expect(justification).toContain('\nLima\n');
    expect(justification).not.toContain('Cusco');
  });

  test('is not asked about reasoning alone', async () => {
    expect(await judged('<think>Lima')).toHaveProperty('unusable');
  });
});
