import { Readable } from 'node:stream';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { MAX_BACKLOG, MAX_BODY_BYTES } from '../../src/service/limits.js';
import { createSubmit } from '../../src/service/submit.js';
import { project } from '../support/project.js';
import { EXACT, JUDGED, requestOf } from '../support/requests.js';
import { startService } from '../support/service.js';

test('a request that cannot be scored is refused at submission, with the cause', async () => {
  const folder = project({ 'score.mjs': 'throw new Error("it ran")', 'schema.json': { type: 'string' } });
  const service = await startService(folder);
  const metric = (config) => requestOf(1, { metric: config });
  const schema = (schema) => metric({ ...EXACT, evaluator: 'JsonSchema', evaluator_params: { schema } });
  const valid = requestOf(2);
  const manyMetrics = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [index, EXACT]));
  const cases = [
    ['', 400, /not JSON/],
    ['{"items": [', 400, /not JSON/],
    [Buffer.from('{"items": "caf\xe9"}', 'latin1'), 400, /UTF-8/],
    ['['.repeat(100_000) + ']'.repeat(100_000), 400, /nested more than 128/],
    ['[]', 422, /expected object/],
    [{ ...valid, items: [{ scope: 'answers' }] }, 422, /items\.0\.item_id/],
    [{ ...valid, items: Array(300_000).fill({ id: 1 }) }, 422, /^items\.0\.item_id: [^;]+; items\.0\.scope: [^;]+$/],
    [{ ...valid, scopes: ['answers', ...Array(300_000).fill(1)] }, 422, /^scopes\.1: [^;]+$/],
    [{ ...valid, predictions: 'none' }, 422, /predictions: .*expected array/],
    [{ ...valid, evaluators: [] }, 422, /evaluators: .*received array/],
    [JSON.stringify(Array(300_000).fill({ id: 1 })), 422, /must be an object with the lists `items`/],
    [{ ...valid, items: [Array(2_000_001).fill(0)] }, 413, /an item or prediction has more than/],
    [{ ...valid, items: [valid.items[0]] }, 422, /has no item/],
    [{ ...valid, items: [...valid.items, valid.items[0]] }, 422, /appears twice/],
    [metric({ ...EXACT, threshold: 0.9 }), 422, /threshold/],
    [metric({ ...EXACT, evaluator: 'ExactMach' }), 422, /did you mean "ExactMatch"/],
    [metric({ ...EXACT, evaluator_params: { normalise: 'case' } }), 422, /normalise/],
    [metric({ framework: 'module', evaluator: folder.path('score.mjs') }), 422, /runs no `module`/],
    [metric({ ...EXACT, evaluator_params: manyMetrics }), 422, /^(.+\n){9}.+$/],
    [metric(JUDGED), 422, /has no judge/],
    [schema(folder.path('schema.json')), 422, /schema/],
    [schema({ $ref: `${service.url}/v1/evaluators` }), 422, /schema/],
    [requestOf(1000, manyMetrics), 413, /1001000 evaluations/],
  ];
  for (const [body, status, detail] of cases) {
    expect(await service.post(body)).toEqual({ status, body: { detail: expect.stringMatching(detail) } });
  }
  expect((await service.call('/health')).body).toEqual({ status: 'ok', unfinished_jobs: 0 });
  expect(service.logs().filter(({ route }) => route === '/v1/evaluators')).toEqual([]);
});

test('a job with no items completes, and does not pass', async () => {
  const { result } = await (await startService(project())).score(requestOf(0));
  expect(result).toMatchObject({ metric_results: [], gate_result: { passed: false, total_items: 0 } });
});

test('a body past the limit is a 413, whether or not it states its length', async () => {
  const service = await startService(project());
  const body = new Blob([Buffer.alloc(MAX_BODY_BYTES + 1, ' ')]);
  for (const sent of [body, body.stream()]) {
    expect(await service.post(sent)).toEqual({ status: 413, body: { detail: expect.stringContaining('128 MiB') } });
  }
  expect(await service.score(requestOf(1))).toMatchObject({ status: 'completed' });
});

test.each([
  ['jobs', { jobs: MAX_BACKLOG.jobs - 2, bytes: 0 }],
  ['bytes', { jobs: 0, bytes: MAX_BACKLOG.bytes - 25 }],
])('a burst is cut off with a 503 at the limit on queued %s', async (_, backlog) => {
  const stored = [];
  const store = { backlog: async () => backlog, add: async (key) => void stored.push(key) };
  const planning = [];
  const submit = createSubmit(store, { plan: () => new Promise((resolve) => planning.push(resolve)) });
  const send = (key) => submit(key, Readable.from([Buffer.alloc(10)]), 10);
  const accepted = [send('first'), send('second')];
  await expect.poll(() => planning.length).toBe(2);
  await expect(send('third')).rejects.toMatchObject({ status: 503 });
  for (const finish of planning) finish({});
  await Promise.all(accepted);
  expect(stored).toEqual(['first', 'second']);
});

test('an unknown job or route is a 404 with a detail', async () => {
  const service = await startService(project());
  for (const path of [`/v1/score-jobs/${crypto.randomUUID()}`, '/v1/score-jobs/..%2F..%2Fa%00', '/v1/jobs', '/']) {
    expect(await service.call(path)).toEqual({ status: 404, body: { detail: expect.any(String) } });
  }
});

test('the OpenAPI document describes what the routes take and give', async () => {
  const service = await startService(project());
  const { body: document } = await service.call('/openapi.json');
  const ajv = new Ajv2020({ strict: false }).addSchema(document, 'api');
  const fits = ({ content }, value) => ajv.validate(`api${content['application/json'].schema.$ref}`, value);
  const { post } = document.paths['/v1/score-jobs'];
  expect([fits(post.requestBody, requestOf(2)), fits(post.requestBody, { items: [{}] })]).toEqual([true, false]);

  const submitted = await service.post(requestOf(2));
  await service.finished(submitted.body.job_id);
  const catalogue = await service.call('/v1/evaluators');
  for (const [operation, { status, body }] of [
    [post, submitted],
    [post, await service.post({})],
    [document.paths['/v1/score-jobs/{job_id}'].get, await service.poll(submitted.body.job_id)],
    [document.paths['/v1/evaluators'].get, catalogue],
    [document.paths['/health'].get, await service.call('/health')],
  ]) {
    expect(fits(operation.responses[status], body)).toBe(true);
  }
  expect(document.paths['/v1/score-jobs/{job_id}'].delete.responses).toHaveProperty(
    String((await service.cancel(submitted.body.job_id)).status),
  );
  const frameworks = new Set(catalogue.body.entries.map(({ framework }) => framework));
  expect([...frameworks].sort()).toEqual(['builtin_deterministic', 'custom_rubric', 'llm_judge']);
});
