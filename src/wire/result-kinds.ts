// Apart from the schemas, which take time to build and which a run in process has no use for.
import { TRACE_UNITS } from '../core/prediction.js';
import type { MetricResult } from './response.js';

const units: ReadonlySet<string | null> = new Set(Object.values(TRACE_UNITS));

export function isTrace(result: { raw_scale: string | null }): boolean {
  return units.has(result.raw_scale);
}

/** A service's own evaluator may count in a unit too, but then it also gives a score or has a threshold. */
export function isMeasurement(result: Pick<MetricResult, 'normalized_score' | 'threshold' | 'raw_scale'>): boolean {
  return (result.normalized_score ?? result.threshold ?? null) === null && isTrace(result);
}

/** Whether the result stands in for a prediction that was never made, rather than for a failure to score one. */
export function isMissing(result: Pick<MetricResult, 'normalized_score' | 'details'>): boolean {
  return result.normalized_score === null && result.details?.missing_prediction === true;
}
