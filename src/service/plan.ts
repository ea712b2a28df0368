import { groupBy } from '../core/group-by.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import { isJudged, type Resources } from '../evaluators/evaluator.js';
import { withParamsFrom } from '../evaluators/item-params.js';
import { MIB } from '../files/limits.js';
import { itemFromWire } from '../wire/convert.js';
import type { MetricConfig, ScoreRequest } from '../wire/request.js';
import { HttpError } from './http-error.js';
import type { Plan } from './job.js';
import { MAX_EVALUATIONS } from './limits.js';
import { pack } from './packed.js';
import { parseRequest } from './parse-request.js';
import { type Outline, prepareRequest } from './scoring.js';
import { evaluationCounter, type RequestedItem, requestedItems, splitRequest } from './split.js';

/** A part is short, so that other jobs get their turn and a fleet's workers finish together. */
const PART = { evaluations: 1000, judgeCalls: 4, bytes: MIB / 2 };
const MAX_PARTS = 1000;
/** Each part repeats the metrics, which may hold large schemas. */
const MAX_REPEATED_BYTES = 32 * MIB;

/** Each part sees only its own items, so params that follow from all of them are settled first. */
function withItemParams(request: ScoreRequest, requested: RequestedItem[]): ScoreRequest {
  const byScope = groupBy(requested, ({ item }) => item.scope);
  const itemsIn = (scope: string) =>
    (byScope.get(scope) ?? []).map(({ item, predictions }) =>
      itemFromWire({ ...item, expected_output: item.expected_output ?? predictions[0]?.expected_output ?? null }),
    );
  const evaluators = Object.entries(request.evaluators).map(([scope, config]) => {
    const metrics = Object.entries(config.metrics).map(([name, metric]) => [
      name,
      withParamsFrom(metric, () => itemsIn(scope)),
    ]);
    return [scope, { ...config, metrics: Object.fromEntries(metrics) }];
  });
  return { ...request, evaluators: Object.fromEntries(evaluators) };
}

function callsModel({ framework, evaluator }: MetricConfig): boolean {
  const found = findEvaluator(framework, evaluator);
  return found !== undefined && isJudged(found);
}

/** Refuses whatever cannot be scored, and spends nothing. */
export async function planJob(body: Uint8Array, resources: Resources): Promise<Plan> {
  const sent = parseRequest(body);
  const requested = requestedItems(sent);
  const evaluations = evaluationCounter(sent)(requested);
  if (evaluations > MAX_EVALUATIONS) {
    throw new HttpError(413, `the job has ${evaluations} evaluations and the limit is ${MAX_EVALUATIONS}; split it`);
  }
  const request = withItemParams(sent, requested);
  await prepareRequest(request, resources);

  const judgeCalls = evaluationCounter(request, callsModel)(requested);
  const wanted = Math.max(evaluations / PART.evaluations, judgeCalls / PART.judgeCalls, body.length / PART.bytes);
  const allowed = Math.min(MAX_PARTS, MAX_REPEATED_BYTES / JSON.stringify(request.evaluators).length);
  const parts = splitRequest(request, requested, Math.ceil(evaluations / Math.min(wanted, allowed)));
  const { items, scopes, gate } = request;
  // A part without a judge is gone within seconds, so compressing it would only cost time.
  const compress = judgeCalls > 0;
  return {
    lane: judgeCalls > 0 ? 'judged' : 'computed',
    requestBytes: body.length,
    evaluations,
    outline: pack({ items: items.map(({ scope }) => ({ scope })), scopes, gate } satisfies Outline),
    parts: parts.map((part) => ({ ...part, request: pack(part.request, { compress }) })),
  };
}
