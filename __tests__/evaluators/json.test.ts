import { describe, expect, test } from 'vitest';
import { compileSchema } from '../../src/evaluators/structured/schema.js';
import { outcome, score } from './sample.js';

describe('JsonMatch', () => {
  test.each([
    ['{"b": [1, 2.0], "a": null}', { a: null, b: [1, 2] }, 1],
    ['Here:\n```json\n{"a": "```"}\n```\nDone.', '{"a": "```"}', 1],
    ['```\n[]\n```', [], 1],
    [{ a: 1, b: 3 }, { a: 1, b: 2 }, 0.5],
    [{ a: 1 }, { a: 1, b: { c: 1, d: 2, e: 3 } }, 0.25],
    [{ a: 1, b: 2 }, { a: 1 }, 0.5],
    [{ a: '1' }, { a: 1 }, 0],
    [{}, { a: null }, 0],
    [{ a: 1 }, {}, 0],
    [{ 0: 'x' }, ['x'], 0],
    ['{}', '{"__proto__": {}, "constructor": 1}', 0],
    ['{"a": 1', { a: 1 }, 'unusable'],
    ['Sure! {"a": 1}', { a: 1 }, 1],
    ['```\n{"a": 1}\n```\n```\n{"a": 2}\n```', { a: 1 }, 'unusable'],
    [{ a: 1 }, 'prose', 'unscored'],
  ])('%j against %j is %s', async (output, expected, result) => {
    expect(await score('JsonMatch', output, expected)).toBe(result);
  });

  test('gives no score for integers that differ only past the digits of a double', async () => {
    const comparing = outcome('JsonMatch', '{"id": 12345678901234567891}', '{"id": 12345678901234567892}');
    await expect(comparing).rejects.toThrow('too many digits');
  });

  test('names the first difference', async () => {
    const { justification } = await outcome('JsonMatch', { a: [{ b: 'y' }] }, { a: [{ b: 'x' }], c: 1 });
    expect(justification).toBe('expected "x" at a.0.b, got "y" (and 1 more)');
  });
});

describe('JsonSchema', () => {
  const schema = { type: 'object', required: ['id'], properties: { id: { type: 'integer' } } };
  const draft = (name) => `https://json-schema.org/${name}/schema`;

  test.each([
    [{ id: 1 }, 1],
    ['```json\n{"id": 1}\n```', 1],
    ['{"id": "1"}', 0],
    ['id: 1', 'unusable'],
    ['', 'unusable'],
  ])('scores %j as %s', async (output, result) => {
    expect(await score('JsonSchema', output, null, { schema })).toBe(result);
  });

  test.each([
    [{ $schema: 'http://json-schema.org/draft-07/schema#', items: [{ type: 'string' }] }, ['a', 1], [1]],
    [{ $schema: draft('draft/2019-09'), dependentRequired: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
    [{ $schema: draft('draft/2020-12'), prefixItems: [{ type: 'string' }] }, ['a', 1], [1]],
    [{ items: [{ type: 'string' }] }, ['a'], [1]],
    [{ $ref: '#/definitions/n', definitions: { n: { type: 'number' } } }, 1, 'a'],
    [{ type: 'string', nullable: true, 'x-owner': 'me', example: 'a', title: 'T' }, null, 1],
    [{ properties: { a: { pattern: '^a' }, b: { pattern: '^b' } } }, { a: 'a', b: 'b' }, { a: 'a', b: 'a' }],
    [{ format: 'date' }, '2024-02-29', '2023-02-29'],
    [{ format: 'url' }, 'https://example.com/a', `http://${'a:'.repeat(50_000)} `],
    [{ pattern: '^(a+)+$' }, 'aa', `${'a'.repeat(5000)}!`],
    [
      { properties: { [`${'a'.repeat(60)}!`]: {} }, patternProperties: { '^(a+)+$': { type: 'string' } } },
      { [`${'a'.repeat(5000)}!`]: 1 },
      { aa: 1 },
    ],
    [{ uniqueItems: true }, [1, '1', { a: 1 }], JSON.parse('[{"a": 1, "b": 2}, {"b": 2, "a": 1}]')],
    [{ multipleOf: 0.01 }, 19.99, 19.991],
    [{ required: ['constructor'] }, { constructor: 1 }, {}],
  ])('checks %j', async (definition, fitting, unfitting) => {
    const faultsOf = await compileSchema(definition);
    expect(faultsOf(fitting)).toBeNull();
    expect(faultsOf(unfitting)).toEqual(expect.any(String));
  });

  test('says what does not fit, and where', async () => {
    const faultsOf = await compileSchema({
      additionalProperties: false,
      properties: { a: { items: { enum: ['x', 2] } } },
    });
    expect(faultsOf({ a: ['y'] })).toBe('a.0 must be equal to one of the allowed values: "x", 2');
    expect(faultsOf({ b: 1 })).toBe('the value must not have additional properties: "b"');
  });

  test.each([
    [{ requird: ['a'] }, 'did you mean "required"?'],
    [{ properties: { a: { minlength: 1 } } }, 'did you mean "minLength"?'],
    [{ name: { type: 'string' } }, 'would check nothing'],
    [{ $schema: draft('draft-07'), prefixItems: [] }, 'unknown to its draft'],
    [{ type: 'strng' }, 'the schema is invalid: type must be equal to one of'],
    [{ format: 'emial' }, 'did you mean "email"?'],
    [{ $ref: 'other.json' }, 'nothing is fetched'],
    [{ pattern: '(?=a)' }, 'lookahead'],
    [{ $async: true }, '$async'],
    [{ $schema: 'mine' }, 'use draft-07, 2019-09 or 2020-12'],
    ['schema.json', 'must be an object'],
  ])('refuses %j', async (definition, message) => {
    await expect(compileSchema(definition)).rejects.toThrow(message);
  });
});
