import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBody } from '../../src/service/body.js';
import { parseRequest } from '../../src/service/parse-request.js';
import { ScoreRequest } from '../../src/wire/request.js';
import { requestOf } from '../support/requests.js';

function read(text) {
  const { head, entriesOf } = openBody(Buffer.from(text));
  const whole = (value) => (Array.isArray(value) ? [...entriesOf(value[0])] : value);
  return Object.fromEntries(Object.entries(head).map(([key, value]) => [key, whole(value)]));
}

test('a body that is read in pieces gives what JSON.parse does', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\,[]{}é🙂 ') });
  const value = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }));
  const body = fc.dictionary(awkward, fc.oneof(value, fc.array(value)));
  fc.assert(
    fc.property(body, fc.constantFrom(0, 2), (object, indent) => {
      const text = JSON.stringify(object, null, indent);
      expect(read(text)).toEqual(JSON.parse(text));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test('a request of many pieces is whole, and a fault in a late one is named by its place', () => {
  const request = { ...requestOf(8000, undefined, 'é, "x" ]'), scopes: ['answers'] };
  const parse = () => parseRequest(Buffer.from(`\ufeff${JSON.stringify(request)}`));
  expect(parse()).toEqual(ScoreRequest.parse(request));
  request.predictions[7999].repeat = 0;
  expect(parse).toThrow(/^predictions\.7999\.repeat/);
});

test.each(['{"a":[1}', '{"a":[1,]}', '{"a":[1]', '{"a":[1] [2]}', '{"a":["1]}', '{"a":[1]}]'])(
  '%s is not JSON',
  (text) => {
    expect(() => read(text)).toThrow(/not JSON/);
  },
);
