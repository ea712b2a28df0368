import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileTemplate, compileValue } from '../../src/templates/compile.js';
import { toJsonText, toUrl } from '../../src/templates/escape.js';
import { namesOf, TemplateError, toText } from '../../src/templates/template.js';

const parts = async (source, names = {}) => (await compileTemplate(source))(names);
const text = async (source, names = {}) => toText(await parts(source, names));
const names = { input: 'hi', user: { name: 'Ann', tags: ['a', 'b'] }, nothing: null, context: undefined };

test.each([
  ['no syntax, {"a": {"b": 1}}\n', 'no syntax, {"a": {"b": 1}}\n'],
  ['{{ input }}\n', 'hi\n'],
  ['{{user.name | upper}} {{ user.tags[1] }} {{ user["name"] }}', 'ANN b Ann'],
  ['{{ user }}|{{ nothing }}|{{ 1 + 2 }}', '{"name":"Ann","tags":["a","b"]}||3'],
  ['{{ user.tags | dump }}', '["a", "b"]'],
  ['{{ "ab cd ef" | truncate(7) }} {{ "ab cd" | truncate(4, true, "…") }} {{ input | truncate }}', 'ab cd... ab c… hi'],
  ['{{ "😀😀😀" | truncate(2) | upper }}{{ nothing | truncate(2) }}', '😀😀...'],
  ['{% for tag in user.tags %}{{ loop.index }}. {{ tag }}\n{% endfor %}', '1. a\n2. b\n'],
  ['{% for n in range(5) %}{% if n == 2 %}{% break %}{% endif %}{{ n }}{% endfor %}', '01'],
  ['{% if context and user.age %}{{ context }}{% else %}none{% endif %}', 'none'],
  ['{{ context | default("-") }} {{ user.age or 7 }} {{ absent is defined }}', '- 7 false'],
  ['{% set both %}{{ input }}!{% endset %}{{ both }}{# a comment #}', 'hi!'],
  ['{% macro em(x) %}*{{ x }}*{% endmacro %}{{ em(input) }}', '*hi*'],
  ['{% raw %}{{ "kept" }}\n\\{% if %}{% endraw %}', '{{ "kept" }}\n\\{% if %}'],
])('renders %j', async (source, expected) => {
  expect(await text(source, names)).toBe(expected);
});

test('sees the keys of an input, whatever their names', async () => {
  const input = { range: 1, namespace: 2, items: 3, context: 4 };
  expect(await text('{{ range }}{{ namespace }}{{ input.items }}{{ context }}', namesOf({ input }))).toBe('1234');
});

test.each([
  ['a\nb {{ inptu }}', /`inptu` is not defined; did you mean "input"/, 2],
  ['{{ user.name }}\n\n{{ user.age }}', /`user.age` is not defined/, 3],
  ['{{ context }}', /`context` is not defined/, 1],
  ['{% for x in absent %}{% endfor %}', /`absent` is not defined/, 1],
  ['{{ "a" ~ absent }}', /`absent` is not defined/, 1],
  ['{{ input', /not valid/, 1],
  ['{% raw %}\n{{ {% endraw %}{% if input %}\n{{"a": 1}}{% endif %}', /not valid.*raw/, 3],
  ['{{ input }}\n## Title {#anchor}', /not valid.*raw/, 2],
  ['{# {{ #}\n{{ 質問 }}', /input\["first name"\]/, 2],
  ['{{ first name }}', /input\["first name"\]/, 1],
  ['{% if input %}', /not valid/, undefined],
])('refuses %j', async (source, message, line) => {
  await expect(text(source, names)).rejects.toMatchObject({ message: expect.stringMatching(message), line });
});

test('says how to write a key with a hyphen', async () => {
  await expect(text('{{ user-id }}', { 'user-id': 1 })).rejects.toThrow('input["first name"]');
});

test.each([
  '{{ process.env }}',
  '{{ input.constructor.constructor("return process")() }}',
  '{{ range.constructor("return process")() }}',
  '{{ user.__proto__ }}',
  '{{ constructor }}',
  '{% include "other.md" %}',
])('runs no code for %s', async (source) => {
  await expect(text(source, names)).rejects.toThrow(TemplateError);
});

test.each([
  '{{ range(1000000000) }}',
  '{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}',
  '{% set s = namespace(x="ab") %}{% for a in range(99) %}{% set s.x = s.x + s.x %}{% endfor %}',
  '{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}',
])('bounds the work of %s', async (source) => {
  await expect(text(source)).rejects.toThrow(TemplateError);
});

describe('a value', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\\n&=?#/%+ é😀', '{{ input }}', '{% if %}', '$&') });

  test('arrives as it is in text, JSON and a URL', () =>
    fc.assert(
      fc.asyncProperty(awkward, async (input) => {
        expect(await text('<{{ input }}>', { input })).toBe(`<${input}>`);
        const json = toJsonText(
          await parts('{"a": "\\"{{ input }}", "b": {{ input }}, "c": {{ input | tojson | safe }} }', { input }),
        );
        expect(JSON.parse(json)).toEqual({ a: `"${input}`, b: input, c: input });
        const url = new URL(
          toUrl(await parts('http://app.test/{{ input | urlencode }}/x?q={{ input }}&n=1', { input })),
        );
        expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', input, 'x']);
        expect([...url.searchParams.values()]).toEqual([input, '1']);
      }),
      { seed: 1 },
    ));

  test('keeps its type when it stands alone', async () => {
    const render = await compileValue({
      tags: '{{ user.tags }}',
      list: [1, 'to {{ user.name }}'],
      no: '{{ nothing }}',
    });
    expect(render(names)).toEqual({ tags: ['a', 'b'], list: [1, 'to Ann'], no: null });
  });

  test('starts a URL only if it comes from env, and never climbs its path', async () => {
    const given = { env: { URL: 'http://app.test/v1/', KEY: 'a+b' }, input: 'http://other.test', up: '..' };
    expect(toUrl(await parts('{{ env.URL }}/ask?key={{ env.KEY }}', given))).toBe('http://app.test/v1/ask?key=a%2Bb');
    expect(toUrl(await parts('{{ input }}', given))).toBe('http%3A%2F%2Fother.test');
    await expect(parts('http://app.test/a/{{ up }}', given).then(toUrl)).rejects.toThrow(/segment/);
  });
});
