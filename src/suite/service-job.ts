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

/** Only the scores and their explanations are taken from the service, and there must be one for each that was asked. */
function readScores({ samples, metrics }: Batch, results: readonly MetricResult[], share: Share) {
  const byItem = groupBy(results, ({ item_id }) => item_id);
  const byScope = groupBy([...samples.entries()], ([, { item }]) => item.scope);
  const scores: JobResult['scores'] = new Map();
  const tallies: Tally[] = [];
  for (const [scope, named] of metrics) {
    for (const [name, config] of named) {
      const tally = newTally(scope, name, config);
      const label = metricLabel(scope, name);
      const column = scores.get(name) ?? new Array<Score>(samples.length);
      tallies.push(tally);
      scores.set(name, column);
      for (const [index, { item, repeat }] of byScope.get(scope) ?? []) {
        const isIt = (one: MetricResult) =>
          one.metric_name === name && (one.repeat ?? 1) === (repeat ?? 1) && one.scope === scope;
        const result =
          byItem.get(item.id)?.find(isIt) ?? refuse(`it has no result for ${label} on the item ${item.id}`);
        const score = share(name, scoreFromWire(result));
        if (!isOnScale(score.value ?? 1, '1-5')) refuse(`the score ${score.value} of ${label} is not from 1 to 5`);
        addScore(tally, score);
        column[index] = score;
      }
    }
  }
  const extra = tallies.reduce((rest, { count }) => rest - count, results.length);
  if (extra > 0) refuse(`it holds ${counted(extra, 'result')} too many`);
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
