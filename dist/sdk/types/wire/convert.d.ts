import type { Case } from '../core/case.js';
import type { Item } from '../core/item.js';
import type { Goal, Sample } from '../core/metric.js';
import { type Answer } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import type { JsonObject } from '../core/values.js';
import type { EvaluationItem, PredictionRecord } from './request.js';
import type { MetricResult } from './response.js';
export declare function itemToWire(item: Item): EvaluationItem;
export declare function itemFromWire(wire: EvaluationItem): Item;
export declare function predictionToWire(sample: Sample, item?: {
    item_id: string;
    scope: string;
    dataset_name: string | null;
    input: JsonObject;
    expected_output: JsonObject | null;
    metadata: JsonObject;
}): PredictionRecord;
export declare function predictionFromWire({ prediction, predictor_name, trace_id }: PredictionRecord): Answer;
export declare function scoreToWire({ item, repeat }: Pick<Case, 'item' | 'repeat'>, { name, threshold, direction }: Goal & {
    name: string;
}, { status, value, raw, rawScale, justification, details }: Score): MetricResult;
/** The SDK's callers may leave out what is null. */
export declare function scoreFromWire(result: Partial<MetricResult>): Score;
export declare function scoresToWire(scored: Case): MetricResult[];
export declare function usageToWire(scored: Case): MetricResult[];
/** A service's own evaluator may count in a unit too, but then it also gives a score or has a threshold. */
export declare function isMeasurement(result: Partial<MetricResult>): boolean;
