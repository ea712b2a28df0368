import { expect, test } from 'vitest';
import { outcome, score } from './sample.js';

const chosen = async (output) => (await outcome('Choice', output, 'A')).details.predicted_label;

test.each([
  'B',
  'b',
  '(b)',
  '[B]',
  '**B.** Mars',
  'B: Mars',
  'B - Mars',
  'B\n\nA planet is red when it has iron oxide.',
  'B) Mars\nA) Venus is hot.\nC) Jupiter is large.',
  'A) Venus\nB) Mars\nC) Jupiter\n\nB) Mars',
  'Option B',
  'A: (B) Mars',
  'The answer is (B) Mars, (A) is too hot.',
  'The answer is (B) both (A) and (C).',
  'It is option B, since A is not red.',
  'The correct answer is **(B) Mars**, not (A).',
  'The correct option is:\n\nB. Mars',
  'The answer is B because A is wrong.',
  'The answer is B, a red planet.',
  'The answer is B, I think.',
  'The answer is B, and C is a common mistake.',
  'The answer is (B), and (C) is a common mistake.',
  'The answer is A. Wait, that is wrong. The answer is B.',
  "The answer is A. Actually, it's B.",
  'Answer: B. If the answer is A, Venus would be red.',
  'A is tempting, but B is the correct answer.',
  'Option A is wrong. Option C is incorrect. That leaves B.',
  'I would go with B.',
  'I think **B** fits best.',
  'The answer is A. Wait, no: B is correct.',
  'Options A and C are wrong. B.',
  'Ｂ',
  'Not (A), but (B).',
  'The red planet is B.',
  'The final answer is $\\boxed{\\text{B}}$',
  '\\boxed{\\textbf{(B) } 12}',
  'Answer: $B$',
  'Answer:\u00a0B',
  '<think>The answer is A.</think><answer>B</answer>',
  '```json\n{"reasoning": "(A) is close", "answer": "B"}\n```',
  { choice: 'B', confidence: 0.9 },
  '答案是B。',
  'Die Antwort ist B.',
  'La respuesta correcta es B.',
])('reads B in %j', async (output) => {
  expect(await chosen(output)).toBe('B');
});

test.each([
  ['The answer is A given the colour.', 'A'],
  ['A is correct.', 'A'],
  ['The answer is (I).', 'I'],
  ['So the answer is (Q).', 'Q'],
])('reads %j as %s', async (output, letter) => {
  expect(await chosen(output)).toBe(letter);
});

test.each([
  '',
  'no idea',
  'A cat is a mammal.',
  'The answer is a planet.',
  'Answer: A planet with rings',
  'Answer: I cannot tell.',
  'Therefore, I cannot answer.',
  'The answer is not A.',
  'Option A is wrong.',
  'The answer is A or B.',
  'Answer: A, C',
  'The answer is (A) Venus or (C) Jupiter.',
  'Answer: (A) the morning star, (C) Jupiter',
  'The middle is at (B + C)/2.',
  'Either (A) or (B).',
  'A is correct. B is correct.',
  'A) Venus\nB) Mars\nC) Jupiter',
  'The answer is D.C.',
  'It has vitamin A.',
  '<think>The answer is A',
])('reads no option in %j', async (output) => {
  expect(await chosen(output)).toBeNull();
});

test.each([['b'], ['(B)'], ['B. Mars'], ['Answer: B'], [['A', 'B']], [{ answer: 'B' }]])(
  'takes the expected value %j for B',
  async (expected) => {
    const { score, details } = await outcome('Choice', 'B', expected);
    expect([score, details]).toEqual([1, { expected_label: 'B', predicted_label: 'B' }]);
  },
);

test.each([['Mars'], [1], ['A planet']])('leaves the expected value %j unscored', async (expected) => {
  expect(await score('Choice', 'A', expected)).toBe('unscored');
});
