import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../src/engine/engine.js';
import { countEvaluations, splitRequest } from '../../src/engine/request.js';
import { ScoreRequest } from '../../src/wire/request.js';

const engineWith = (score) => createEngine({ importModule: async () => ({ default: score, raw_scale: 'binary' }) });
const engine = engineWith(() => true);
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
  const updates = [];
  const response = await engine.score(request([undefined, '7']), { onProgress: (update) => updates.push(update) });
  expect(response.metric_results.map((result) => result.normalized_score)).toEqual([null, 5]);
  expect(response.aggregate_results).toMatchObject([{ item_count: 2, scored_count: 1, mean_score: 5, passed: true }]);
  expect(response.gate_result).toMatchObject({
    passed: false,
    total_items: 2,
    failing_metrics: [{ metric_name: 'm' }],
  });
  expect(updates.at(-1)).toEqual({ completed_evaluations: 2, total_evaluations: 2 });
});

test('an unusable prediction gets the failing end for the direction', async () => {
  const [result] = await engine.results(request(['no number'], { direction: 'lower_is_better' }));
  expect(result).toMatchObject({ normalized_score: 5, raw_score: 1, passed: false });
});

test('an evaluator that throws costs one result, and late answers keep their place', async () => {
  const flaky = engineWith(async ({ prediction }) => {
    await new Promise((resolve) => setTimeout(resolve, prediction === 'slow' ? 20 : 0));
    if (prediction === 'bad') throw new Error('broken');
    return prediction === 'slow';
  });
  const results = await flaky.results(request(['slow', 'bad', 'other'], OWN));
  expect(results.map((result) => result.normalized_score)).toEqual([5, null, 1]);
});

test('an abort ends a run whose evaluator never answers', async () => {
  const stop = new AbortController();
  const hanging = engineWith(() => new Promise(() => stop.abort(new Error('enough'))));
  await expect(hanging.results(request(['7'], OWN), { signal: stop.signal })).rejects.toThrow('enough');
});

test.each([
  [request(['7'], { evaluator: 'NumericMach' }), /did you mean "NumericMatch"/],
  [request(['7'], { framework: 'llm_judge' }), /is in the framework "builtin_deterministic"/],
  [request(['7'], { evaluator_params: { tolerence: 1 } }), /did you mean "tolerance"/],
  [request(['7'], {}, { items: [] }), /has no item/],
  [request(['7'], {}, { evaluators: {} }), /no metrics/],
  [request(['7'], {}, { scopes: ['other'] }), /"other" has no items/],
])('refuses a request that cannot be scored: %#', async (bad, message) => {
  await expect(engine.check(bad)).rejects.toThrow(message);
});

test('the parts of a request keep within their limits and give the same results', async () => {
  const outputs = fc.array(fc.constantFrom('7', '8', undefined), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(
      outputs,
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 700, max: 2000 }),
      async (some, evaluations, bytes) => {
        const parts = splitRequest(request(some), { evaluations, bytes });
        for (const part of parts) {
          expect(countEvaluations(part)).toBeLessThanOrEqual(evaluations);
          expect(JSON.stringify(part).length).toBeLessThanOrEqual(bytes);
        }
        expect((await Promise.all(parts.map((part) => engine.results(part)))).flat()).toEqual(
          await engine.results(request(some)),
        );
      },
    ),
    { seed: 5, numRuns: 50 },
  );
});
