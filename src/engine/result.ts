import { isOnScale, meetsThreshold, normalizeScore, type RawScale, shareOfScale, worstScore } from '../core/scale.js';
import type { JsonObject } from '../core/values.js';
import type { Outcome } from '../evaluators/evaluator.js';
import type { EvaluationItem } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import type { MetricHeader } from './metric.js';

/** One item and repeat, under one metric. */
export interface Slot {
  metric: MetricHeader;
  item: EvaluationItem;
  repeat: number | null;
}

// Shared, because a large run holds millions of results.
const NO_DETAILS: JsonObject = Object.freeze({});
const MISSING: JsonObject = Object.freeze({ missing_prediction: true });

export function makeResult(
  { metric, item, repeat }: Slot,
  score: number | null,
  rawScore: number | null,
  rawScale: string | null,
  justification: string | null,
  details: JsonObject = NO_DETAILS,
): MetricResult {
  const { threshold, direction } = metric;
  return {
    item_id: item.item_id,
    scope: item.scope,
    metric_name: metric.name,
    repeat,
    normalized_score: score,
    justification,
    raw_score: rawScore,
    raw_scale: rawScale,
    threshold,
    direction,
    passed: score === null || threshold === null ? null : meetsThreshold(score, threshold, direction),
    details,
  };
}

export function missingResult(slot: Slot, rawScale: string | null, because = 'there is no prediction'): MetricResult {
  return makeResult(slot, null, null, rawScale, because, MISSING);
}

export function resultOf(slot: Slot, scale: RawScale, outcome: Outcome): MetricResult {
  if ('unscored' in outcome) return makeResult(slot, null, null, scale, outcome.unscored);
  if ('unusable' in outcome) {
    const worst = worstScore(slot.metric.direction);
    return makeResult(slot, worst, scale === '1-5' ? worst : shareOfScale(worst), scale, outcome.unusable);
  }
  const { score, justification, details } = outcome;
  if (!isOnScale(score, scale)) return makeResult(slot, null, null, scale, `${score} is not on the ${scale} scale`);
  return makeResult(slot, normalizeScore(score, scale), score, scale, justification, details);
}
