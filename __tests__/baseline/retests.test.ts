import { describe, expect, test } from 'vitest';
import { compare } from '../../src/baseline/compare.js';
import { pairRuns } from '../../src/baseline/pairs.js';
import { CURRENT_KEYS, pastItemsOf } from '../../src/baseline/past-run.js';
import { RegressionSettings } from '../../src/config/regression.js';
import { regressionRules } from '../../src/gate/regression.js';
import { overallVerdict } from '../../src/gate/rule.js';
import { tallyScores } from '../../src/stats/tally.js';
import { seededRandom, times } from '../stats/random.js';

const metricOf = (rawScale) => ({
  id: 'm',
  name: 'm',
  role: 'metric',
  threshold: 4,
  direction: 'higher_is_better',
  rawScale,
});
const itemsOf = (count) => times(count, (n) => ({ id: `q${n}`, scope: 's', contentHash: `${n}`, n }));

/** A number is a score, null an unscored result, and a text the error of a failed prediction. */
function caseOf(item, metrics, result) {
  const status = typeof result === 'number' ? 'scored' : result === null ? 'unscored' : 'missing';
  const prediction = status === 'missing' ? { error: result } : { output: '', usage: {} };
  return {
    item,
    metrics,
    prediction,
    scores: [
      { status, value: status === 'scored' ? result : null, rawScale: metrics[0].rawScale, justification: 'HTTP 503' },
    ],
  };
}

/** `before(n)` and `now(n, repeat)` give item n's result. */
async function gate({ items, before, now, rawScale = 'binary', live = true, ...written }) {
  const metrics = [metricOf(rawScale)];
  const runOf = (suite, resultOf) =>
    suite.map(({ item, repeats }) => ({
      item,
      metrics,
      cases: repeats.map((repeat) => caseOf(item, metrics, resultOf(item.n, repeat))),
    }));
  const suite = items.map((item) => ({ item, repeats: [1] }));
  const baseline = { items: pastItemsOf(runOf(suite, before), () => null), ...CURRENT_KEYS };
  const run = runOf(suite, now);
  const settings = RegressionSettings.parse(written);
  const compared = await compare(
    pairRuns(run, baseline),
    tallyScores(run),
    settings,
    live ? async (again) => runOf(again, now) : undefined,
  );
  const rules = regressionRules(compared, settings);
  return {
    verdict: overallVerdict(rules),
    reasons: rules.flatMap(({ reason }) => reason ?? []),
    retests: compared.retests,
  };
}

/** Twelve items that scored 5 and still do, but for those given: the baseline's result, then one for each try. */
function twelve(changed, settings = {}) {
  const now = (n, repeat) => (n in changed ? changed[n][Math.min(repeat, changed[n].length - 1)] : 5);
  return gate({ items: itemsOf(12), before: (n) => (n in changed ? changed[n][0] : 5), now, ...settings });
}

describe('retests', () => {
  test.each([
    ['a broken item', { 3: [5, 1] }, {}, 'failed', [['confirmed', 6]]],
    ['a flaky item', { 3: [5, 1, 1, 5] }, {}, 'passed', [['flaky', 3]]],
    ['an item that recovers on the last try', { 3: [5, 1, 1, 1, 1, 1, 5] }, {}, 'passed', [['flaky', 6]]],
    ['a broken item beside a fixed one', { 3: [5, 1], 4: [1, 5] }, {}, 'passed', []],
    [
      'a fix that offsets the one confirmed drop',
      { 2: [5, 1, 5], 3: [5, 1], 4: [1, 5] },
      {},
      'passed',
      [
        ['flaky', 2],
        ['confirmed', 6],
      ],
    ],
    ['a drop within max_drop', { 3: [5, 1] }, { max_drop: '10%' }, 'passed', []],
    ['retests: 0', { 3: [5, 1] }, { retests: 0 }, 'passed', []],
    ['no live predictor', { 3: [5, 1] }, { live: false }, 'passed', []],
    ['a retest that fails to predict', { 3: [5, 1, 'down'] }, {}, 'error', [['undecided', 6]]],
    ['a pass after a retest that failed to predict', { 3: [5, 1, 'down', 5] }, {}, 'passed', [['flaky', 3]]],
    ['an item that crashes the application every time', { 3: [5, 'crash'] }, {}, 'failed', [['confirmed', 6]]],
    ['an item that crashed it in the baseline too', { 3: ['crash', 'crash'] }, {}, 'passed', []],
    ['an item that is unscored on both sides', { 3: [null, null] }, {}, 'passed', []],
    ['a failing item that the baseline lacks', { 3: ['down', 1] }, {}, 'error', [['confirmed', 6]]],
    ['a passing item that the baseline lacks', { 3: ['down', 5] }, {}, 'passed', []],
    [
      'a graded drop whose best retest is within max_drop',
      { 3: [5, 1, 4] },
      { rawScale: '1-5', max_drop: 0.1 },
      'passed',
      [['confirmed', 6]],
    ],
    [
      'a graded drop whose best retest is not',
      { 3: [5, 1, 3] },
      { rawScale: '1-5', max_drop: 0.1 },
      'failed',
      [['confirmed', 6]],
    ],
  ])('%s', async (_, changed, settings, verdict, retests) => {
    const result = await twelve(changed, settings);
    expect([result.verdict, result.retests.map(({ outcome, tries }) => [outcome, tries])]).toEqual([verdict, retests]);
  });
});

describe('max_newly_failing', () => {
  const swap = { 3: [5, 1], 4: [1, 5] };
  test.each([
    ['counts an item whatever else improved', swap, { live: false }, 'failed'],
    ['allows as many as it says', swap, { live: false, max_newly_failing: 1 }, 'passed'],
    ['counts a confirmed item', swap, {}, 'failed'],
    ['does not count a flaky one', { ...swap, 3: [5, 1, 5] }, {}, 'passed'],
    ['is undecided by an unscored item', { 3: [5, null] }, { live: false }, 'error'],
    ['is undecided by a failing item that the baseline lacks', { 3: ['down', 1] }, { live: false }, 'error'],
  ])('%s', async (_, changed, settings, verdict) => {
    expect((await twelve(changed, { max_newly_failing: 0, ...settings })).verdict).toBe(verdict);
  });

  test('says why a retest was unscored', async () => {
    expect((await twelve({ 3: [5, 1, null] }, {})).reasons).toEqual([expect.stringContaining('unscored (HTTP 503)')]);
  });

  test('names the item', async () => {
    expect((await twelve(swap, { max_newly_failing: 0 })).reasons).toEqual([
      '1 item newly fails (q3), and `regression.max_newly_failing` allows 0',
    ]);
  });
});

describe('the share of simulated runs that fail', () => {
  const RUNS = 1500;

  async function failureRate(count, flakyShare, broken) {
    const [random, items] = [seededRandom(1000 * count + broken + 7), itemsOf(count)];
    let failed = 0;
    for (let run = 0; run < RUNS; run++) {
      const chances = times(count, (n) => (n >= count - Math.round(count * flakyShare) ? random() : 1));
      const before = (n) => (random() < chances[n] ? 5 : 1);
      const { verdict } = await gate({ items, before, now: (n) => (n < broken ? 1 : before(n)) });
      if (verdict !== 'passed') failed++;
    }
    return (100 * failed) / RUNS;
  }

  test.each([
    [12, 0, [0, 100, 100]],
    [12, 0.25, [3.6, 92, 100]],
    [30, 0.25, [4.1, 63, 97]],
    [100, 0.25, [2.5, 14, 49]],
  ])('%i items, %d of them flaky', async (count, flakyShare, expected) => {
    const rates = [];
    for (const broken of [0, 2, 4]) rates.push(await failureRate(count, flakyShare, broken));
    expect(rates[0]).toBeLessThanOrEqual(6);
    for (const [index, rate] of rates.entries()) expect(Math.abs(rate - expected[index])).toBeLessThanOrEqual(4);
  });
});
