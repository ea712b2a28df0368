import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareMetrics } from '../../src/stats/comparison.js';
import { DIFFICULTIES, mean, SCORES, seededRandom, times } from './random.js';

const compareAll = (lists, settings = {}) =>
  compareMetrics(
    lists.map((differences, index) => ({
      scope: 's',
      metric_name: `m${index}`,
      differences,
      baseline_mean: 4,
      unscored_count: 0,
    })),
    { max_drop: 0, alpha: 0.05, ...settings },
  );
const compare = async (differences, settings = {}) => (await compareAll([differences], settings))[0];
const flips = (worse, better, same) => [...times(worse, () => -4), ...times(better, () => 4), ...times(same, () => 0)];

// The expected figures are SciPy 1.17's.
describe('compareMetrics', () => {
  it('uses the exact sign test when the changes have one size', async () => {
    expect(await compare(flips(209, 152, 958))).toMatchObject({
      paired_count: 1319,
      worsened_count: 209,
      improved_count: 152,
      mean_difference: expect.closeTo((-57 * 4) / 1319, 12),
      p_value: expect.closeTo(0.001575328440180309, 12),
      outcome: 'regressed',
    });
  });

  it('uses the paired t-test when they do not', async () => {
    expect(await compare([-1, -0.5, 0, 0, 0.25, -2, -1, 0, -0.5, 0.5])).toMatchObject({
      p_value: expect.closeTo(0.05252907667333, 12),
      interval: [-1.52427753, 0.81594419].map((bound) => expect.closeTo(bound, 6)),
      outcome: 'inconclusive',
    });
  });

  it('takes rounding error for neither a change nor a second size', async () => {
    const noise = 0.1 + 0.2 - 0.3;
    expect(await compare([noise, -noise, 0])).toMatchObject({ worsened_count: 0, p_value: 1, outcome: 'held' });
    expect((await compare([1 - 7 / 3, 7 / 3 - 11 / 3, 11 / 3 - 5, noise])).p_value).toBeCloseTo(1 / 8, 12);
  });

  it.each([
    [1, 5],
    [5, 7],
  ])('with %i metrics needs %i worsened items', async (metrics, needed) => {
    const others = times(metrics - 1, () => flips(1, 1, 28));
    const outcomeWith = async (worse) => (await compareAll([flips(worse, 0, 30), ...others]))[0].outcome;
    expect([await outcomeWith(needed - 1), await outcomeWith(needed)]).toEqual(['inconclusive', 'regressed']);
  });

  it("applies Holm's correction, in which equal p-values stay equal and a metric that did not move has no part", async () => {
    const compared = await compareAll([flips(3, 0, 9), flips(8, 0, 9), [], flips(3, 0, 9), flips(0, 0, 9)]);
    const expected = [2 / 8, 3 / 256, 1, 2 / 8, 1].map((p) => expect.closeTo(p, 12));
    expect(compared.map((metric) => metric.adjusted_p_value)).toEqual(expected);
  });

  it.each([
    ['regressed', flips(20, 0, 980), 0.079],
    ['inconclusive', flips(20, 0, 980), 0.08],
    ['held', flips(20, 0, 980), 0.2],
    ['improved', flips(0, 20, 980), 0.079],
    ['held', flips(0, 20, 980), 0.08],
    ['inconclusive', flips(10, 10, 980), 0],
    ['held', flips(0, 0, 1), 0],
  ])('gives %s according to max_drop (%#)', async (outcome, differences, max_drop) => {
    expect((await compare(differences, { max_drop })).outcome).toBe(outcome);
  });

  it('counts a p-value equal to alpha as significant', async () => {
    expect((await compare(flips(5, 0, 5), { alpha: 1 / 32 })).outcome).toBe('regressed');
  });

  it('concludes nothing from no pair or from one', async () => {
    expect(await compare([])).toMatchObject({
      mean_difference: null,
      interval: null,
      p_value: 1,
      outcome: 'inconclusive',
    });
    const interval = [expect.closeTo(-12.807, 3), expect.closeTo(10.14, 3)];
    expect(await compare([-4])).toMatchObject({ interval, p_value: 0.5, outcome: 'inconclusive' });
  });

  it('finds a drop whose p-value is too small for a number', async () => {
    const compared = await compareAll([flips(100_000, 0, 0), times(100_000, (index) => -1 - (index % 2) * 1e-6)]);
    expect(compared).toMatchObject(times(2, () => ({ p_value: 0, outcome: 'regressed' })));
  });

  it('gives finite figures, and the mirror outcome for mirrored differences', async () => {
    const difference = fc.oneof(fc.constantFrom(-4, -4, 0, 4), fc.double({ min: -4, max: 4, noNaN: true }));
    const property = fc.asyncProperty(
      fc.array(difference, { minLength: 1, maxLength: 40, size: 'max' }),
      async (differences) => {
        const [forth, back] = [await compare(differences), await compare(differences.map((value) => -value))];
        expect([forth.p_value, forth.adjusted_p_value, ...forth.interval].every(Number.isFinite)).toBe(true);
        expect(forth.outcome === 'regressed').toBe(back.outcome === 'improved');
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe.each(Object.keys(SCORES))('five %s metrics with no true change', (kind) => {
  it.each([
    [20, 1],
    [20, 3],
    [200, 1],
    [200, 3],
  ])('with %i items and %i repeats fail at most 6 runs in 100', async (items, repeats) => {
    const random = seededRandom(items + repeats);
    const itemMean = (chance) => mean(times(repeats, () => SCORES[kind](random, chance)));
    const differences = (level) =>
      times(items, () => DIFFICULTIES.spread(random, level)).map((chance) => itemMean(chance) - itemMean(chance));
    const failed = [];
    for (let run = 0; run < 2000; run++) {
      const compared = await compareAll([0.5, 0.6, 0.7, 0.8, 0.9].map(differences));
      failed.push(Number(compared.some(({ outcome }) => outcome === 'regressed')));
    }
    expect(mean(failed)).toBeLessThanOrEqual(0.06);
  });
});
