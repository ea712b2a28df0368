import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aggregateMetricResults, MetricResult, normalizeScore } from '../../src/index.js';

const result = (normalized_score, more = {}) =>
  MetricResult.parse({
    item_id: 'a',
    scope: 's',
    metric_name: 'm',
    normalized_score,
    threshold: 3,
    passed: normalized_score && normalized_score >= 3,
    ...more,
  });

test('the statistics cover the scored results, and the count covers all', () => {
  const [aggregate] = aggregateMetricResults([1, 2, 4, 5, null].map((score) => result(score)));
  expect(aggregate).toMatchObject({
    item_count: 5,
    scored_count: 4,
    mean_score: 3,
    min_score: 1,
    max_score: 5,
    median_score: 3,
  });
  expect(aggregate).toMatchObject({ pass_rate: 0.5, passed: true, raw_scale: null, group_by: null });
  expect(aggregate.p90_score).toBeCloseTo(4.7, 12);
  expect(aggregate.stdev_score).toBeCloseTo(Math.sqrt(10 / 3), 12);
});

test('one result has no deviation, and none scored does not pass', () => {
  expect(aggregateMetricResults([result(4)])[0].stdev_score).toBeNull();
  expect(aggregateMetricResults([result(null)])[0]).toMatchObject({ mean_score: null, pass_rate: null, passed: false });
});

test('a trace metric keeps its unit, apart from a score of the same name', () => {
  const trace = result(null, { threshold: null, raw_score: 12, raw_scale: 'count' });
  expect(aggregateMetricResults([result(2), trace])).toMatchObject([
    { mean_score: 2, passed: false, raw_scale: null },
    { mean_score: 12, passed: true, raw_scale: 'count', pass_rate: null },
  ]);
});

test('the order of the results changes no bit, and the statistics are ordered', () => {
  const scores = fc.array(fc.double({ min: 1, max: 5, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(scores, (values) => {
      const [one] = aggregateMetricResults(values.map((score) => result(score)));
      expect(aggregateMetricResults(values.toReversed().map((score) => result(score)))).toEqual([one]);
      const ranks = [one.min_score, one.median_score, one.p90_score, one.max_score];
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
    }),
    { seed: 3 },
  );
});

test('native scores map onto 1 to 5', () => {
  expect([
    normalizeScore(0, 'binary'),
    normalizeScore(1, 'binary'),
    normalizeScore(0.5, '0-1'),
    normalizeScore(2, '1-5'),
  ]).toEqual([1, 5, 3, 2]);
  for (const [raw, scale] of [
    [0.5, 'binary'],
    [2, '0-1'],
    [0, '1-5'],
    [Number.NaN, '0-1'],
  ]) {
    expect(() => normalizeScore(raw, scale)).toThrow(RangeError);
  }
});
