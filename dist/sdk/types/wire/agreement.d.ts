import type { AgreementResult } from '../stats/agreement-result.js';
import type { ScoreRequestInput } from './request.js';
import type { MetricResult } from './response.js';
export interface AgreementInput extends Pick<ScoreRequestInput, 'items' | 'predictions'> {
    /** Needed when `field` names a metric. */
    results?: readonly (Pick<MetricResult, 'item_id' | 'scope' | 'metric_name'> & Partial<MetricResult>)[] | undefined;
    /** A dotted path in the prediction, or `metric:<name>` for a metric's score. */
    field: string;
    repeats: number;
    /** The metadata attribute to group the items by. */
    per?: string | null | undefined;
}
/** How far the repeats of each item agree on one field, and whether a whole repeat stands apart from the rest. */
export declare function computeAgreement(input: AgreementInput): AgreementResult;
