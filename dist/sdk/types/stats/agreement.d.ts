import type { Item } from '../core/item.js';
import type { AgreementResult } from './agreement-result.js';
export interface RepeatedItem {
    item: Pick<Item, 'id' | 'scope' | 'metadata'>;
    /** The field's value in each repeat; null where there is none. */
    values: unknown[];
}
/** The metric of a field that is written `metric:<name>`. */
export declare const metricNamedBy: (field: string) => string | undefined;
/** How far the repeats of each item agree on one field, and whether a whole repeat stands apart from the rest. */
export declare function agreementOf(repeated: readonly RepeatedItem[], { field, per }: {
    field: string;
    per?: string | null | undefined;
}, repeats: number): AgreementResult;
