import { expect, test } from 'vitest';
import { catalogueEntries } from '../../src/evaluators/catalogue.js';
import { FOREIGN_METRIC, fakeService } from '../support/fake-service.js';
import { project } from '../support/project.js';
import { quiz, quizItems } from '../support/quiz.js';
import { repository, runFile } from '../support/repository.js';
import { startAction } from '../support/runner.js';
import { until } from '../support/service.js';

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

const contains = catalogueEntries().find(({ evaluator }) => evaluator === 'Contains');
const older = { ...contains, revision: undefined, supported_params: ['value'] };

test.each([
  ['at our revision', contains, {}, 1, contains.revision],
  ['at an older revision, which the report records', older, {}, 1, undefined],
  ['without a param that the metric uses, so it runs in process', older, { ignore_case: true }, 0, contains.revision],
])('a service offers an evaluator of ours %s', async (_, offer, evaluator_params, jobs, revision) => {
  const { service, code, summary } = await runOn(
    { metrics: [offer] },
    { metric: { evaluator: 'Contains', evaluator_params } },
  );
  expect([code, service.jobs.length, summary.evaluator_revisions.Contains]).toEqual([0, jobs, revision]);
});

const startCli = (url, ...flags) =>
  project(quiz({ metric: FOREIGN_METRIC })).start(['run', '--service-url', url, ...flags]);

async function startInAction(url) {
  const repo = await repository({ 'scoregate.yaml': runFile('4.5').replace('ExactMatch', FOREIGN_METRIC.evaluator) });
  return startAction(repo, repo.push(), { inputs: { 'service-url': url } });
}

test.each([
  ['Ctrl-C', startCli, 'SIGINT'],
  ['the wait limit', (url) => startCli(url, '--max-wait-seconds', '6'), undefined],
  ['a cancelled workflow', startInAction, 'SIGINT'],
])('%s cancels the job before the run exits', async (_, start, signal) => {
  const service = await fakeService({ runningPolls: 1000 });
  const run = await start(service.url);
  await until(() => service.jobs[0]?.polls > 0);
  if (signal) run.child.kill(signal);
  expect((await run.done).code).toBe(2);
  const cancelled = service.calls.filter(({ method }) => method === 'DELETE').map(({ path }) => path);
  expect(cancelled).toEqual([`/v1/score-jobs/${service.jobs[0].job_id}`]);
});
