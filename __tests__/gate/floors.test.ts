import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Threshold } from '../../src/config/amounts.js';
import { RunFile } from '../../src/config/run-file.js';
import { NO_PREDICTION } from '../../src/core/prediction.js';
import { meetsThreshold } from '../../src/core/scale.js';
import { noScore } from '../../src/core/score.js';
import { decide } from '../../src/gate/gate.js';
import { thresholdMetBy } from '../../src/gate/suggestion.js';
import { analyse } from '../../src/report/analysis.js';
import { withoutText } from '../../src/run/privacy.js';
import { tallyScores } from '../../src/stats/tally.js';

const SEEDED = { seed: 16, numRuns: 300 };
const times = (count, row) => Array(count).fill(row);

/** An answer is a label, null for none, a graded score, 'missing' or 'unscored'. */
function scoreOf(expected, answer) {
  if (answer === 'missing' || answer === 'unscored') return noScore(answer, 'binary', 'why');
  if (typeof answer === 'number') return { status: 'scored', value: answer, raw: answer, rawScale: '1-5' };
  const raw = answer === expected ? 1 : 0;
  const details = { expected_label: expected, predicted_label: answer };
  return { status: 'scored', value: 1 + 4 * raw, raw, rawScale: 'binary', justification: 'why', details };
}

/** A row is `[expected, an answer or one for each repeat, metadata]`. */
function inputOf(rows, written, more = {}) {
  const evaluators = { main: { metrics: { queue: { evaluator: 'Label', ...written } } } };
  const settings = RunFile.parse({ name: 'a', items: 'b', evaluators, ...more });
  const { evaluator, threshold, direction } = settings.evaluators.main.metrics.queue;
  const rawScale = evaluator === 'Label' ? 'binary' : '1-5';
  const metrics = [{ name: 'queue', role: 'metric', evaluator, threshold, direction, rawScale }];
  const run = rows.map(([expected, answers, metadata = {}], n) => {
    const item = { id: `q${n}`, scope: 'main', expected, checks: [], metadata };
    const cases = [answers].flat().map((answer, index) => {
      const prediction = answer === 'missing' ? NO_PREDICTION : { output: answer, usage: {} };
      return { item, repeat: index + 1, prediction, metrics, scores: [scoreOf(expected, answer)] };
    });
    return { item, metrics, cases };
  });
  return { settings, run, tallies: tallyScores(run) };
}

const gate = (rows, written) => decide(inputOf(rows, written));

function figures(rows, written = {}, more = {}) {
  const { run, tallies, settings } = inputOf(rows, written, more);
  return analyse(run, tallies, settings);
}

describe('each', () => {
  const each = { by: 'expected', threshold: '50%' };
  const common = times(18, ['refund', 'refund']);

  test('names the class that collapsed under a mean that holds', () => {
    expect(gate([...common, ...times(2, ['lost', 'refund'])], { threshold: '90%', each }).reasons).toEqual([
      'main / queue each: 1 of 2 groups by expected is below minimum 50.0%: "lost" at 0.0% (2 items)',
    ]);
  });

  test('counts a missing prediction for its label, however the item spells it', () => {
    const rows = [...common, ['lost_card', 'lost_card'], ...times(2, ['Lost card', 'missing'])];
    expect(gate(rows, { each }).reasons[0]).toContain('"lost_card" at 33.3% (3 items), counting 2 missing');
  });

  test('does not hide the missing class -1 in the class 1', () => {
    expect(gate([...times(5, ['1', '1']), ['-1', 'missing']], { each }).verdict).toBe('failed');
  });

  test('leaves out small groups, and says so', () => {
    const { verdict, rules } = gate([...common, ['lost', null]], { each: { ...each, min_items: 2 } });
    expect(verdict).toBe('passed');
    expect(rules[0].limit).toBe('at least 50.0% (1 small group left out)');
  });

  test('puts an item in each group of a list, and those without one in a group of their own', () => {
    const rows = [
      ['a', 'a', { tags: ['easy', 'easy'] }],
      ['a', 'b', { tags: '["easy", "legal"]' }],
      ['a', 'b', { tags: [] }],
    ];
    expect(gate(rows, { each: { ...each, by: 'tags' } }).reasons[0]).toContain(
      '2 of 3 groups by tags are below minimum 50.0%: "legal" at 0.0% (1 item), "(none)" at 0.0% (1 item)',
    );
  });

  test('is a ceiling where lower is better', () => {
    const metric = { evaluator: 'Own', direction: 'lower_is_better', each: { by: 'expected', threshold: 2 } };
    expect(gate([...times(9, ['a', 1]), ['b', 3]], metric).reasons[0]).toContain('above maximum 2.00: "b" at 3.00');
  });
});

describe('macro_f1', () => {
  const rows = [
    ['a', 'a'],
    ['a', null],
    ['a', 'unexpected'],
    ['b', 'b'],
    ['b', 'a'],
    ['c', 'missing'],
  ];

  test("averages over the expected labels, and no answer is no one's false alarm", async () => {
    const [score] = (await figures(rows)).scores;
    expect(score.labels).toEqual({
      a: { precision: 1 / 2, recall: 1 / 3, f1: 2 / 5, support: 3 },
      b: { precision: 1, recall: 1 / 2, f1: 2 / 3, support: 2 },
      c: { precision: 0, recall: 0, f1: 0, support: 1 },
    });
    expect(score.macro_f1).toBeCloseTo((2 / 5 + 2 / 3) / 3, 12);
    expect(score.confusions).toContainEqual({ expected: 'c', predicted: null, count: 1 });
  });

  test('names the weakest labels', () => {
    expect(gate(rows, { macro_f1: '50%' }).reasons).toEqual([
      'main / queue macro_f1: 35.6% is below minimum 50.0%, counting 1 missing prediction at worst; lowest F1: "c" (0.0%), "a" (40.0%)',
    ]);
  });
});

describe('every_repeat', () => {
  const rows = [
    ['a', ['a', 'a']],
    ['a', ['a', 'b']],
    ['a', ['a', 'missing']],
    ['a', ['a', 'unscored']],
  ];

  test.each([
    ['25%', 'passed'],
    ['50%', 'error'],
    ['51%', 'failed'],
  ])('of %s is %s', (every_repeat, verdict) => {
    expect(gate(rows, { every_repeat }).verdict).toBe(verdict);
  });

  test('is reported wherever there are repeats and passing is defined', async () => {
    const graded = [
      ['a', [5, 4]],
      ['a', [5, 3]],
    ];
    const shareOf = async (...args) => (await figures(...args)).scores[0].every_repeat;
    expect(await shareOf(rows)).toBe(0.25);
    expect(await shareOf(graded, { evaluator: 'Own', threshold: 4 })).toBe(0.5);
    expect(await shareOf(graded, { evaluator: 'Own' })).toBeNull();
    expect(await shareOf([['a', 'a']])).toBeNull();
  });
});

describe('any floor', () => {
  const label = fc.constantFrom('secret-a', 'secret-b', 'secret-c');
  const answer = fc.constantFrom('right', 'right', 'right', 'secret-a', 'secret-b', null, 'missing', 'unscored');
  const resolve = (rows, change) => rows.map(([expected, answers]) => [expected, answers.map(change(expected))]);
  const anyRows = fc
    .array(fc.tuple(label, fc.tuple(answer, answer)), { minLength: 1, maxLength: 12 })
    .map((rows) => [['secret-a', ['right', 'right']], ...rows])
    .map((rows) => resolve(rows, (expected) => (one) => (one === 'right' ? expected : one)));
  const anyFloor = fc
    .integer({ min: 1, max: 100 })
    .map((points) => `${points}%`)
    .chain((share) =>
      fc.constantFrom({ macro_f1: share }, { every_repeat: share }, { each: { by: 'expected', threshold: share } }),
    );
  const forAll = (check) => fc.assert(fc.property(anyRows, anyFloor, check), SEEDED);
  const replacing = (old, now) => (expected) => (one) => (one === old ? now(expected) : one);

  test('is decided only where the unscored results do not matter', () => {
    forAll((rows, floor) => {
      const [best, worst] = [(expected) => expected, () => null].map(
        (now) => gate(resolve(rows, replacing('unscored', now)), floor).verdict,
      );
      expect(gate(rows, floor).verdict).toBe(best === worst ? best : 'error');
    });
  });

  test('takes a missing prediction as an answer with no label', () => {
    const unnamed = replacing('missing', () => null);
    forAll((rows, floor) => {
      expect(gate(rows, floor).verdict).toBe(gate(resolve(rows, unnamed), floor).verdict);
    });
  });

  test('does not depend on the order of the items', () => {
    forAll((rows, floor) => {
      expect(gate(rows.toReversed(), floor).verdict).toBe(gate(rows, floor).verdict);
    });
  });

  test('gives the same verdict, and no label, where text is withheld', () => {
    forAll((rows, floor) => {
      const input = inputOf(rows, floor);
      const decision = decide({ ...input, run: withoutText(input.run), withheld: input.run });
      expect(decision.verdict).toBe(decide(input).verdict);
      expect(JSON.stringify(decision)).not.toContain('secret');
    });
  });
});

test('`aggregate_by` puts an item in each group of a list', async () => {
  const rows = [
    ['a', 'a', { tags: ['x', 'y'] }],
    ['a', 'b', { tags: ['y '] }],
  ];
  const { aggregate_results } = await figures(rows, {}, { aggregate_by: 'tags' });
  expect(aggregate_results.map((group) => [group.group_value, group.item_count])).toEqual([
    [null, 2],
    ['x', 1],
    ['y', 2],
  ]);
});

test('a suggested threshold is met, and is the strictest round one', () => {
  const scale = fc.constantFrom('binary', '1-5');
  const direction = fc.constantFrom('higher_is_better', 'lower_is_better');
  fc.assert(
    fc.property(fc.double({ min: 1.1, max: 4.9, noNaN: true }), scale, direction, (mean, scale, direction) => {
      const threshold = Threshold.parse(thresholdMetBy(mean, scale, direction));
      expect(meetsThreshold(mean, threshold, direction)).toBe(true);
      expect(Math.abs(mean - threshold)).toBeLessThan(0.1);
    }),
    SEEDED,
  );
  expect(thresholdMetBy(1 + 4 * 0.29, 'binary', 'higher_is_better')).toBe('29%');
  expect(thresholdMetBy(1, 'binary', 'higher_is_better')).toBeNull();
});
