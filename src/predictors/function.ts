import type { Target } from '../config/target.js';
import type { Prediction, Predictor, Task } from '../core/prediction.js';
import { isObject } from '../core/values.js';
import { functionPool } from '../process/function-pool.js';
import { FailureStreak } from './failure-streak.js';
import { isOutage } from './outage.js';
import { type Outage, withRetries } from './retry.js';
import { type Pace, type PredictorDependencies, withLatency } from './types.js';

export interface FunctionSettings extends Pace {
  /** With an absolute path. */
  target: Target;
  interpreter?: string | undefined;
  retries: number;
}

/** Calls the user's function with each input, and with `context` as a keyword where the item has one. */
export function functionPredictor(settings: FunctionSettings, deps: PredictorDependencies): Predictor {
  const { target, interpreter, concurrency } = settings;
  const streak = new FailureStreak();
  const pool = functionPool({
    ...deps,
    ...target,
    name: 'function',
    names: [target.name ?? 'default'],
    interpreter,
    concurrency,
    timeoutSeconds: settings.timeout_seconds,
    timeoutKey: 'predict.timeout_seconds',
  });

  async function attempt(task: Task, signal: AbortSignal): Promise<Prediction | Outage> {
    streak.register(task);
    const context = task.inputFields?.context;
    const result = await pool.call({ args: [task.input], keywords: context === undefined ? {} : { context } }, signal);
    if ('error' in result) {
      const error = `the function failed: ${result.error}`;
      streak.record(task, result.endedProcess ? error : undefined);
      return isOutage(result.kinds ?? []) ? { outage: error } : { error };
    }
    streak.record(task, undefined);
    const { value, seconds } = result;
    if (value === undefined || value === null) return { error: 'the function returned nothing; return the answer' };
    return withLatency(deps.toPrediction(isObject(value) ? value : { output: value }), seconds);
  }

  return {
    predict: (task, signal) => withRetries(() => attempt(task, signal), { ...deps, ...settings }, signal),
    close: pool.close,
  };
}
