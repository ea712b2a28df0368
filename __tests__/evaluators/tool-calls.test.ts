import { expect, test } from 'vitest';
import { kindOf, outcome, score, scoreWire } from './sample.js';

const args = { city: 'Oslo' };
const text = JSON.stringify(args);
const weather = { name: 'weather', args };
const chat = { role: 'assistant', name: 'bot', tool_calls: [{ function: { name: 'weather', arguments: text } }] };

test.each([
  ['our own shape', { _value: 'Cold.', tool_calls: [weather] }],
  ['an OpenAI message', chat],
  ['an OpenAI completion', { choices: [{ message: chat }] }],
  ['an OpenAI conversation', { _value: [chat, { role: 'tool', name: 'weather', content: 'cold' }] }],
  [
    'an OpenAI response',
    { output: [{ type: 'reasoning' }, { type: 'function_call', name: 'weather', arguments: text }] },
  ],
  [
    "Anthropic's content",
    {
      _value: [
        { type: 'text', text: 'One moment.' },
        { type: 'tool_use', name: 'weather', input: args },
      ],
    },
  ],
  ['an Anthropic message', { role: 'assistant', content: [{ type: 'tool_use', name: 'weather', input: args }] }],
  [
    'an Azure run',
    { _value: [{ role: 'assistant', content: [{ type: 'tool_call', name: 'weather', arguments: args }] }] },
  ],
  ['a DeepEval cell', { _value: 'Cold.', tools_called: JSON.stringify([{ name: 'weather', inputParameters: args }]) }],
])('reads %s', async (_, prediction) => {
  const against = async (expected_output) =>
    kindOf(await scoreWire('ToolCallMatch', {}, { prediction, expected_output }));
  expect(await against({ _value: [weather] })).toBe(1);
  expect(
    await against({ _value: 'Cold.', expected_tools: JSON.stringify([{ name: 'weather', input_parameters: args }]) }),
  ).toBe(1);
  expect(await against({ tool_calls: [{ name: 'weather', args: { city: 'Rome' } }] })).toBe(0);
  expect(await against({ expected_tools: [] })).toBe(0);
});

const call = (name, args = {}) => ({ name, args });

const [a, b, look] = [call('a'), call('b'), call('look')];
const lookUps = { ignore_tools: ['look'] };

test.each([
  [[b, a], [a, b], {}, 'call 1: expected "a", got "b"'],
  [[a], [a, a], { order: 'any' }, 'expected call 2, to "a", is missing'],
  [[b, a], [a], { order: 'any' }, 'call 1: "b" was not expected'],
  [
    [call('a', { x: 1, y: 2 })],
    [call('a', { x: 1 })],
    {},
    'call 1: in the arguments of "a", expected nothing at y, got 2',
  ],
  [
    [call('a', { x: 2 })],
    [call('a', { x: 1 })],
    { order: 'any' },
    'call 1: in the arguments of "a", expected 1 at x, got 2',
  ],
  [[call('a', '{"x')], [a], { args: 'subset' }, 'call 1: in the arguments of "a", expected an object, got "{"x"'],
  [[look, a, look, b], [a], lookUps, 'call 4: "b" was not expected'],
  [[b, a], [a, b], { extra: 'allow' }, 'expected call 2, to "b", is missing'],
  [
    [b, call('a', { x: 2 })],
    [call('a', { x: 1 })],
    { extra: 'allow' },
    'call 2: in the arguments of "a", expected 1 at x, got 2',
  ],
  [[a, b], [a], { extra: 'allow', forbidden: ['b'] }, 'call 2: "b" is forbidden'],
  [[look], [], { ...lookUps, forbidden: ['look'] }, 'call 1: "look" is forbidden'],
  [[{ unknown: 1 }, b], null, { forbidden: ['b'] }, 'call 1: "b" is forbidden'],
])('fails %j against %j with %j', async (made, wanted, params, justification) => {
  expect(await outcome('ToolCallMatch', made, wanted, params)).toEqual({ score: 0, justification });
});

test.each([
  [[call('b'), call('a')], [call('a'), call('b')], { order: 'any' }, 1],
  [[call('a', { x: { y: 1, z: 2 } })], [call('a', { x: { y: 1 } })], { args: 'subset' }, 1],
  [[call('a', { x: [1, 2] })], [call('a', { x: [1] })], { args: 'subset' }, 0],
  [[call('a', { x: 2 })], [call('a', { x: 1 })], { args: 'ignore' }, 1],
  [[call('a', { x: 2 })], ['a'], {}, 1],
  [[], [], {}, 1],
  [{ role: 'assistant', content: 'Hello.' }, [], {}, 1],
  [[look, a, look], [a, look], lookUps, 1],
  [[b, call('a', { x: 2 }), a, b], [a, b], { extra: 'allow' }, 1],
  [[b, look, a], [a, b], { extra: 'allow', order: 'any' }, 1],
  [[a], null, { forbidden: ['b'], extra: 'allow' }, 1],
  [[a], null, { forbidden: ['b'] }, 'unscored'],
  [[a], null, { extra: 'allow' }, 'unscored'],
  [[a, { unknown: 1 }], [a], { forbidden: ['b'], extra: 'allow' }, 'unscored'],
  [[{ name: 'a', x: 1 }], [call('a', { x: 1 })], {}, 1],
  [[{ name: 'a', id: 'R1' }], [{ name: 'a', id: 'R2' }], {}, 'unscored'],
  [[{ name: 'a', args: [1], kwargs: { x: 1 } }], [{ name: 'a', args: [1], kwargs: { x: 2 } }], {}, 0],
  [['a'], [call('a', { x: 1 })], {}, 'unscored'],
  [[call('a', { x: true })], "[{'name': 'a', 'args': {'x': True}}]", {}, 1],
  ['Hello.', [a], {}, 'unusable'],
  ['Hello.', [], {}, 1],
  ['I ran search(query="x") <tool_code>', [], {}, 'unscored'],
  ['<think>Hm.</think>', [], {}, 'unusable'],
  [{ note: 'Hello.' }, [], {}, 'unscored'],
  ['', [], {}, 'unusable'],
  [[], [], { prediction_field: 'calls' }, 'unusable'],
  [[], 'prose', {}, 'unscored'],
  [[], '', {}, 'unscored'],
  [[], [{ step: 'a' }], {}, 'unscored'],
])('scores %j against %j with %j as %s', async (made, wanted, params, result) => {
  expect(await score('ToolCallMatch', made, wanted, params)).toBe(result);
});

test('in any order, a loose expectation gives up the call that a strict one needs', async () => {
  const made = [call('a', { x: 1, y: 1 }), call('a', { x: 1 })];
  expect(await score('ToolCallMatch', made, made.toReversed(), { order: 'any', args: 'subset' })).toBe(1);
});

test('refuses to pair very many calls in any order', async () => {
  const calls = Array.from({ length: 501 }, () => call('a'));
  expect(await score('ToolCallMatch', calls, calls, { order: 'any' })).toBe('unscored');
  expect(await score('ToolCallMatch', calls, calls.slice(1), { order: 'any' })).toBe(0);
  expect(await score('ToolCallMatch', calls, calls)).toBe(1);
});
