import { expect, test } from 'vitest';
import { countToolCalls } from '../../src/datasets/usage.js';

const call = (name) => ({ id: name, type: 'function', function: { name, arguments: '{}' } });
const TALK = [
  { role: 'user', content: 'Where is my order?' },
  { role: 'assistant', content: null, tool_calls: [call('find'), call('track')] },
  { role: 'tool', content: 'sent' },
  { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'mail', input: {} }] },
];

test.each([
  ['a conversation', TALK, undefined, 3],
  ['one as JSON text', JSON.stringify({ messages: TALK }), undefined, 3],
  ['one beside the answer', 'It was sent.', { messages: TALK }, 3],
  ['one without calls', [TALK[0], { role: 'assistant', content: 'Hi' }], undefined, 0],
  ['a list beside a conversation', TALK, { tool_calls: [call('find')] }, 1],
  ["a tool's result without its call", [TALK[2], { role: 'assistant', content: 'Hi' }], undefined, undefined],
  ['prose', 'It was sent.', undefined, undefined],
  ['a record', { name: 'Ann', type: 'person' }, undefined, undefined],
  ['a ranking', ['a', 'b'], undefined, undefined],
])('the tool calls of %s are counted', (_, output, fields, count) => {
  expect(countToolCalls(output, fields)).toBe(count);
});
