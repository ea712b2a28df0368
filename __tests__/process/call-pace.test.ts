import { expect, test } from 'vitest';
import { CallPace } from '../../src/process/call-pace.js';

function isSlowAfter(calls) {
  let wasTold = false;
  const pace = new CallPace(() => (wasTold = true));
  for (const seconds of calls) pace.record(seconds);
  expect(wasTold).toBe(pace.isSlow);
  return pace.isSlow;
}

const quick = Array(1000).fill(0.0001);

test.each([
  ['quick calls', quick, false],
  ['a first call that warms up', [0.02, ...quick], false],
  ['calls of a few milliseconds each', Array(20).fill(0.005), true],
  ['one slow call after many quick ones', [...quick, 0.1], true],
])('whether %s call for more processes', (_name, calls, expected) => {
  expect(isSlowAfter(calls)).toBe(expected);
});
