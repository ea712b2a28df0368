import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { meanInterval } from '../../src/stats/interval.js';
import { DIFFICULTIES, mean, SCORES, seededRandom, times } from './random.js';

const near = (bounds) => bounds.map((bound) => expect.closeTo(bound, 6));
const binary = (passes, count) => times(count, (index) => (index < passes ? 5 : 1));

// The expected bounds are SciPy 1.17's.
describe('meanInterval', () => {
  it('is the Wilson interval for binary scores without repeats', async () => {
    expect(await meanInterval(binary(84, 100), true)).toEqual(near([4.02318922, 4.59618846]));
    expect(await meanInterval(binary(10, 10), true)).toEqual([expect.closeTo(3.8898688, 6), 5]);
  });

  it('is otherwise a t interval with a pseudo-item at each end', async () => {
    expect(await meanInterval([4, 4.5, 3, 5, 2.5, 4, 3.5, 5, 4, 4], false)).toEqual(near([3.04406852, 4.53926482]));
  });

  it('keeps a width when all the scores agree, and stays on the scale', async () => {
    expect(await meanInterval(Array(20).fill(5), false)).toEqual([expect.closeTo(4.44007021, 6), 5]);
    expect(await meanInterval([3], false)).toEqual([1, 5]);
  });

  it.each([true, false])('is null without items', async (isBinary) => {
    expect(await meanInterval([], isBinary)).toBeNull();
  });

  it('always holds the mean and lies on the scale', async () => {
    const sample = (score, isBinary) =>
      fc.tuple(fc.array(score, { minLength: 1, maxLength: 60 }), fc.constant(isBinary));
    const samples = fc.oneof(
      sample(fc.constantFrom(1, 5), true),
      sample(fc.double({ min: 1, max: 5, noNaN: true }), false),
    );
    const property = fc.asyncProperty(samples, async ([scores, isBinary]) => {
      const [low, high] = await meanInterval(scores, isBinary);
      return low >= 1 && low <= mean(scores) && mean(scores) <= high && high <= 5 && low < high;
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe.each(Object.keys(SCORES))('the coverage of the interval on %s scores', (kind) => {
  it.each([
    [20, 1],
    [20, 5],
    [100, 1],
    [100, 5],
  ])('is at least 0.93 on average with %i items and %i repeats', async (items, repeats) => {
    const random = seededRandom(items + repeats);
    const covered = [];
    for (const difficulty of Object.values(DIFFICULTIES)) {
      for (const level of [0.3, 0.5, 0.7, 0.8, 0.9, 0.95]) {
        for (let trial = 0; trial < 200; trial++) {
          const chances = times(items, () => difficulty(random, level));
          const itemMeans = chances.map((chance) => mean(times(repeats, () => SCORES[kind](random, chance))));
          const [low, high] = await meanInterval(itemMeans, kind === 'binary' && repeats === 1);
          covered.push(Number(low <= 1 + 4 * level && 1 + 4 * level <= high));
        }
      }
    }
    expect(mean(covered)).toBeGreaterThanOrEqual(0.93);
  });
});
