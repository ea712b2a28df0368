import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCalls } from '../../src/datasets/replies/read-calls.js';
import { kindOf, score, scoreWire } from './sample.js';

const name = 'weather';
const args = { city: 'Oslo' };
const text = JSON.stringify(args);
const written = JSON.stringify({ name, arguments: args });
const said = (content) => ({ role: 'assistant', content });
const openAiCall = { id: '1', type: 'function', function: { name, arguments: text } };
const serialized = (kind, kwargs) => ({ lc: 1, type: 'constructor', id: ['langchain', 'schema', kind], kwargs });
const action = { tool: name, tool_input: args, log: 'Looking.' };
const vercelCall = { type: 'tool-call', toolCallId: '1', toolName: name, input: args };
const langChain = {
  content: [{ type: 'tool_use', id: '1', name, input: args }],
  tool_calls: [{ name, args, id: '1' }],
  invalid_tool_calls: [],
  additional_kwargs: { tool_calls: [openAiCall] },
};

test.each(
  Object.entries({
    'a legacy function call': [
      { ...said(null), function_call: { name, arguments: text } },
      { role: 'function', name, content: 'cold' },
    ],
    'the first of two choices': {
      choices: [1, 2].map(() => ({ message: { ...said(null), tool_calls: [openAiCall] } })),
    },
    'Responses items': [
      { type: 'function_call', call_id: '1', name, arguments: text },
      { type: 'function_call_output', call_id: '1', output: written },
    ],
    'a batch line': { response: { body: { output: [{ type: 'mcp_call', name, arguments: text }] } } },
    'an Anthropic conversation': [
      said([{ type: 'server_tool_use', id: '1', name, input: args }]),
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: '1', content: written }] },
    ],
    Gemini: { candidates: [{ content: { parts: [{ functionCall: { name, args } }] } }] },
    "Gemini's Python SDK": [
      { role: 'model', parts: [{ text: null, function_call: { id: null, name, args }, function_response: null }] },
      { role: 'user', parts: [{ function_response: { name, response: {} } }] },
    ],
    Bedrock: { output: { message: said([{ text: 'Wait.' }, { toolUse: { toolUseId: '1', name, input: args } }]) } },
    Ollama: { message: { ...said(''), tool_calls: [{ function: { name, arguments: args } }] }, done: true },
    'LangChain, which keeps a call three times': [
      { type: 'ai', name: 'bot', ...langChain },
      { type: 'tool', name, content: 'cold' },
    ],
    "LangChain's dumpd": [serialized('AIMessage', langChain), serialized('ToolMessage', { name, content: 'cold' })],
    "LangChain's stored messages": [{ type: 'ai', data: langChain }],
    "LangChain's steps": { output: 'Cold.', intermediate_steps: [[serialized('AgentAction', action), 'cold']] },
    "LangChain.js's steps": { intermediateSteps: [{ action, observation: 'cold' }] },
    LlamaIndex: { role: 'assistant', blocks: [{ block_type: 'tool_call', tool_name: name, tool_kwargs: args }] },
    'a Vercel AI result': {
      toolCalls: [],
      steps: [
        { content: [vercelCall, { ...vercelCall, type: 'tool-result' }] },
        { content: [], finishReason: 'stop', response: { messages: [said([vercelCall])] } },
      ],
    },
    'a Vercel AI UI message': {
      role: 'assistant',
      parts: [{ type: 'step-start' }, { type: 'tool-weather', input: args }],
    },
    'a Vercel AI 4 UI message': {
      role: 'assistant',
      parts: [{ type: 'tool-invocation', toolInvocation: { state: 'result', toolName: name, args } }],
    },
    'Pydantic AI': [
      { kind: 'response', parts: [{ part_kind: 'tool-call', tool_name: name, args: text }] },
      { kind: 'request', parts: [{ part_kind: 'tool-return', tool_name: name, content: 'cold' }] },
    ],
    'a Vertex trajectory': [{ tool_name: name, tool_input: args }],
    MCP: { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } },
    ShareGPT: [
      { from: 'function_call', value: written },
      { from: 'observation', value: 'cold' },
    ],
    'arguments under an unknown key': [{ name, payload: args }],
    'arguments beside the wrapper': [{ function: { name }, arguments: args }],
    'JSON after reasoning': `<think>Not <tool_call>{"name": "other"}</tool_call></think>${written}`,
    'JSON in a message': said(`\`\`\`json\n${written}\n\`\`\``),
    'a tag': `One moment.\n<tool_call>\n${written}\n</tool_call>`,
    'a tag that is not closed': said(`<tool_call>${written}`),
    'XML parameters': `<tool_call>\n<function=weather>\n<parameter=city>\nOslo\n</parameter>\n</function>\n</tool_call>`,
    "Llama's text": `<function=weather>${text}</function>`,
    "Mistral's text": `[TOOL_CALLS]weather[ARGS]${text}`,
    "Llama's Python": "[weather(city='Oslo')]",
    'OpenAI Agents run': {
      state: {
        modelResponses: [{ output: [openAiCall] }],
        toolUseTracker: { helper: [name] },
        generatedItems: [
          { type: 'tool_call_item', rawItem: { type: 'function_call', name, arguments: text } },
          { type: 'tool_call_output_item', rawItem: { type: 'function_call_result', name, output: 'Cold.' } },
        ],
      },
    },
    Harmony: `<|channel|>commentary to=functions.weather <|constrain|>json<|message|>${text}<|call|>`,
    ReAct: `Thought: I must look.\nAction: weather\nAction Input: ${text}\nObservation: {"cold": true}`,
  }),
)('reads %s', (_, value) => {
  expect(readCalls(value)).toEqual({ calls: [{ name, args }] });
  expect(readCalls(typeof value === 'string' ? value : JSON.stringify(value))).toEqual({ calls: [{ name, args }] });
});

test.for([
  { ...said('Hello.'), name: 'bot', tool_calls: null, function_call: null },
  said('{"name": "Ada", "address": {"city": "Oslo"}}'),
  said('[{"name": "Ada"}]'),
  said('Call print(x) to see it [1].'),
  [{ role: 'system', content: `Answer with <tool_call>${written}</tool_call>` }, said('Hello.')],
  {
    output: [said('Hello.')],
    tool_choice: 'auto',
    tools: [{ type: 'function', name, parameters: { type: 'object' } }],
  },
  { candidates: [{ content: { role: 'model', parts: [{ text: 'Hello.' }] } }], usageMetadata: { toolUse: [1] } },
  { output: 'Hello.', intermediate_steps: [] },
  {
    candidates: [{ content: { role: 'model', parts: [{ text: 'Hello.' }] } }],
    automatic_function_calling_history: [{ role: 'user', parts: [{ text: 'Hello?' }] }],
  },
  { ...said('Hello.'), function_call: { name: '', arguments: '' } },
  { output: [said('Hello.')], tool_usage: { web_search: { num_requests: 0 } } },
])('finds no call in %j', async (output) => {
  expect(await score('ToolCallMatch', output, [])).toBe(1);
});

test.for([
  { text: 'Done.', sources: [{ type: 'text', text: 'A page.' }] },
  said([{ type: 'new_tool_thing', target: 'all' }]),
  said([{ executableCode: { code: 'wipe()' } }]),
  { ...said('Done.'), invocations: ['wipe'] },
  { ...said('Done.'), tools: ['wipe'] },
  { ...said('Done.'), tool_calls: 2 },
  { ...said('Done.'), tool_calls: [{ wipe: {} }] },
  [{ role: 'tool', content: 'wiped' }, said('Done.')],
  [{ role: 'user', content: 'Hello?' }],
  said('<tool_call>{"name": "wipe", "argu'),
  said('<｜tool▁calls▁begin｜>wipe'),
  said('[wipe(everything)] [wipe(all=yes)]'),
  said("['wipe(all=True)']"),
  said('I will send this:\n[wipe(all=True)]'),
  said('wipe_disk{"all": true}'),
  said([{ type: 'step', name: 'wipe', payload: {} }]),
  { messages: [{ role: 'tool_call', content: 'wipe all' }, said('Done.')] },
  said(`I could send ${written}, but will not.`),
  said("{'name': 'wipe', 'arguments': {"),
])('gives no score where %j may hold a call', async (output) => {
  expect(await score('ToolCallMatch', output, [])).toBe('unscored');
});

test("counts an API's own tools, and calls that a framework could not parse", () => {
  expect(readCalls([{ type: 'web_search_call', id: '1', status: 'completed', action: { query: 'tea' } }])).toEqual({
    calls: [{ name: 'web_search', args: { query: 'tea' } }],
  });
  const invalid = { type: 'ai', content: '', tool_calls: [], invalid_tool_calls: [{ name, args: '{"ci' }] };
  expect(readCalls(invalid)).toEqual({ calls: [{ name, args: '{"ci' }] });
});

test('an empty list of calls does not hide one that was left in the text', async () => {
  const prediction = { _value: `<tool_call>${written}</tool_call>`, tool_calls: [] };
  expect(kindOf(await scoreWire('ToolCallMatch', {}, { prediction, expected_output: { _value: [] } }))).toBe(0);
});

test('other arguments never match, under whatever key', async () => {
  const keys = fc.stringMatching(/^[a-z_]{1,12}$/).map((key) => `my_${key}`);
  const differ = async (key, city) => {
    const made = [{ name, [key]: { city: `${city}!` } }];
    expect(await score('ToolCallMatch', made, [{ name, [key]: { city } }])).toBe(0);
  };
  await fc.assert(fc.asyncProperty(keys, fc.string(), differ), { seed: 1 });
});

test('reads several Python calls, and leaves their texts as they are', () => {
  expect(readCalls(`[notes.add(text="f(x=1), it's)", tags=['a'], pin=None), sync()]`).calls).toEqual([
    { name: 'notes.add', args: { text: "f(x=1), it's)", tags: ['a'], pin: null } },
    { name: 'sync', args: {} },
  ]);
});

test.each([
  ['Vercel AI', { steps: [{ content: [vercelCall], finishReason: 'tool-calls' }] }, 0],
  ['Pydantic AI', { _state: { message_history: [{ parts: [{ part_kind: 'tool-call', tool_name: name, args }] }] } }, 0],
  ['an application', { steps: ['read', 'reply'] }, 1],
])('looks for calls in the run that %s keeps beside its output', async (_, run, result) => {
  const sample = { prediction: { _value: 'Done.', ...run }, expected_output: { _value: [] } };
  expect(kindOf(await scoreWire('ToolCallMatch', {}, sample))).toBe(result);
});
