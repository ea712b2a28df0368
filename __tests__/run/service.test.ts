import { expect, test } from 'vitest';
import { catalogueEntries } from '../../src/evaluators/catalogue.js';
import { revisionOf } from '../../src/suite/fingerprint.js';
import { FOREIGN_METRIC, fakeService } from '../support/fake-service.js';
import { project } from '../support/project.js';
import { quiz, quizItems } from '../support/quiz.js';

async function runOn(options, shape = {}) {
  const service = await fakeService({ runningPolls: 0, ...options });
  return {
    service,
    ...(await project(quiz({ metric: FOREIGN_METRIC, ...shape })).run(['--service-url', service.url])),
  };
}

test("the service's metrics go to it, and ours run in process", async () => {
  const metrics = {
    theirs: { evaluator: 'mentions_answer', threshold: '80%', evaluator_params: { strictness: 2 } },
    ours: { evaluator: 'ExactMatch' },
  };
  const { service, code, results } = await runOn({}, { settings: { evaluators: { main: { metrics } } } });
  expect(code).toBe(0);
  expect(service.jobs[0].request.evaluators).toEqual({
    main: {
      metrics: {
        theirs: {
          ...FOREIGN_METRIC,
          threshold: 4.2,
          direction: 'higher_is_better',
          evaluator_params: { strictness: 2 },
        },
      },
    },
  });
  expect(
    results()
      .slice(0, 2)
      .map((result) => result.metric_name),
  ).toEqual(['theirs', 'ours']);
});

test.each([
  [
    'says "passed" over failing results',
    { right: 2 },
    (response) => Object.assign(response.gate_result, { passed: true }),
  ],
  ['drops a result', {}, (response) => response.metric_results.pop()],
  ['repeats a result', {}, (response) => response.metric_results.push(response.metric_results[0])],
  ['scores off the scale', {}, (response) => Object.assign(response.metric_results[0], { normalized_score: 50 })],
  [
    'lowers the threshold',
    { right: 2 },
    (response) => {
      for (const result of response.metric_results) Object.assign(result, { threshold: 1, passed: true });
      response.gate_result.passed = true;
    },
  ],
])('a service that %s is an error', async (_, shape, tamper) => {
  const { code, summary } = await runOn({ tamper }, shape);
  expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('cannot be trusted')]]);
});

test("a service's own failure stands, unless it is only rounding", async () => {
  const failing = (actual) => (response) =>
    Object.assign(response.gate_result, {
      passed: false,
      failing_metrics: [{ actual, threshold: 4.2, reason: 'house rule' }],
    });
  expect((await runOn({ tamper: failing(5) })).summary).toMatchObject({
    verdict: 'failed',
    reasons: [expect.stringContaining('house rule')],
  });
  expect((await runOn({ tamper: failing(4.199999999999999) }, { right: 8 })).code).toBe(0);
});

test('a large run goes in bounded jobs, and is gated once over them all', async () => {
  const items = quizItems(10).map((item) => ({ ...item, input: item.input.padEnd(2 ** 20, '.') }));
  const { service, code, results } = await runOn(
    {},
    { items, right: 8, settings: { gate: { minimum_item_count: 10 } } },
  );
  expect(service.jobs.length).toBeGreaterThan(2);
  for (const { request } of service.jobs) expect(JSON.stringify(request).length).toBeLessThanOrEqual(8 * 2 ** 20);
  expect([code, results().map((result) => result.item_id)]).toEqual([0, items.map(({ id }) => id)]);
});

const contains = {
  ...catalogueEntries().find(({ evaluator }) => evaluator === 'Contains'),
  revision: revisionOf('Contains'),
};

test.each([
  ['at our revision goes to the service', contains, {}, 1],
  ['with no revision runs in process', { ...contains, revision: undefined }, {}, 0],
  ['at a later revision runs in process', { ...contains, revision: contains.revision + 1 }, {}, 0],
  ['that lacks a param runs in process', { ...contains, supported_params: contains.supported_params.slice(1) }, {}, 0],
  [
    "goes to the service for a param that is the service's own",
    { ...contains, supported_params: ['stem'] },
    { stem: true },
    1,
  ],
])('a deterministic evaluator of ours %s', async (_, offer, evaluator_params, jobs) => {
  const { service, code } = await runOn({ metrics: [offer] }, { metric: { evaluator: 'Contains', evaluator_params } });
  expect([code, service.jobs.length]).toEqual([0, jobs]);
});
