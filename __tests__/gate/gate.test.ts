import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RunFile } from '../../src/config/run-file.js';
import { NO_PREDICTION } from '../../src/core/prediction.js';
import { noScore } from '../../src/core/score.js';
import { decide } from '../../src/gate/gate.js';
import { tallyScores } from '../../src/stats/tally.js';

/** Each score is a number, 'missing' or 'unscored'. */
function gate(
  scores,
  { threshold = 4, direction = 'higher_is_better', scale = '1-5', metadata = () => ({}), seconds = [], ...more } = {},
) {
  const metrics = [{ name: 'correct', role: 'metric', evaluator: 'Own', threshold, direction }];
  const run = scores.map((score, n) => {
    const item = { id: `q${n}`, scope: 'main', checks: [], metadata: metadata(n) };
    const prediction = score === 'missing' ? NO_PREDICTION : { output: 'text', usage: { wall_time_s: seconds[n] } };
    const scored = { status: 'scored', value: score, raw: score, rawScale: scale, justification: 'why' };
    const result = typeof score === 'number' ? scored : noScore(score, scale, 'why');
    return { item, metrics, cases: [{ item, repeat: null, prediction, metrics, scores: [result] }] };
  });
  return decide({ settings: RunFile.parse({ name: 'a', items: 'b', ...more }), run, tallies: tallyScores(run) });
}

const times = (count, value) => Array(count).fill(value);

describe('thresholds', () => {
  test('n of 100 passes n%, and one fewer does not', () => {
    for (let right = 1; right <= 100; right++) {
      const options = { threshold: 1 + 4 * (right / 100), scale: 'binary' };
      expect(gate([...times(right, 5), ...times(100 - right, 1)], options).verdict).toBe('passed');
      expect(gate([...times(right - 1, 5), ...times(101 - right, 1)], options).verdict).toBe('failed');
    }
  });

  test('a reason shows enough digits to tell the figures apart', () => {
    expect(gate([4.5999], { threshold: 4.6, scale: '0-1' }).reasons).toEqual([
      'main / correct: 89.998% is below minimum 90.000%',
    ]);
  });

  test.each([
    ['higher_is_better', 5, 4, 'main / correct: 3.00 is below minimum 4.00, counting 2 missing predictions at worst'],
    ['lower_is_better', 1, 2, 'main / correct: 3.00 is above maximum 2.00, counting 2 missing predictions at worst'],
  ])('missing predictions are at their worst for %s', (direction, best, threshold, reason) => {
    expect(gate([best, best, 'missing', 'missing'], { direction, threshold })).toMatchObject({
      verdict: 'failed',
      reasons: [reason],
    });
  });

  test('unscored results give an error only where they decide', () => {
    expect(gate([5, 5, 5, 'unscored']).verdict).toBe('passed');
    expect(gate([5, 5, 'unscored', 'unscored']).verdict).toBe('error');
    expect(gate([1, 1, 'unscored', 'unscored']).verdict).toBe('failed');
  });

  test('a run with nothing that could fail is an error', () => {
    expect(gate([5], { threshold: null }).reasons).toEqual([expect.stringContaining('no rule that could fail')]);
    expect(gate([5], { threshold: null, regression: {} }).verdict).toBe('error');
  });
});

test('losing a score never helps, and the verdict bounds what any scores could have given', () => {
  const score = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.constantFrom('missing', 'unscored'));
  const options = fc.record({
    threshold: fc.double({ min: 1.5, max: 4.5, noNaN: true }),
    direction: fc.constantFrom('higher_is_better', 'lower_is_better'),
    metadata: fc.nat(12).map((required) => (n) => ({ must_pass: n === required })),
    quality_gate: fc.constantFrom(undefined, { min_pass_rate: 0.5 }),
  });
  fc.assert(
    fc.property(
      fc.array(score, { minLength: 1, maxLength: 8 }),
      options,
      fc.integer({ min: 1, max: 5 }),
      (scores, given, guess) => {
        const { verdict, reasons } = gate(scores, given);
        expect(reasons.length === 0).toBe(verdict === 'passed');
        const filled = (kinds) =>
          gate(
            scores.map((one) => (kinds.includes(one) ? guess : one)),
            given,
          ).verdict;
        if (verdict === 'passed') expect(filled(['missing', 'unscored'])).toBe('passed');
        if (verdict === 'failed') expect(filled(['unscored'])).toBe('failed');
        expect(gate([...scores.slice(0, -1), 'missing'], given).verdict === 'passed' && verdict !== 'passed').toBe(
          false,
        );
      },
    ),
    { seed: 11, numRuns: 1000 },
  );
});

describe('must-pass items', () => {
  const metadata = (n) => ({ must_pass: n === 0 });

  test.each([
    [1, 'failed', '1 must-pass item failed: q0 (correct)'],
    ['missing', 'failed', '1 must-pass item failed: q0 (no prediction)'],
    ['unscored', 'error', '1 must-pass item could not be scored: q0'],
  ])('%s', (score, verdict, reason) => {
    expect(gate([score, ...times(9, 5)], { metadata })).toMatchObject({ verdict, reasons: [reason] });
  });

  test('one that nothing could fail is an error', () => {
    const decision = gate([1], { metadata, threshold: null, budgets: { wall_time_s: { max: 9 } }, seconds: [1] });
    expect(decision).toMatchObject({
      verdict: 'error',
      reasons: [expect.stringContaining('nothing could fail 1 must-pass item')],
    });
  });
});

describe('case rates', () => {
  test('are gated only when asked for, at the default limits', () => {
    const scores = [...times(8, 5), 1, 1];
    expect(gate(scores)).toMatchObject({ verdict: 'passed', rates: { passRate: null, schemaValidRate: null } });
    expect(gate(scores, { quality_gate: {} }).reasons).toEqual([
      'pass rate 80.0% is below minimum 90.0% (the default of `quality_gate.min_pass_rate`)',
    ]);
  });

  test('tool errors are counted over all cases', () => {
    const decision = gate([1, ...times(9, 5)], {
      quality_gate: {},
      metadata: (n) => ({ category: n < 2 ? 'tool_failure' : 'x' }),
    });
    expect(decision.reasons).toEqual([
      'tool error rate 10.0% is above maximum 5.0% (the default of `quality_gate.max_tool_error_rate`)',
    ]);
  });

  test('an explicit limit on a rate with nothing to measure is an error', () => {
    expect(gate([5], { quality_gate: { max_tool_error_rate: 0.1 } }).verdict).toBe('error');
  });
});

describe('budgets', () => {
  const budgets = { wall_time_s: { mean: 2 } };

  test('hold at the limit and fail above it', () => {
    expect(gate([5, 5], { budgets, seconds: [1, 3] }).verdict).toBe('passed');
    expect(gate([5, 5], { budgets, seconds: [1, 4] }).reasons).toEqual([
      'main / wall_time_s mean: 2.5 s is above maximum 2 s; highest: q1',
    ]);
  });

  test('a prediction without the measurement is an error', () => {
    expect(gate([5, 5], { budgets, seconds: [1] }).verdict).toBe('error');
  });

  test('a missing prediction is slower than any other', () => {
    const [scores, seconds] = [[...times(19, 5), 'missing'], times(19, 1)];
    expect(gate(scores, { budgets, seconds }).verdict).toBe('failed');
    expect(gate(scores, { budgets: { wall_time_s: { p90: 2 } }, seconds }).verdict).toBe('passed');
  });
});
