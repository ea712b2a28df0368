import { type MetricDirection } from '../core/scale.js';
/** A figure with the unscored results at each end. Missing predictions are at their worst in both. */
export interface Bounds {
    atWorst: number;
    atBest: number;
}
/** `sum` is that of the scored results. */
export declare function meanBounds(sum: number, { count, missing, unscored }: Record<'count' | 'missing' | 'unscored', number>, direction: MetricDirection): Bounds;
