import type { JobOptions, ScoringServiceClient } from '../client/client.js';
import type { GateConfig } from '../config/gate.js';
import { counted, formatScore } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import { type Item, NO_CHECKS } from '../core/item.js';
import { metricLabel, type Sample } from '../core/metric.js';
import { isOnScale, TOLERANCE } from '../core/scale.js';
import type { Score } from '../core/score.js';
import { clip } from '../core/values.js';
import { ServiceResponseError } from '../errors.js';
import { addScore, newTally, type Tally } from '../stats/tally.js';
import { aggregateOf, gateResult } from '../wire/aggregate.js';
import { itemToWire, predictionToWire, scoreFromWire } from '../wire/convert.js';
import type { EvaluationItem, MetricConfig, ScoreRequest } from '../wire/request.js';
import type { GateResult, MetricResult } from '../wire/response.js';

/** What one job of a service is to score. */
export interface Batch {
  samples: Sample[];
  /** Scope → name → metric. */
  metrics: Map<string, Map<string, MetricConfig>>;
}

export interface JobResult {
  /** By the metric's name, then by sample. */
  scores: Map<string, Score[]>;
  /** Why the service failed results that pass by our own count. */
  objections: string[];
}

/** Gives one object for a metric's equal scores. */
type Share = (name: string, score: Score) => Score;

function requestOf({ samples, metrics }: Batch, gate: GateConfig): ScoreRequest {
  const items = new Map<Item, EvaluationItem>();
  const predictions = samples.map((sample) => {
    // Checks are scored in process, and stay here.
    const item = items.get(sample.item) ?? itemToWire({ ...sample.item, checks: NO_CHECKS });
    items.set(sample.item, item);
    return predictionToWire(sample, item);
  });
  return {
    items: [...items.values()],
    predictions,
    evaluators: Object.fromEntries(
      [...metrics].map(([scope, named]) => [scope, { metrics: Object.fromEntries(named) }]),
    ),
    gate,
    scopes: null,
  };
}

function refuse(fault: string): never {
  throw new ServiceResponseError(`the scoring service's answer cannot be trusted: ${fault}`);
}

/** Puts each result with its sample. One that was not asked for, or comes twice, is surplus. */
function placeResults({ samples, metrics }: Batch, results: readonly MetricResult[], share: Share) {
  const byId = groupBy([...samples.entries()], ([, { item }]) => item.id);
  const names = [...metrics.values()].flatMap((named) => [...named.keys()]);
  const scores: JobResult['scores'] = new Map(names.map((name) => [name, new Array<Score>(samples.length)]));
  let surplus = 0;
  for (const result of results) {
    const { item_id, scope, metric_name: name } = result;
    const isIts = ([, { item, repeat }]: [number, Sample]) =>
      item.scope === scope && (repeat ?? 1) === (result.repeat ?? 1);
    const index = byId.get(item_id)?.find(isIts)?.[0];
    const column = metrics.get(scope)?.has(name) ? scores.get(name) : undefined;
    if (index === undefined || !column || column[index]) surplus++;
    else column[index] = share(name, scoreFromWire(result));
  }
  return { scores, surplus };
}

/** Only the scores and their explanations are taken from the service, and there must be one for each that was asked. */
function readScores(batch: Batch, results: readonly MetricResult[], share: Share) {
  const { scores, surplus } = placeResults(batch, results, share);
  const byScope = groupBy([...batch.samples.entries()], ([, { item }]) => item.scope);
  const tallies = [...batch.metrics].flatMap(([scope, named]) =>
    [...named].map(([name, config]) => {
      const tally = newTally(scope, name, config);
      const label = metricLabel(scope, name);
      const column = scores.get(name) ?? [];
      for (const [index, { item }] of byScope.get(scope) ?? []) {
        const score = column[index] ?? refuse(`it has no result for ${label} on the item ${item.id}`);
        if (!isOnScale(score.value ?? 1, '1-5')) refuse(`the score ${score.value} of ${label} is not from 1 to 5`);
        addScore(tally, score);
      }
      return tally;
    }),
  );
  if (surplus > 0) refuse(`it holds ${counted(surplus, 'result')} too many`);
  return { scores, tallies };
}

/** Throws for a pass that the results do not support. Gives the service's reasons for a failure that we do not see. */
function crossCheck(claimed: GateResult, gate: GateConfig, { samples }: Batch, tallies: readonly Tally[]): string[] {
  if (claimed.passed) {
    for (const tally of tallies) {
      const { passed, mean_score: mean, threshold } = aggregateOf(tally);
      if (passed || mean === null || threshold === null) continue;
      const [actual, limit] = [mean, threshold].map((score) => formatScore(score, tally.rawScale));
      refuse(
        `it says "passed", but its own results put ${metricLabel(tally.scope, tally.name)} at ${actual} against ${limit}`,
      );
    }
    return [];
  }
  const itemCount = new Set(samples.map(({ item }) => item)).size;
  if (!gateResult(tallies, gate, itemCount).passed) return [];
  if (claimed.failing_metrics.length === 0) return ['the scoring service failed the gate, and gave no reason'];
  return claimed.failing_metrics
    .filter(
      ({ actual, threshold }) => actual === null || threshold === null || Math.abs(actual - threshold) > TOLERANCE,
    )
    .map(({ reason, metric_name }) => `the scoring service failed the gate: ${clip(reason ?? metric_name ?? '', 300)}`);
}

export async function runJob(
  client: ScoringServiceClient,
  batch: Batch,
  options: { gate: GateConfig; share: Share } & JobOptions,
): Promise<JobResult> {
  const { gate, share, ...scoreOptions } = options;
  const response = await client.score(requestOf(batch, gate), scoreOptions);
  const { scores, tallies } = readScores(batch, response.metric_results, share);
  return { scores, objections: crossCheck(response.gate_result, gate, batch, tallies) };
}
