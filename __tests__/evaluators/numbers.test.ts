import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kindOf, outcome, score, scoreWire } from './sample.js';

describe('NumericMatch', () => {
  test.each([
    ['It has 5 M users', 5, 'unscored'],
    ['It has 5 M users', 5e6, 'unscored'],
    ['\\boxed{1.5\\,\\text{B}}', 1.5, 'unscored'],
    ['5 users', '5 M', 'unscored'],
    ['It has 5 M users', 6, 0],
    ['It has 5 M users', '5M', 1],
    ['It melts at 300.0 K.', '300 K', 1],
    ['It melts at 300.', ['300 K', '300'], 1],
    ['It cost $5 M.', 5e6, 1],
    ['Of 5 M users, 7 left', 7, 1],
    ['It has 5 k users', 5, 0],
    ['It has 5 k users', 5000, 1],
    ...['5 m', '5 km', '5 kΩ', '5 MB', '5 T-shirts', '5 M&Ms', "5 B's", '5 Kühe'].map((output) => [output, 5, 1]),
  ])('does not guess whether a letter is a scale or a unit: %j against %j', async (output, expected, kind) => {
    expect(await score('NumericMatch', output, expected)).toBe(kind);
  });

  test.each([
    ['It costs $1,234.50.', 1234.5],
    ['x = -3', -3],
    ['A: 18.', 18],
    ['**1e3**', 1000],
    ['2.5E-3', 0.0025],
    ['−7 °C', -7],
    ['a loss of -$40', -40],
    ['$-40', -40],
    ['- 4 apples', 4],
    ['about .5', 0.5],
    ['so...5', 5],
    ['1,2345', 1.2345],
    ['1.234.567,8 €', 1234567.8],
    ['45\u202f000', 45000],
    ["CHF 1'250.50", 1250.5],
    ['In 2020 300 came', 300],
    ['$4.2M in Q3', 4200000],
    ['£3bn', 3e9],
    ['2 hundred thousand', 2e5],
    ['1.5万', 15000],
    ['It is 5m long', 5],
    ['It is 5 million.', '5,000,000'],
    ['-2½', -2.5],
    ['2 and 1/2 cups', 2.5],
    ['3 × 10⁸ m/s', 3e8],
    ['1.5 \\times 10^{-3}', 0.0015],
    ['2^{10}', 1024],
    ['9.8 m/s^2', 9.8],
    ['9.8 m·s⁻²', 9.8],
    ['\\boxed{48 \\text{ cm}^2}', 48],
    ['\\boxed{\\$1,\\!250}', 1250],
    ['\\boxed{x = \\dfrac{3}{4}}', 0.75],
    ['\\boxed{90^\\circ}', 90],
    ['30 days.[1][2]', 30],
    ['30 days [1, 2]【4:0†faq】 (https://example.com/7)', 30],
    ['The list is [18]', 18],
    ['44 g of CO2, says GPT-4', 44],
    ['It is negative 5', -5],
    ['2 + 2 = 4\n#### 4\nChecked 3 times.', 4],
    ['#### 1. Add\n2 + 2 = 4', 4],
    ['It is 42.\n\nSources:\n[1] Smith 2020', 42],
    ['\\boxed{18}, so the final answer is above, after 3 steps', 18],
    ['The answer is 18 dollars a day, because 16 - 7 = 9.', 18],
    ['<answer>72</answer> took 3 steps', 72],
    ['```json\n{"answer": 72, "steps": 3}\n```', 72],
    ['It is minus 5', -5],
    ['It rose by 5 to 18', 18],
    ['8 out of 10', 8],
    ['**Answer:** 18 apples in 3 boxes', 18],
    ['The answer is **18** (9 × 2).', 18],
    ['The answer is 5. No, the answer is 7, after 2 tries.', 7],
    ['Answer: 9 * 2 = 18', 18],
    ['Answer: She has 9 eggs.\n\nSo she makes $18.', 18],
    ['Add them.\nFinal answer: She earns **$18** from 9 eggs.\n\nAsk me 2 more!', 18],
    ['### Final Answer\n\n18\n\nThat took 3 steps.', 18],
    ['The answer is not 5 but 7', 7],
    ['It is 1/2 or 0.5', 0.5],
    ['It opens at 09:30 a.m.', '9:30'],
    ['It was on March 5, 2024.', '2024-03-05'],
    ['It was on March 5, 2024.', 2024],
    ['2√3', '2\\sqrt{3}'],
    ['\\boxed{\\frac{\\pi}{2}}', '\\frac{\\pi}{2}'],
    ['10–12 days', '10-12'],
    ['₹12,34,567', 1234567],
    ['\\boxed{1{,}000}', 1000],
    ['18 m²', 18],
    ['答案是-１８。', -18],
    ['٤٢', 42],
    ['007', 7],
    ['-0.0', 0],
    ['3/4', 0.75],
    ['$-\\frac{1}{2}$', -0.5],
    [1e21, '1,000,000,000,000,000,000,000'],
  ])('reads %j as %s', async (output, expected) => {
    expect(await score('NumericMatch', output, expected)).toBe(1);
  });

  test.each([
    ['3', '-3', {}, 0],
    ['3/2', '1/2', {}, 0],
    ['10-12', '12', {}, 0],
    ['5 or 6', '6', {}, 0],
    ['The answer is 5 or 6', '5', {}, 0],
    ['9:30 pm', '9:30 am', {}, 0],
    ['3 billion', '3 million', {}, 0],
    ['\\boxed{2x+1}', '1', {}, 0],
    ['The sum is n + 1', '1', {}, 0],
    ['The answer is 3y - 2.', '3', {}, 0],
    ['It is x + 1/2', '2', {}, 0],
    ['It is 7 - x', '7', {}, 0],
    ['It grows as 4x^2', '4', {}, 0],
    ['n^2 + 1', 'n^2+1', {}, 1],
    ['It is 4x faster', '4', {}, 1],
    ['I cannot work out g(0).', '0', {}, 'unusable'],
    ['2, 7', '7', {}, 0],
    ['2, 7', '3, 7', {}, 0],
    ['{"answer": "\\frac{1}{4}"}', '4', {}, 0],
    ['{"answer": "\\frac{1}{4}"}', '0.25', {}, 1],
    ['6 × 4 = 24\nAnswer: It takes 24 minutes to wash 6 cars.', '24', {}, 1],
    ['6 × 4 = 24\nIt takes 24 minutes to wash 6 cars.', '6', {}, 0],
    ['6 × 4 = 24\nAfter 24 minutes, 9 cars are left.', '9', {}, 1],
    ['6 × 4 = 24\nThat is 24 minutes. So he washes 6 cars.', '6', {}, 1],
    ['6 × 4 = 24\nIt is 24 or 6.', '24', {}, 0],
    ['1/0', '0', {}, 0],
    ['√23', '2√3', {}, 0],
    ['\\boxed{\\text{none}}, after 3', '3', {}, 'unusable'],
    ['COVID-19', '19', {}, 'unusable'],
    ['9007199254740993', '9007199254740992', {}, 0],
    ['1.1', '1', { tolerance: 0.1 }, 1],
    ['1.1000000000000001', '1', { tolerance: 0.1 }, 0],
    ['1.0000001', '1', { tolerance: 1e-7 }, 1],
    ['-107', '-100', { relative_tolerance: 0.07 }, 1],
    ['107.01', '100', { relative_tolerance: 0.07, tolerance: 1 }, 0],
    ['0.333', '1/3', { tolerance: 0.001 }, 1],
    ['4', ['three', 3, 4], {}, 1],
    ['no idea', '4', {}, 'unusable'],
    ['4', 'four', {}, 'unscored'],
  ])('%j against %j with %j is %s', async (output, expected, params, result) => {
    expect(await score('NumericMatch', output, expected, params)).toBe(result);
  });

  test('says both numbers', async () => {
    expect((await outcome('NumericMatch', '13 * 2 = 26', 'A: 18')).justification).toBe('expected 18, got 26');
  });

  // Each # stands for a digit.
  const SPELLINGS = [
    ...['###', '-##.##', '#,###,###.#', '#,##,###', '## ###', '#\u202f###,##', '#.###.###,#', "#'###", '#,#', '##%'],
    ...['#{,}###', '##,\\!###', '#\\,###', '$#.#M', '#.# million', '##k', '#万####', '# million ### thousand'],
    ...[
      '#.#e#',
      '#.# \\times 10^{-#}',
      '# x 10^#',
      '2#^#',
      '#/##',
      '# #/##',
      '\\frac{##}{#}',
      '#\\frac{#}{##}',
      '\\frac##',
    ],
    ...[
      '#\\sqrt{#}',
      '#+\\sqrt{#}',
      '\\frac{#\\pi}{#}',
      '\\frac{\\sqrt{#}}{#}',
      '(#, #)',
      '#.#.#',
      '##-##',
      '#.# ± #.#',
    ],
    ...['#:##', '#:##:## pm', '20##-0#-1#', '#/#/20##', 'May 1#, 20##', '# hours ## minutes', `#'#"`, '## m^2'],
    ...['## to ##', 'between ## and ##', '# out of ##', '# dollars and ## cents', '20##-0#-1#T1#:##:00Z'],
  ];

  test.each(SPELLINGS)('fails when any digit of %s changes', async (spelling) => {
    const count = spelling.split('#').length - 1;
    const digit = fc.integer({ min: 1, max: 9 });
    const spell = ([...digits]) => spelling.replaceAll('#', () => digits.shift());
    const property = fc.asyncProperty(
      fc.array(digit, { minLength: count, maxLength: count }),
      fc.nat(count - 1),
      digit,
      fc.constantFrom('It is @.', '@', 'Answer: @\nThat took 2 steps.', '\\boxed{@}', '**@** [1]'),
      async (digits, at, other, sentence) => {
        fc.pre(digits[at] !== other);
        const say = (some) => sentence.replace('@', () => spell(some));
        expect(await score('NumericMatch', say(digits), spell(digits))).toBe(1);
        expect(await score('NumericMatch', say(digits.with(at, other)), spell(digits))).toBe(0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test('tells any integer from the next, however it is grouped', async () => {
    const property = fc.asyncProperty(fc.bigInt(), async (value) => {
      const output = `So it is ${value.toLocaleString('en-US')}.`;
      expect(await score('NumericMatch', output, `${value}`)).toBe(1);
      expect(await score('NumericMatch', output, `${value + 1n}`)).toBe(0);
    });
    await fc.assert(property, { seed: 1 });
  });
});

test.each([
  [4, '1-5', 4],
  [' 4.5 ', '1-5', 4.5],
  [0, '0-1', 0],
  [true, 'binary', 1],
  ['FALSE', 'binary', 0],
  ['', '0-1', 'unscored'],
  [' ', 'binary', 'unscored'],
  [null, '0-1', 'unscored'],
  [[], '0-1', 'unscored'],
  ['NaN', '0-1', 'unscored'],
  ['0x1', '0-1', 'unscored'],
  [0, '1-5', 'unscored'],
  [true, '1-5', 'unscored'],
  [0.5, 'binary', 'unscored'],
])('Precomputed reads %j on the %s scale as %s', async (rating, raw_scale, result) => {
  const sample = { prediction: { _value: 'text', rating } };
  expect(kindOf(await scoreWire('Precomputed', { prediction_field: 'rating', raw_scale }, sample))).toBe(result);
});
