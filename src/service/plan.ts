import { describeFaults } from '../client/faults.js';
import { messageOf } from '../errors.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import type { Resources } from '../evaluators/evaluator.js';
import { withParamsFrom } from '../evaluators/item-params.js';
import { JUDGED_EVALUATORS } from '../evaluators/judged/index.js';
import { isTooDeep, MIB } from '../files/limits.js';
import { itemFromWire } from '../wire/convert.js';
import { ScoreRequest } from '../wire/request.js';
import { HttpError } from './http-error.js';
import type { Plan } from './job.js';
import { MAX_BODY_NESTING, MAX_EVALUATIONS } from './limits.js';
import { pack } from './packed.js';
import { type Outline, prepareRequest } from './scoring.js';
import { countEvaluations, requestedItems, splitRequest } from './split.js';

/** A part is short, so that other jobs get their turn and a fleet's workers finish together. */
const PART = { evaluations: 1000, judgeCalls: 4, bytes: MIB / 2 };
const MAX_PARTS = 1000;
/** Each part repeats the metrics, which may hold large schemas. */
const MAX_REPEATED_BYTES = 32 * MIB;

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch (error) {
    throw new HttpError(400, `the body is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

function parseRequest(body: Uint8Array): ScoreRequest {
  const json = parseJson(body);
  if (isTooDeep(json, MAX_BODY_NESTING)) {
    throw new HttpError(400, `the body is nested more than ${MAX_BODY_NESTING} deep; flatten its values`);
  }
  const parsed = ScoreRequest.safeParse(json);
  if (!parsed.success) throw new HttpError(422, describeFaults(parsed.error));
  return parsed.data;
}

/** Each part sees only its own items, so params that follow from all of them are settled first. */
function withItemParams(request: ScoreRequest): ScoreRequest {
  const itemsIn = (scope: string) =>
    requestedItems(request)
      .filter(({ item }) => item.scope === scope)
      .map(({ item, predictions }) =>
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

function countJudgeCalls(request: ScoreRequest): number {
  const judgedOnly = Object.entries(request.evaluators).map(([scope, { metrics }]) => {
    const judged = Object.entries(metrics).filter(([, { framework, evaluator }]) =>
      JUDGED_EVALUATORS.some((one) => one === findEvaluator(framework, evaluator)),
    );
    return [scope, { metrics: Object.fromEntries(judged) }];
  });
  return countEvaluations({ ...request, evaluators: Object.fromEntries(judgedOnly) });
}

/** Refuses whatever cannot be scored, and spends nothing. */
export async function planJob(body: Uint8Array, resources: Resources): Promise<Plan> {
  const request = withItemParams(parseRequest(body));
  const evaluations = countEvaluations(request);
  if (evaluations > MAX_EVALUATIONS) {
    throw new HttpError(413, `the job has ${evaluations} evaluations and the limit is ${MAX_EVALUATIONS}; split it`);
  }
  await prepareRequest(request, resources);

  const judgeCalls = countJudgeCalls(request);
  const wanted = Math.max(evaluations / PART.evaluations, judgeCalls / PART.judgeCalls, body.length / PART.bytes);
  const allowed = Math.min(MAX_PARTS, MAX_REPEATED_BYTES / JSON.stringify(request.evaluators).length);
  const parts = splitRequest(request, Math.ceil(evaluations / Math.min(wanted, allowed)));
  const { items, scopes, gate } = request;
  return {
    lane: judgeCalls > 0 ? 'judged' : 'computed',
    requestBytes: body.length,
    evaluations,
    outline: pack({ items: items.map(({ scope }) => ({ scope })), scopes, gate } satisfies Outline),
    parts: parts.map((part) => ({ request: pack(part), evaluations: countEvaluations(part) })),
  };
}
