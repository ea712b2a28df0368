import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { interner } from '../engine/intern.js';
import type { Metric } from '../engine/metric.js';
import { resultOf, type Slot } from '../engine/result.js';
import { JudgeError, messageOf, ScoregateError } from '../errors.js';
import type { Outcome } from '../evaluators/evaluator.js';
import type { PredictionRecord } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';

export interface Evaluation extends Slot {
  metric: Metric;
  prediction: PredictionRecord;
}

/** Far above what a judge's pacing lets through, yet a bound on the prompts held in memory. */
const MAX_IN_FLIGHT = 4096;
/** Signals, timers and other jobs get a turn this often. */
const SLICE_MS = 15;

function outcomeOfThrow(error: unknown): Outcome {
  if (error instanceof JudgeError) throw error;
  return { unscored: error instanceof ScoregateError ? error.message : `the evaluator failed: ${messageOf(error)}` };
}

/** Gives `count` results, in the evaluations' order. A fatal error or an abort stops the calls still under way. */
export async function evaluateAll(
  evaluations: IterableIterator<Evaluation>,
  count: number,
  options: { onProgress?: ((done: number) => void) | undefined; signal?: AbortSignal | undefined },
): Promise<MetricResult[]> {
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  setMaxListeners(0, signal);
  const results = new Array<MetricResult>(count);
  const intern = interner();
  let [started, done] = [0, 0];
  let wake = (): void => {};
  signal.addEventListener('abort', () => wake(), { once: true });

  function settle(index: number, evaluation: Evaluation, outcome: Outcome): void {
    const result = resultOf(evaluation, evaluation.metric.scoring.rawScale, outcome);
    result.justification = intern(result.justification);
    results[index] = result;
    done++;
  }

  function start(index: number, evaluation: Evaluation): void {
    let outcome: Outcome | Promise<Outcome>;
    try {
      outcome = evaluation.metric.scoring.score(evaluation, signal);
    } catch (error) {
      outcome = outcomeOfThrow(error);
    }
    if (outcome instanceof Promise) {
      outcome
        .catch(outcomeOfThrow)
        .then((awaited) => settle(index, evaluation, awaited))
        .then(
          () => wake(),
          (error) => stop.abort(error),
        );
    } else settle(index, evaluation, outcome);
  }

  const canStart = (): boolean => started < count && started - done < MAX_IN_FLIGHT;
  try {
    while (done < count) {
      signal.throwIfAborted();
      if (canStart()) {
        const until = Date.now() + SLICE_MS;
        do start(started++, evaluations.next().value as Evaluation);
        while (canStart() && Date.now() < until);
        await nextTurn();
      } else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      if (!signal.aborted) options.onProgress?.(done);
    }
    signal.throwIfAborted();
    return results;
  } finally {
    stop.abort();
  }
}
