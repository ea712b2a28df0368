import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../src/evaluators/structured/json.js';
import { outputChecks } from '../../src/suite/output-checks.js';
import { outcome, score } from './sample.js';

const json = '{"a": 1}';
const fence = `\`\`\`json\n${json}\n\`\`\``;
const completion = (content) => ({ id: '1', choices: [{ message: { role: 'assistant', content } }] });

test.each([
  [` ${json}\n`, ['none', 'fence', 'anywhere']],
  [completion(json), ['none', 'fence', 'anywhere']],
  [fence, ['fence', 'anywhere']],
  [completion(fence), ['fence', 'anywhere']],
  [`<think>{"a": 2}</think>\n${fence}`, ['fence', 'anywhere']],
  [`Here:\n${fence}\nBye.`, ['anywhere']],
  [`For {name}, as [1] says: ${json}`, ['anywhere']],
  [`${json} or {"a": 2}`, []],
  [`${json}, I mean {"a": 2`, []],
  [`Here: {"b": ${json}, "c":`, []],
  [`<think>${json}`, []],
])('finds the JSON in %j under %j', async (output, modes) => {
  for (const extract of ['none', 'fence', 'anywhere']) {
    const result = modes.includes(extract) ? 1 : 'unusable';
    expect(await score('JsonMatch', output, { a: 1 }, { extract })).toBe(result);
    expect(await score('JsonSchema', output, null, { extract, schema: { required: ['a'] } })).toBe(result);
  }
});

test('JsonSchema refuses prose by default, and names the setting that allows it', async () => {
  expect((await outcome('JsonSchema', `Here: ${json}`, null, { schema: {} })).unusable).toContain('extract: anywhere');
});

test.each([
  { answer: '{"a": 1}', sources: [] },
  { note: '<think>kept</think>' },
  { role: 'assistant', content: 'Hello.' },
  { response: 'Hello.', done: true },
  [[{ role: 'assistant', content: 'Hello.' }]],
])('%j is itself the JSON under test', async (value) => {
  const schema = Array.isArray(value) ? { type: 'array' } : { required: Object.keys(value) };
  expect(await score('JsonMatch', JSON.stringify(value), value)).toBe(1);
  expect(await score('JsonSchema', value, null, { schema })).toBe(1);
});

test("an API's reply around prose does not fit a schema in the prose's place", async () => {
  expect(await score('JsonSchema', completion('Sorry.'), null, { schema: { required: ['id'] } })).toBe('unusable');
});

test('the output contract reads what JsonSchema reads', () => {
  const validate = (value) => (value.status === 'done' ? null : 'no status');
  const { contract } = outputChecks({ statuses: ['done'], schema: { required: ['status'] }, validate });
  const rawOf = (output) => contract.score({ item: {}, prediction: { output } }).raw;
  expect(rawOf(completion('<think>Hm.</think>{"status": "done"}'))).toBe(1);
  expect(rawOf('Here: {"status": "done"}')).toBe(0);
});

test('finds any object in prose, whatever its strings hold', () => {
  const isFound = (value) => {
    const text = JSON.stringify({ value });
    expect(readJson(`Here: ${text}. Bye.`, 'anywhere')).toEqual({ value: JSON.parse(text) });
  };
  fc.assert(fc.property(fc.jsonValue(), isFound), { seed: 1 });
});
