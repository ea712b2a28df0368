import type { Log } from '../core/environment.js';
import { counted, formatMeasure } from '../core/format.js';
import type { JsonObject } from '../core/values.js';
import { fieldOf } from '../core/values.js';
import { describe } from '../stats/describe.js';
import { LineKinds } from './line-kinds.js';
import { type PoolDependencies, type PredictSettings, runPool, SurplusError } from './pool.js';
import type { Answer, Task } from './protocol.js';

export interface PredictDependencies extends PoolDependencies {
  /** Tells an answer from a JSON debug line. */
  isAnswer(row: JsonObject): boolean;
}

const SLOW_START_SECONDS = 1;

/** Runs the application on every task, and gives the answers in task order. No process outlives the call. */
export async function predict(
  tasks: readonly Task[],
  settings: PredictSettings,
  deps: PredictDependencies,
): Promise<Answer[]> {
  // Doubt costs each process a restart, so it waits until trust has proved wrong.
  const trusting = new LineKinds(deps.isAnswer, 'trust');
  const answers = await runPool(tasks, settings, trusting, deps).catch((error) => {
    if (!(error instanceof SurplusError && trusting.trustedBareRow)) throw error;
    deps.log.warning('JSON debug lines were taken for answers, so predicting starts again; print them to stderr');
    return runPool(tasks, settings, new LineKinds(deps.isAnswer, 'doubt'), deps);
  });
  reportSlowStart(answers, deps.log);
  return answers;
}

function reportSlowStart(answers: readonly Answer[], log: Log): void {
  const first: number[] = [];
  const later: number[] = [];
  for (const answer of answers) {
    if ('error' in answer || (answer.row.wall_time_s ?? fieldOf(answer.row, 'trace.wall_time_s')) !== undefined)
      continue;
    (answer.includesStart ? first : later).push(answer.seconds);
  }
  const start = (describe(first).min ?? 0) - (describe(later).median ?? Infinity);
  if (start < SLOW_START_SECONDS) return;
  log.warning(
    `wall_time_s of ${counted(first.length, 'prediction')} includes about ${formatMeasure(start, 'seconds')} of the ` +
      "predictor's start-up; to leave it out, time the call yourself and give wall_time_s in the answer",
  );
}
