import type { RegressionSettings } from '../config/regression.js';
import { percent } from '../core/format.js';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import type { Change } from './change.js';
import { fixed, kept, limit, others } from './comparers.js';

const formatDrop = (drop: number): string => `${percent(drop / (MAX_SCORE - MIN_SCORE))} (${drop})`;

export function regressionChanges(old: RegressionSettings | undefined, now: RegressionSettings | undefined): Change[] {
  if (!old || !now) return kept('regression', old, now);
  return [
    ...limit('regression.max_drop', old.max_drop, now.max_drop, 'lower_is_better', formatDrop),
    ...limit('regression.alpha', old.alpha, now.alpha, 'higher_is_better'),
    ...limit('regression.max_newly_failing', old.max_newly_failing, now.max_newly_failing, 'lower_is_better'),
    // Neither way is a tightening: more retests excuse more items as flaky, and none turns the retests off.
    ...fixed('regression.retests', old.retests, now.retests),
    ...others('regression', old, now, ['max_drop', 'alpha', 'max_newly_failing', 'retests']),
  ];
}
