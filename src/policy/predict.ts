import type { PredictSettings } from '../config/predict.js';
import type { Change } from './change.js';
import { fixed, limit, others } from './comparers.js';

export function predictChanges(old: PredictSettings | undefined, now: PredictSettings | undefined): Change[] {
  return [
    ...fixed('predict.command', old?.command, now?.command),
    ...(now ? limit('predict.timeout_seconds', old?.timeout_seconds, now.timeout_seconds, 'lower_is_better') : []),
    ...others('predict', old, now, ['command', 'timeout_seconds', 'concurrency']),
  ];
}
