import type { ScoreRequestInput } from '../contracts/request.js';
import type { MetricResult } from '../contracts/response.js';
type Item = ScoreRequestInput['items'][number];
type Result = Pick<MetricResult, 'item_id' | 'scope' | 'metric_name'> & Partial<MetricResult>;
export interface RepeatedRun {
    items: readonly Item[];
    predictions: readonly ScoreRequestInput['predictions'][number][];
    /** Needed when `field` names a metric. */
    results?: readonly Result[] | undefined;
    /** A dotted path in the prediction, or `metric:<name>` for a metric's score. */
    field: string;
    repeats: number;
}
/** Each item with the field's value in each repeat: null where there is none. */
export declare function readRepeats(run: RepeatedRun): {
    item: Item;
    values: unknown[];
}[];
export {};
