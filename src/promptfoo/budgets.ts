import type { JsonObject } from '../core/values.js';
import type { Variant } from './application/variants.js';
import type { Findings } from './findings.js';
import type { Assertion } from './suite/assertions.js';
import type { Test } from './suite/tests.js';

const without = (tests: readonly Test[], isGone: (assertion: Assertion) => boolean): Test[] =>
  tests.map((test) => ({
    ...test,
    shared: test.shared.filter((one) => !isGone(one)),
    assertions: test.assertions.filter((one) => !isGone(one)),
  }));

/** The assertions that a budget can stand for, and how many of their units make one of its own. */
const BUDGETS = [
  { type: 'latency', measure: 'wall_time_s', unitsInOne: 1000 },
  { type: 'cost', measure: 'cost_usd', unitsInOne: 1 },
];

/** A limit on latency or cost that every test has becomes a budget of the run. Gives the tests without those. */
export function takeBudgets(
  all: readonly Test[],
  variants: readonly Variant[],
  findings: Findings,
): { tests: Test[]; budgets: JsonObject } {
  const isUnpriced = variants.some(({ model, predict }) => model || predict.http);
  let tests = without(all, ({ type, place }) => {
    if (type !== 'cost' || !isUnpriced) return false;
    findings.todos.add(
      place,
      'the assertion cost',
      'we have no list of prices; limit `input_tokens` and `output_tokens` under `budgets`',
    );
    return true;
  });
  const budgets: JsonObject = {};
  for (const { type, measure, unitsInOne } of BUDGETS) {
    const isLimit = (assertion: Assertion) =>
      assertion.type === type && !assertion.isNegated && assertion.weight > 0 && assertion.threshold !== undefined;
    const limitOf = ({ shared, assertions }: Test) =>
      Math.min(...[...shared, ...assertions].filter(isLimit).map(({ threshold }) => Number(threshold)));
    const limits = new Set(tests.map(limitOf));
    const [limit = Number.POSITIVE_INFINITY] = limits;
    if (limits.size > 1 || !Number.isFinite(limit) || tests.some(({ threshold }) => threshold !== undefined)) continue;
    budgets[measure] = { max: limit / unitsInOne };
    tests = without(tests, isLimit);
  }
  return { tests, budgets };
}
