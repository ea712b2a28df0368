import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planJob } from '../../src/service/plan.js';
import { buildResponse, scoreRequest } from '../../src/service/scoring.js';
import { requestedItems, splitRequest } from '../../src/service/split.js';
import { ScoreRequest } from '../../src/wire/request.js';
import { requestOf } from '../support/requests.js';

const withModule = (score) => ({
  importModule: async () => ({
    constants: { raw_scale: 'binary' },
    call: async (given) => ({ value: await score(given) }),
  }),
});
const OWN = { framework: 'module', evaluator: 'own.mjs' };

/** An undefined output is a missing prediction. */
const request = (outputs, metric = {}, more = {}) =>
  ScoreRequest.parse({
    items: outputs.map((_, n) => ({ item_id: `q${n}`, scope: 's', expected_output: { _value: '7' } })),
    predictions: outputs.flatMap((_value, n) =>
      _value === undefined ? [] : [{ item_id: `q${n}`, scope: 's', prediction: { _value } }],
    ),
    evaluators: {
      s: { metrics: { m: { framework: 'builtin_deterministic', evaluator: 'NumericMatch', threshold: 4, ...metric } } },
    },
    ...more,
  });

test('a missing prediction stays out of the mean, yet fails the gate', async () => {
  const sent = request([undefined, '7']);
  const response = buildResponse(sent, await scoreRequest(sent, {}));
  expect(response.metric_results.map((result) => result.normalized_score)).toEqual([null, 5]);
  expect(response.aggregate_results).toMatchObject([{ item_count: 2, scored_count: 1, mean_score: 5, passed: true }]);
  expect(response.gate_result).toMatchObject({
    passed: false,
    total_items: 2,
    failing_metrics: [{ metric_name: 'm' }],
  });
});

test('an unusable prediction gets the failing end for the direction', async () => {
  const [result] = await scoreRequest(request(['no number'], { direction: 'lower_is_better' }), {});
  expect(result).toMatchObject({ normalized_score: 5, raw_score: 1, passed: false });
});

test('an evaluator that throws costs one result, and late answers keep their place', async () => {
  const flaky = withModule(async ({ prediction }) => {
    await new Promise((resolve) => setTimeout(resolve, prediction === 'slow' ? 20 : 0));
    if (prediction === 'bad') throw new Error('broken');
    return prediction === 'slow';
  });
  const results = await scoreRequest(request(['slow', 'bad', 'other'], OWN), flaky);
  expect(results.map((result) => result.normalized_score)).toEqual([5, null, 1]);
});

test.each([
  [request(['7'], { evaluator: 'NumericMach' }), /did you mean "NumericMatch"/],
  [request(['7'], { framework: 'llm_judge' }), /is in the framework "builtin_deterministic"/],
  [request(['7'], { evaluator_params: { tolerence: 1 } }), /did you mean "tolerance"/],
  [request(['7'], {}, { items: [] }), /has no item/],
  [request(['7'], {}, { evaluators: {} }), /no metrics/],
  [request(['7'], {}, { scopes: ['other'] }), /"other" has no items/],
])('refuses a request that cannot be scored: %#', async (bad, message) => {
  await expect(planJob(Buffer.from(JSON.stringify(bad)), {})).rejects.toThrow(message);
});

test('the parts of a request keep within their limits and give the same results', async () => {
  const outputs = fc.array(fc.constantFrom('7', '8', undefined), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(outputs, fc.integer({ min: 1, max: 5 }), async (some, evaluations) => {
      const parts = splitRequest(request(some), requestedItems(request(some)), evaluations);
      for (const part of parts) expect(part.evaluations).toBeLessThanOrEqual(evaluations);
      const results = await Promise.all(parts.map((part) => scoreRequest(part.request, {})));
      expect(results.flat()).toEqual(await scoreRequest(request(some), {}));
    }),
    { seed: 5, numRuns: 50 },
  );
});

test.each([
  ['ExactMatch', 'computed'],
  ['Correctness', 'judged'],
  ['SemanticSimilarity', 'judged'],
])('a job with %s goes to the %s lane', async (evaluator, lane) => {
  const framework = lane === 'judged' ? 'llm_judge' : 'builtin_deterministic';
  const body = Buffer.from(JSON.stringify(requestOf(2, { only: { framework, evaluator } })));
  expect((await planJob(body, { judge: async () => ({ similarity() {} }) })).lane).toBe(lane);
});
