import { describe, expect, test } from 'vitest';
import { create, kindOf, outcome, score, scoreWire } from './sample.js';

const TEXT_EVALUATORS = [
  ['ExactMatch', {}],
  ['ExactMatch', { normalize: 'squad' }],
  ['Contains', {}],
  ['TokenF1', {}],
  ['Levenshtein', {}],
  ['Rouge', { variant: 'rouge1', stem: true }],
  ['Rouge', { variant: 'rouge2' }],
  ['Rouge', { variant: 'rougeL' }],
  ['Rouge', { variant: 'rougeLsum' }],
  ['Bleu', {}],
  ['Chrf', {}],
];

describe.each(TEXT_EVALUATORS)('%s %o', (name, params) => {
  test.each([
    ['今天天气很好', '我喜欢吃苹果'],
    ['ありがとうございます', 'コンピューター'],
    ['สวัสดีครับ', 'แมวนอนหลับ'],
    ['Москва большой город', 'Я пью чай'],
    ['नमस्ते दुनिया', 'मुझे भूख लगी'],
    ['👍 🎉', '😀 😢'],
    ['café naïve', 'dog whistles'],
  ])('gives %s the top score against itself, and not against %s', async (text, unrelated) => {
    expect(await score(name, text, text, params)).toBe(1);
    expect(await score(name, text.normalize('NFD'), text, params)).toBe(1);
    expect(await score(name, unrelated, text, params)).toBeLessThan(0.35);
  });

  test.each([[''], ['  \n'], [[]], [['', ' ']], [null], [{}]])('leaves an expected %j unscored', async (blank) => {
    expect(await score(name, 'some words', blank, params)).toBe('unscored');
    expect(await score(name, blank, blank, params)).toBe('unscored');
  });

  test('ignores the kind of line end', async () => {
    expect(await score(name, 'red wine\r\ngreen tea', 'red wine\ngreen tea', params)).toBe(1);
  });

  test('finds a blank or absent output unusable', async () => {
    expect(await score(name, ' ', 'some words', params)).toBe('unusable');
    expect(await score(name, 'some words', 'some words', { ...params, prediction_field: 'x' })).toBe('unusable');
  });

  test('takes any of a list, also from the JSON text of a CSV cell', async () => {
    const accepted = ['', 'red wine', 'green tea'];
    expect(await score(name, 'green tea', accepted, params)).toBe(1);
    expect(await score(name, 'green tea', JSON.stringify(accepted), params)).toBe(1);
  });

  test('has no expected value in checks, a status and tools', async () => {
    const expected_output = { checks: [], expected_status: 'ok', expected_tools: ['search'] };
    expect(kindOf(await scoreWire(name, params, { prediction: expected_output, expected_output }))).toBe('unscored');
  });
});

describe('reading text', () => {
  const reply = { role: 'assistant', content: [{ type: 'text', text: 'Paris' }] };

  test.each([
    [[{ role: 'user', content: 'Rome?' }, { role: 'assistant', content: 'Wait.' }, reply]],
    [reply],
    [JSON.stringify([reply])],
    [{ choices: [{ message: { role: 'assistant', content: 'Paris' } }] }],
    [{ output: [{ type: 'reasoning' }, { role: 'assistant', content: [{ type: 'output_text', text: 'Paris' }] }] }],
  ])('takes the last reply of %j', async (conversation) => {
    expect(await score('ExactMatch', conversation, 'Paris')).toBe(1);
  });

  test("never takes the user's words for the output", async () => {
    expect(await score('Contains', [{ role: 'user', content: 'Paris' }], 'Paris')).toBe('unusable');
  });

  test('reads numbers and booleans as their text', async () => {
    expect(await score('ExactMatch', '0', 0)).toBe(1);
    expect(await score('ExactMatch', false, 'false')).toBe(1);
  });

  test('compares structures whole, whatever their key order or spacing', async () => {
    expect(await score('ExactMatch', '{"b": 2, "a": 1}', { a: 1, b: 2 })).toBe(1);
    expect(await score('ExactMatch', { b: 1 }, { a: 1 })).toBe(0);
    expect(await score('ExactMatch', ['a', 'b'], ['a', 'b'])).toBe(1);
    expect(await score('ExactMatch', ['a'], ['a', 'b'])).toBe(0);
    expect(await score('ExactMatch', '[1,2]', ['[1, 2]', '[1,2]'])).toBe(1);
    expect(await score('ExactMatch', '1', '[1, 2]')).toBe(0);
    expect(await score('ExactMatch', "['a', 'b']", "['a', 'b']")).toBe(1);
  });

  test('gives no credit for shared keys', async () => {
    expect(await score('Rouge', { final_answer: 'Rome' }, { final_answer: 'Paris' })).toBe(0);
  });

  test('follows dotted paths into JSON text, then beside the value', async () => {
    const sample = { prediction: { _value: '{"a":{"b":"x"}}' }, expected_output: { _value: 'no', gold: 'x' } };
    const params = { prediction_field: 'a.b', expected_field: 'gold' };
    expect(kindOf(await scoreWire('ExactMatch', params, sample))).toBe(1);
  });
});

describe('ExactMatch', () => {
  test.each([
    ['trim', ' Paris\n', 'Paris', 1],
    ['trim', 'paris', 'Paris', 0],
    ['none', 'Paris ', 'Paris', 0],
    ['trim', '“It’s 5\u00a0km”', '"It\'s 5 km"', 1],
    ['none', 'It’s', "It's", 0],
    ['case', ' STRASSE', 'Straße', 1],
    ['squad', 'The  Eiffel tower!', 'eiffel Tower', 1],
    ['squad', '北京。', '北京', 1],
    ['squad', 'a.', 'A', 1],
    ['squad', 'the', 'A', 0],
    ['squad', '?', '*', 0],
    ['squad', 'thé', 'é', 0],
  ])('%s: %j against %j is %d', async (normalize, output, expected, result) => {
    expect(await score('ExactMatch', output, expected, { normalize })).toBe(result);
  });

  test('quotes the texts as they were written', async () => {
    const { justification } = await outcome('ExactMatch', 'The "Rome"', 'Paris', { normalize: 'squad' });
    expect(justification).toBe('expected "Paris", got "The "Rome""');
  });
});

describe('Contains', () => {
  test.each([
    [{ value: ['red', 'blue'] }, 0, 'does not contain "blue"'],
    [{ value: ['red', 7] }, 1, 'contains the required text'],
    [{ value: ['blue', 'red'], mode: 'any' }, 1, 'contains the required text'],
    [{ value: ['blue', 'Red'], mode: 'any' }, 0, 'does not contain "blue" (and 1 more)'],
    [{ value: ['blue', 'red'], mode: 'none' }, 0, 'contains the forbidden "red"'],
    [{ value: ' red ', mode: 'none' }, 1, 'contains none of the forbidden text'],
  ])('%j', async (params, score, justification) => {
    expect(await outcome('Contains', 'red, 7', null, params)).toEqual({ score, justification });
  });

  test.each([
    ['I know', 'no', 0],
    ['I know: no.', 'no', 1],
    ["I can't", 'can', 0],
    ['_Lima_', 'Lima', 1],
    ['not_found', 'found', 0],
    ['cafés', 'café', 0],
    ['Это неверно', 'верно', 0],
    ['首都是北京市', '北京', 1],
    ['答案是Lima。', 'Lima', 1],
    ['서울입니다', '서울', 1],
    ['C++17', 'C++', 1],
  ])('%j has the words %j: %d', async (output, expected, result) => {
    expect(await score('Contains', output, expected)).toBe(result);
  });

  test.each([
    ['17 days', '7 days', 0],
    ['1.7 days', '7 days', 0],
    ['5.5', '5', 0],
    ['5,000', '5', 0],
    ['45 000', '45', 0],
    ['It is -5', '5', 0],
    ['9:30', '30', 0],
    ['$3 million', '$3', 0],
    ['5M users', '5', 0],
    ['5 k users', '5', 0],
    ['$5 M', '5', 0],
    ['5 m long', '5', 1],
    ['5 MB', '5', 1],
    ['5 T-shirts', '5', 1],
    ['5 M users', '5 M', 1],
    ['5 M users in 5 years', '5', 1],
    ['ORD-123', 'ORD-12', 0],
    ['It is 5.', '5', 1],
    ['$60.00', '$60', 1],
    ['5-7 days', '7 days', 1],
    ['3/5/2024', '2024', 1],
    ['[1,2,3]', '2', 1],
  ])('%j has the number of %j: %d', async (output, value, result) => {
    expect(await score('Contains', output, value)).toBe(result);
    expect(await score('Contains', output, null, { value })).toBe(result);
    expect(await score('Contains', output, null, { value, mode: 'none' })).toBe(0);
  });

  test('does not guess whether a letter after the number is a scale or a unit', async () => {
    expect(await score('Contains', 'It has 5 M users', '5')).toBe('unscored');
    expect(await score('Contains', 'It has 5\u00a0M users', null, { value: 5, ignore_case: true })).toBe('unscored');
    expect(await score('Contains', 'It has 5 M users', ['5', '5 M'])).toBe(1);
    expect(await score('Contains', 'It has 5 M users', '6')).toBe(0);
  });

  test('ignores case when asked', async () => {
    expect(await score('Contains', 'in der STRASSE', 'Straße', { ignore_case: true })).toBe(1);
    expect(await score('Contains', 'SORRY', null, { value: 'sorry', mode: 'none', ignore_case: true })).toBe(0);
  });

  test.each([
    [{ a: 'say "hi"', b: 1 }, 'say "hi"'],
    [{ a: 'one\ntwo', b: 1 }, 'one\ntwo'],
    [{ a: 'say "hi"', b: 1 }, '"b":1'],
    ['{"city": "Bogot\\u00e1"}', 'Bogotá'],
    ['{"city": "Bogot\\u00e1"}', '\\u00e1'],
  ])('finds in the JSON %j the text %j', async (output, value) => {
    expect(await score('Contains', output, null, { value })).toBe(1);
    expect(await score('Contains', output, null, { value, mode: 'none' })).toBe(0);
  });

  test.each(['’', '\u200b'])('takes %j on its own for that very character', async (value) => {
    for (const [name, params] of [
      ['Contains', { value, mode: 'none' }],
      ['Regex', { pattern: value, negate: true }],
    ]) {
      expect(await score(name, "it's", null, params)).toBe(1);
      expect(await score(name, `it${value}s`, null, params)).toBe(0);
    }
    expect(await score('Contains', "it's", value)).toBe(0);
  });

  test('applies a given mode to an expected list', async () => {
    expect(await score('Contains', 'red', ['red', 'blue'], { mode: 'all' })).toBe(0);
  });

  test('does not pass what is not there for lacking the forbidden text', async () => {
    expect(await score('Contains', '', null, { value: 'x', mode: 'none' })).toBe('unusable');
    expect(await score('Contains', 'a', null, { value: 'x', mode: 'none', prediction_field: 'b' })).toBe('unusable');
  });

  test.each([[''], [[]], [['a', ' ']]])('refuses the value %j', async (value) => {
    await expect(create('Contains', { value })).rejects.toThrow('give the text to look for');
  });
});

describe('Regex', () => {
  test.each([
    ['ref \\d{4}', 'see ref 1234.', 1],
    ['ref \\d{4}', 'see ref 123.', 0],
    ['(?i)^REFUND', 'refund sent', 1],
    ['(?m)^b$', 'a\nb\nc', 1],
    ['^\\p{Han}+$', '北京', 1],
    ['^.$', '👍', 1],
    ['^yes$', 'yes\n', 1],
    ['^yes$', 'yes\r\n', 1],
    ['^yes$', 'yes\nno\n', 0],
    ['\\n$', 'yes\n', 1],
    ['\\bsorry\\b', { a: 'No.\nsorry', b: 1 }, 1],
    ['(?m)^b$', 'a\r\nb\r\nc', 1],
    ['can’t', "I can't", 1],
    ['[“”]', 'a “b”', 1],
    ['[^\\x00-\\x7f]', 'it’s', 1],
    ['(?<!no )refund', 'no refund', 0],
    ['(?<word>caf\\u00e9)', 'cafe\u0301', 1],
    ['^(a+)+$', `${'a'.repeat(5000)}!`, 0],
  ])('%s', async (pattern, output, result) => {
    expect(await score('Regex', output, null, { pattern })).toBe(result);
    expect(await score('Regex', output, null, { pattern, negate: true })).toBe(1 - result);
  });

  test('does not pass an absent field when negated', async () => {
    expect(await score('Regex', 'a', null, { pattern: 'x', negate: true, prediction_field: 'b' })).toBe('unusable');
  });

  test.each([
    ['a(?!b)', 'write it as two patterns'],
    ['(a)\\1', 'back-references'],
    ['a\\Z', 'write \\z'],
    ['a\\hb', 'unknown escape \\h'],
    ['(a', 'missing closing )'],
    ['a{1000}'.repeat(30), 'too large'],
  ])('refuses %s', async (pattern, remedy) => {
    await expect(create('Regex', { pattern })).rejects.toThrow(remedy);
  });

  test('refuses a long text against a large pattern', async () => {
    await expect(score('Regex', 'a'.repeat(200_000), null, { pattern: '[ab]{1000}c' })).rejects.toThrow(
      'past the limit',
    );
  });
});
