import * as z from 'zod';
import type { RunItem } from '../core/case.js';
import type { MetricResults } from './results.js';
/** `support` counts the results that expect the label. */
export declare const LabelFigures: z.ZodObject<{
    precision: z.ZodNumber;
    recall: z.ZodNumber;
    f1: z.ZodNumber;
    support: z.ZodInt;
}, z.core.$strip>;
export type LabelFigures = z.output<typeof LabelFigures>;
/** `predicted` is null where the prediction is missing, or names no label or several. */
export declare const Confusion: z.ZodObject<{
    expected: z.ZodString;
    predicted: z.ZodNullable<z.ZodString>;
    count: z.ZodInt;
}, z.core.$strip>;
export type Confusion = z.output<typeof Confusion>;
/** Expected label → its results: how many are right or unscored, and what the wrong ones said. */
export type ConfusionMatrix = Map<string, {
    right: number;
    unscored: number;
    wrong: Map<string | null, number>;
}>;
export declare function confusionMatrix({ items, scoreOf }: MetricResults, labelOf: (one: RunItem) => string): ConfusionMatrix;
/** For each expected label. An answer that names no label is a miss for its own, and no one's false alarm. */
export declare function labelFigures(matrix: ConfusionMatrix, unscoredAs: 'right' | 'wrong' | 'absent'): Map<string, {
    precision: number;
    recall: number;
    f1: number;
    support: number;
}>;
/** NaN without labels. */
export declare function macroF1(figures: ReadonlyMap<string, LabelFigures>): number;
export declare function commonestConfusions(matrix: ConfusionMatrix, limit: number): Confusion[];
