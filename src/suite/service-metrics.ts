import type { ScoringServiceClient } from '../client/client.js';
import { counted, formatScore } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { isOnScale, meetsThreshold } from '../core/scale.js';
import { clip } from '../core/values.js';
import { interner } from '../engine/intern.js';
import { countEvaluations, metricsOf, requestedItems, splitRequest } from '../engine/request.js';
import { makeResult, type Slot } from '../engine/result.js';
import { ServiceResponseError } from '../errors.js';
import { gateResult } from '../gate/metrics.js';
import { metricLabel } from '../gate/rule.js';
import { aggregateOf, tallyResults } from '../stats/aggregate.js';
import type { ScoreRequest } from '../wire/request.js';
import type { GateResult, MetricResult } from '../wire/response.js';

const MAX_JOB = { bytes: 8 * 2 ** 20, evaluations: 20_000 };
const JOBS_AT_ONCE = 3;

export interface RemoteOptions {
  signal: AbortSignal;
  onSubmitted(jobId: string): void;
  onProgress(done: number): void;
}

function slotsOf(request: ScoreRequest): Slot[] {
  const headersOf = (scope: string) => metricsOf(request, scope).map(([name, config]) => ({ ...config, name }));
  const headers = new Map(Object.keys(request.evaluators).map((scope) => [scope, headersOf(scope)]));
  return requestedItems(request).flatMap(({ item, predictions }) =>
    predictions.flatMap(({ repeat }) => headers.get(item.scope)?.map((metric) => ({ metric, item, repeat })) ?? []),
  );
}

function refuse(fault: string): never {
  throw new ServiceResponseError(`the scoring service's answer cannot be trusted: ${fault}`);
}

/** One result for each slot, built from the request: only the score and its explanation are taken from the service. */
function matchResults(slots: readonly Slot[], answers: readonly MetricResult[]): MetricResult[] {
  const byItem = groupBy(answers, ({ item_id }) => item_id);
  const intern = interner();
  const results = slots.map((slot) => {
    const { item, metric, repeat } = slot;
    const answer = byItem
      .get(item.item_id)
      ?.find(
        (one) => one.metric_name === metric.name && (one.repeat ?? 1) === (repeat ?? 1) && one.scope === item.scope,
      );
    if (!answer) refuse(`it has no result for ${item.scope} / ${metric.name} on the item ${item.item_id}`);
    const { normalized_score: score, raw_score, raw_scale, justification, details } = answer;
    if (score !== null && !isOnScale(score, '1-5'))
      refuse(`the score ${score} of ${metricLabel(answer)} is not from 1 to 5`);
    const more = Object.keys(details).length > 0 ? details : undefined;
    return makeResult(slot, score, raw_score, intern(raw_scale), intern(justification), more);
  });
  if (answers.length > slots.length) refuse(`it holds ${counted(answers.length - slots.length, 'result')} too many`);
  return results;
}

/** Throws for a pass that the results do not bear out. Gives the service's reasons for a failure that we do not see. */
function crossCheck(claimed: GateResult, request: ScoreRequest, results: MetricResult[]): string[] {
  const tallies = tallyResults(results);
  if (claimed.passed) {
    for (const tally of tallies) {
      const { passed, mean_score: mean, threshold } = aggregateOf(tally);
      if (passed || mean === null || threshold === null) continue;
      const [actual, limit] = [mean, threshold].map((score) => formatScore(score, tally.rawScale));
      refuse(`it says "passed", but its own results put ${metricLabel(tally.first)} at ${actual} against ${limit}`);
    }
    return [];
  }
  if (!gateResult(tallies, request.gate, request.items.length, new Date()).passed) return [];
  const byRounding = ({ actual, threshold }: GateResult['failing_metrics'][number]): boolean =>
    actual !== null &&
    threshold !== null &&
    meetsThreshold(actual, threshold, 'higher_is_better') &&
    meetsThreshold(actual, threshold, 'lower_is_better');
  if (claimed.failing_metrics.length === 0) return ['the scoring service failed the gate, and gave no reason'];
  return claimed.failing_metrics
    .filter((failure) => !byRounding(failure))
    .map(({ reason, metric_name }) => `the scoring service failed the gate: ${clip(reason ?? metric_name ?? '', 300)}`);
}

/** Sends the request in jobs of bounded size, and gives its results by item, repeat and metric. */
export async function scoreRemotely(
  service: ScoringServiceClient,
  whole: ScoreRequest,
  options: RemoteOptions,
): Promise<{ results: MetricResult[]; objections: string[] }> {
  const jobs = splitRequest(whole, MAX_JOB).map((request) => ({ request, done: 0, results: [] as MetricResult[] }));
  const objections = new Set<string>();
  const stop = new AbortController();

  async function run(job: (typeof jobs)[number]): Promise<void> {
    const size = countEvaluations(job.request);
    const response = await service.score(job.request, {
      signal: AbortSignal.any([options.signal, stop.signal]),
      onSubmitted: ({ job_id }) => options.onSubmitted(job_id),
      onProgress({ status, completed_evaluations: done, total_evaluations: total }) {
        // A service may count only its judge calls.
        const share = status === 'completed' ? 1 : Math.min(1, (done ?? 0) / (total || 1));
        job.done = Math.round(size * share);
        options.onProgress(jobs.reduce((sum, other) => sum + other.done, 0));
      },
    });
    job.results = matchResults(slotsOf(job.request), response.metric_results);
    for (const objection of crossCheck(response.gate_result, job.request, job.results)) objections.add(objection);
  }

  const waiting = jobs.values();
  const lanes = Array.from({ length: JOBS_AT_ONCE }, async () => {
    for (const job of waiting) await run(job);
  });
  await Promise.all(lanes).finally(() => stop.abort());
  return { results: jobs.flatMap((job) => job.results), objections: [...objections] };
}
