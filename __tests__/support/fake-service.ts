import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Listens on loopback until the test ends, and gives the server's URL. */
export async function listen(server, port = 0) {
  const sockets = new Set<{ destroy(): void }>();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** The metric that only the fake service knows. Binary: whether the prediction holds the expected text. */
export const FOREIGN_METRIC = { framework: 'acme', evaluator: 'MentionsAnswer' };

const textOf = (wire) => String(wire?._value ?? JSON.stringify(wire));
const meets = (score, { threshold, direction }) =>
  direction === 'lower_is_better' ? score <= threshold : score >= threshold;

/** Shares no code with our engine. It skips items that have no prediction, and leaves optional fields out. */
function score({ items, predictions, evaluators, gate, scopes }) {
  const chosen = items.filter((item) => !scopes || scopes.includes(item.scope));
  const byId = new Map<string, { expected_output: unknown }>(
    chosen.map((item) => [JSON.stringify([item.scope, item.item_id]), item]),
  );
  const metric_results = [];
  const aggregate_results = [];
  for (const scope of Object.keys(evaluators)) {
    for (const [metric_name, config] of Object.entries(evaluators[scope].metrics)) {
      const { threshold, direction } = config;
      const shared = { scope, metric_name, threshold, direction };
      const results = predictions.flatMap(({ item_id, repeat, prediction, ...record }) => {
        const item = record.scope === scope && byId.get(JSON.stringify([scope, item_id]));
        if (!item) return [];
        const found = textOf(prediction).includes(textOf(item.expected_output));
        const normalized_score = found ? 5 : 1;
        const justification = found ? 'mentions the answer' : 'never mentions the answer';
        const passed = threshold === null ? null : meets(normalized_score, config);
        const raw = { raw_score: Number(found), raw_scale: 'binary' };
        return [{ ...shared, ...raw, item_id, repeat, normalized_score, justification, passed, region: 'north' }];
      });
      if (results.length === 0) continue;
      const mean_score = results.reduce((sum, result) => sum + result.normalized_score, 0) / results.length;
      const passed = threshold === null || meets(mean_score, config);
      for (const result of results) metric_results.push(result);
      aggregate_results.push({
        ...shared,
        item_count: results.length,
        scored_count: results.length,
        mean_score,
        passed,
      });
    }
  }
  const failing_metrics = aggregate_results
    .filter(({ passed }) => !passed)
    .map(({ scope, metric_name, mean_score, threshold }) => ({ scope, metric_name, actual: mean_score, threshold }));
  const item_count_by_scope = {};
  for (const { scope } of chosen) item_count_by_scope[scope] = (item_count_by_scope[scope] ?? 0) + 1;
  const passed = failing_metrics.length === 0 && chosen.length >= gate.minimum_item_count;
  const gate_result = { ...gate, passed, total_items: chosen.length, failing_metrics };
  return { metric_results, aggregate_results, gate_result, item_count_by_scope };
}

/**
 * Someone else's scoring service, on loopback until the test ends. It scores every metric as FOREIGN_METRIC.
 * The options are read on each call, and can be changed through the `options` that come back:
 * - `apiKey`: the key that every call needs
 * - `metrics`: its catalogue, as `{ framework, evaluator }`; by default FOREIGN_METRIC alone
 * - `runningPolls`: how many polls find a job still running (1)
 * - `failWith`: ends jobs as `failed`, with this error
 * - `tamper(response, request)`: edits a ScoreResponse in place before it is served
 * - `intercept(call)`: may give `[status, body, headers]` to answer in the service's place
 * `calls` holds each `{ method, path, headers, body }`, and `jobs` each `{ job_id, request }`.
 */
export async function fakeService(options = {}) {
  const calls = [];
  const jobs = [];

  function submit(request, metrics) {
    const unknown = Object.values(request.evaluators)
      .flatMap((scope) => Object.values(scope.metrics))
      .find((metric) => !metrics.some((it) => it.framework === metric.framework && it.evaluator === metric.evaluator));
    if (unknown) return [422, { detail: `no evaluator ${unknown.framework}/${unknown.evaluator}` }];
    const job_id = randomUUID();
    jobs.push({ job_id, request, polls: 0 });
    return [202, { job_id, status: 'pending' }];
  }

  function poll(job) {
    const { runningPolls = 1, failWith, tamper } = options;
    const result = score(job.request);
    const total_evaluations = result.metric_results.length;
    const common = { job_id: job.job_id, submitted_at: '2030-01-01T00:00:00Z', total_evaluations };
    if (job.polls++ < runningPolls) return { ...common, status: 'running', completed_evaluations: 0 };
    if (failWith) return { ...common, status: 'failed', error: failWith };
    tamper?.(result, job.request);
    return { ...common, status: 'completed', completed_evaluations: total_evaluations, result };
  }

  function answer({ method, path, headers, body }) {
    const { apiKey, metrics = [FOREIGN_METRIC] } = options;
    if (apiKey && headers['x-api-key'] !== apiKey) return [401, { detail: 'unknown API key' }];
    if (method === 'POST' && path === '/v1/score-jobs') return submit(body, metrics);
    if (path === '/v1/evaluators') {
      const supported_params = ['strictness'];
      return [
        200,
        { entries: metrics.map((it) => ({ scope: 'answers', raw_scale: 'binary', supported_params, ...it })) },
      ];
    }
    const job = jobs.find(({ job_id }) => path === `/v1/score-jobs/${job_id}`);
    return job ? [200, poll(job)] : [404, { detail: 'not found' }];
  }

  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => '');
    const call = {
      method: request.method,
      path: request.url,
      headers: request.headers,
      body: sent && JSON.parse(sent),
    };
    calls.push(call);
    const [status, body, headers] = (await options.intercept?.(call)) ?? answer(call);
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  return { url: await listen(server), calls, jobs, options, server };
}
