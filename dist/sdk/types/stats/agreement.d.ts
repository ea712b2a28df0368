import type { AgreementResult } from '../contracts/agreement.js';
import { type RepeatedRun } from './repeat-values.js';
export interface AgreementInput extends RepeatedRun {
    /** The metadata attribute to group the items by. */
    per?: string | null | undefined;
}
/** How far the repeats of each item agree on one field, and whether a whole repeat stands apart from the rest. */
export declare function computeAgreement(input: AgreementInput): AgreementResult;
