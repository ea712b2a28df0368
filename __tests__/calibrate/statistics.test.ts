import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agreeingAt, bestThreshold, writtenThreshold } from '../../src/calibrate/threshold.js';
import { Threshold } from '../../src/config/amounts.js';
import { DIRECTIONS, worstScore } from '../../src/core/scale.js';
import { cohensKappa } from '../../src/stats/kappa.js';

test.each([
  [[20, 5, 10, 15], 0.4, 0.151092290476661, 0.6489077095233389],
  [[3, 9, 12, 2], -0.5964912280701754, -0.910774623278527, -0.2822078328618239],
  [[45, 1, 3, 1], 0.2957746478873245, -0.20116189322424577, 0.7927111889988947],
])('kappa and its interval for %j are those of statsmodels', ([both, onlyFirst, onlySecond, neither], ...figures) => {
  const { kappa, interval } = cohensKappa({ both, onlyFirst, onlySecond, neither });
  expect([kappa, ...interval]).toEqual(figures.map((figure) => expect.closeTo(figure, 10)));
});

test('kappa is undefined only where both raters never vary, and else lies in its interval', () => {
  const count = fc.nat(4);
  const counts = fc.record({ both: count, neither: count, onlyFirst: count, onlySecond: count });
  const property = fc.property(counts, ({ both, neither, onlyFirst, onlySecond }) => {
    const result = cohensKappa({ both, neither, onlyFirst, onlySecond });
    expect(result === null).toBe(onlyFirst + onlySecond === 0 && both * neither === 0);
    const ordered = result ? [-1, result.interval[0], result.kappa, result.interval[1], 1] : [];
    expect(ordered.every((value, index) => value >= (ordered[index - 1] ?? -1))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('no threshold agrees better than the best, as a run file reads it', () => {
  const score = fc.oneof(
    fc.integer({ min: 1, max: 5 }),
    fc.nat(21).map((part) => 1 + (4 * part) / 21),
  );
  const pairs = fc.array(fc.record({ score, peoplePass: fc.boolean() }), { minLength: 1 });
  const scale = fc.record({ direction: fc.constantFrom(...DIRECTIONS), rawScale: fc.constantFrom('0-1', '1-5') });
  const property = fc.property(pairs, scale, score, (pairs, { direction, rawScale }, other) => {
    const best = Threshold.parse(writtenThreshold(bestThreshold(pairs, { direction, rawScale }, null), rawScale));
    expect(best).not.toBe(worstScore(direction));
    fc.pre(other !== worstScore(direction));
    expect(agreeingAt(best, pairs, direction)).toBeGreaterThanOrEqual(agreeingAt(other, pairs, direction));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
