import type { Case } from '../core/case.js';
import type { Item } from '../core/item.js';
import type { Goal, Sample } from '../core/metric.js';
import { type Answer, isAnswer, NO_USAGE, TRACE_METRICS, TRACE_UNITS } from '../core/prediction.js';
import { meetsThreshold } from '../core/scale.js';
import type { Score } from '../core/score.js';
import type { JsonObject } from '../core/values.js';
import type { EvaluationItem, PredictionRecord } from './request.js';
import type { MetricResult } from './response.js';
import { packExpected, packValue, unpackExpected, unpackInput, unpackValue } from './values.js';

// Shared, because a large run has millions of results.
const NO_DETAILS: JsonObject = Object.freeze({});
const MISSING: JsonObject = Object.freeze({ missing_prediction: true });
const NO_SOURCE = { file: 'the request' };

export function itemToWire(item: Item): EvaluationItem {
  return {
    item_id: item.id,
    scope: item.scope,
    dataset_name: item.datasetName,
    input: packValue(item.input, item.inputFields),
    expected_output: packExpected(item),
    metadata: item.metadata,
  };
}

export function itemFromWire(wire: EvaluationItem): Item {
  const [input, inputFields] = unpackInput(wire.input);
  return {
    id: wire.item_id,
    scope: wire.scope,
    input,
    inputFields,
    ...unpackExpected(wire.expected_output),
    metadata: wire.metadata,
    datasetName: wire.dataset_name,
    source: NO_SOURCE,
    contentHash: undefined,
  };
}

export function predictionToWire(sample: Sample, item = itemToWire(sample.item)): PredictionRecord {
  const { repeat, prediction } = sample;
  return {
    item_id: item.item_id,
    scope: item.scope,
    dataset_name: item.dataset_name,
    input: item.input,
    expected_output: item.expected_output,
    predictor_name: prediction.predictorName,
    prediction: packValue(prediction.output, prediction.fields),
    repeat,
    trace_id: prediction.traceId,
  };
}

export function predictionFromWire({ prediction, predictor_name, trace_id }: PredictionRecord): Answer {
  const [output, fields] = unpackValue(prediction);
  return { output, fields, usage: NO_USAGE, predictorName: predictor_name, traceId: trace_id };
}

export function scoreToWire(
  { item, repeat }: Pick<Case, 'item' | 'repeat'>,
  { name, threshold, direction }: Goal & { name: string },
  { status, value, raw, rawScale, justification, details = NO_DETAILS }: Score,
): MetricResult {
  return {
    item_id: item.id,
    scope: item.scope,
    metric_name: name,
    repeat,
    normalized_score: value,
    justification,
    raw_score: raw,
    raw_scale: rawScale,
    threshold,
    direction,
    passed: value === null || threshold === null ? null : meetsThreshold(value, threshold, direction),
    details: status === 'missing' ? MISSING : details,
  };
}

/** The SDK's callers may leave out what is null. */
export function scoreFromWire(result: Partial<MetricResult>): Score {
  const { normalized_score: value = null, raw_score: raw = null, raw_scale: rawScale = null, details } = result;
  const status = value !== null ? 'scored' : details?.missing_prediction === true ? 'missing' : 'unscored';
  const more = details && Object.keys(details).length > 0 ? details : undefined;
  return { status, value, raw, rawScale, justification: result.justification ?? null, details: more };
}

export function scoresToWire(scored: Case): MetricResult[] {
  return scored.metrics.map((metric, index) => scoreToWire(scored, metric, scored.scores[index] as Score));
}

export function usageToWire(scored: Case): MetricResult[] {
  const results: MetricResult[] = [];
  const usage = isAnswer(scored.prediction) ? scored.prediction.usage : NO_USAGE;
  if (usage === NO_USAGE) return results;
  for (const name of TRACE_METRICS) {
    const raw = usage[name];
    if (raw === undefined) continue;
    const measurement = {
      status: 'scored',
      value: null,
      raw,
      rawScale: TRACE_UNITS[name],
      justification: null,
    } as const;
    results.push(scoreToWire(scored, { name, threshold: null, direction: 'lower_is_better' }, measurement));
  }
  return results;
}

const UNITS: ReadonlySet<unknown> = new Set(Object.values(TRACE_UNITS));

/** A service's own evaluator may count in a unit too, but then it also gives a score or has a threshold. */
export function isMeasurement(result: Partial<MetricResult>): boolean {
  return (result.normalized_score ?? result.threshold ?? null) === null && UNITS.has(result.raw_scale);
}
