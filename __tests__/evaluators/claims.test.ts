import { expect, test } from 'vitest';
import { kindOf, scoreWire } from './sample.js';

const input = {
  _value: 'Where is order ORD-1234?',
  context: [
    'It shipped on 2024-03-05T10:00 for $1,250.50, with a 30 day warranty, open 9am to 5pm. Version 1.2.3.',
    'The policy says: Refunds are\nfinal. See https://example.com/help/returns or write to help@example.com.',
    '退货需要在七天内完成',
  ],
};
const check = (output, more = {}) =>
  scoreWire('NoUnsupportedClaims', {}, { input, prediction: { _value: output }, ...more });

test.each([
  'I cannot say.',
  'Order ord-1234 cost 1250.5 dollars.',
  'It shipped on March 5th, 2024, that is 5 March, in Mar 2024, or 05/03/2024.',
  'A 30-day warranty, 9am-5pm, in version 1.2.3.',
  'They say "refunds are final."',
  'See [this](https://example.com/help/returns/), or ask help@example.com.',
  '1. Pack it.\n2. Send it.',
  '规定是「七天内完成」',
  '{"status": "needs_review", "answer": "about thirty", "days": 30}',
  '```json\n{"answer": "unknown"}\n```',
])('supports %j', async (output) => {
  expect(kindOf(await check(output))).toBe(1);
});

test.each([
  ['It cost $250.', 'the number "$250"'],
  ['It takes 202 days, or 203.', 'the number "202" (and 1 more)'],
  ['It is -30 outside.', 'the number "-30"'],
  ['42. That is all.', 'the number "42"'],
  ['It shipped on May 3, 2024.', 'the date "May 3, 2024"'],
  ['It shipped on 2024-05-03.', 'the date "2024-05-03"'],
  ['Your order is ORD-123.', 'the identifier "ORD-123"'],
  ['Call get_refund.', 'the identifier "get_refund"'],
  ['Write to sales@example.com.', 'the identifier "sales@example.com"'],
  ['Use 1.2.30.', 'the identifier "1.2.30"'],
  ['See https://example.com/help', 'the URL "https://example.com/help"'],
  ['They say “refunds are easy”.', 'the quotation "refunds are easy"'],
  [{ answer: { days: 45 } }, 'the number "45"'],
  ['```json\n{}\n```\nIt takes 45 days [maybe]', 'the number "45"'],
  ['The key is abc/XY9z+Q==', 'the identifier "abc/XY9z+Q=="'],
])('does not support %j', async (output, claim) => {
  expect(await check(output)).toEqual({ score: 0, justification: `${claim} is not in the input or context` });
});

test.each([
  ['5 M users', '5 users', 0],
  ['5 k users', '5 users', 0],
  ['$5m', '$5', 0],
  ['5 M', "I'm 5", 0],
  ['5 M', '2.5 M', 0],
  ['5 billion', '5 million', 0],
  ['5 million', '5,000,000', 1],
  ['2,500', '2.5k', 1],
  ['$5M', '5 million dollars', 1],
  ['5 million', '5 to 10 million', 1],
  ['$5 million', 'Sales (in millions): 5', 1],
  ['5 to 10 million', '5 million to 10 million', 1],
  ['300 K in room 5B', '300 K, room 5b', 1],
  ['5 km', '5 kilometres', 1],
])("reads a number's scale: %j from %j", async (output, source, kind) => {
  expect(kindOf(await check(output, { input: { _value: source } }))).toBe(kind);
});

test("reads the prediction's context beside the input, and never the expected output", async () => {
  const prediction = (output) => ({ prediction: { _value: output, retrieval_context: ['45 days'] } });
  expect(kindOf(await check('', prediction('45 days')))).toBe(1);
  expect(kindOf(await check('', prediction('30 days')))).toBe(1);
  expect(kindOf(await check('45 days', { expected_output: { _value: '45 days' } }))).toBe(0);
});

test('passes neither an empty output nor an item with nothing to check against', async () => {
  expect(kindOf(await check(''))).toBe('unusable');
  expect(kindOf(await check('fine', { input: {} }))).toBe('unscored');
});

test('refuses very many claims against a very long source', async () => {
  const result = await check('a1 '.repeat(5000), { input: { _value: 'x'.repeat(500_000) } });
  expect(result.unscored).toContain('past the limit');
});
