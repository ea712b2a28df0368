import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Case, Run, Suite } from './case.js';
import type { BatchedScores, Metric, Sample } from './metric.js';
import { isAnswer, NO_PREDICTION, type Prediction, type Predictor, type Task } from './prediction.js';
import { noScore, type Score } from './score.js';

export interface EvaluateOptions {
  /** The case has its prediction, and no scores yet. */
  onPredicted?: ((predicted: Case) => void) | undefined;
  /** Every metric has been given its last case, so one that batches need wait no longer. */
  onAllPredicted?: (() => void) | undefined;
  onCase?: ((scored: Case) => void) | undefined;
  /** How many cases may be under way. Predictors and models set their own, lower limits. */
  maxInFlight?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Far above what a rate limit lets through, yet a bound on the prompts held in memory. */
const MAX_IN_FLIGHT = 4096;
/** Signals, timers and other jobs get a turn this often. */
const SLICE_MS = 15;

export function taskOf({ item: { id, scope, input, inputFields }, repeat }: Pick<Case, 'item' | 'repeat'>): Task {
  return { id, scope, repeat: repeat ?? 1, input, inputFields };
}

/** Stays synchronous where every metric is: a promise for each score would cost more than most evaluators do. */
function scoreCase(one: Case, signal: AbortSignal): Promise<unknown> | undefined {
  const { prediction, metrics } = one;
  if (!isAnswer(prediction)) {
    one.scores = metrics.map(({ rawScale }) => noScore('missing', rawScale, prediction.error));
    return undefined;
  }
  const scores = new Array<Score>(metrics.length);
  const waits: Promise<unknown>[] = [];
  let batched: BatchedScores | undefined;
  for (let index = 0; index < metrics.length; index++) {
    const score = (metrics[index] as Metric).score(one as Sample, signal);
    scores[index] = 'status' in score ? score : PENDING;
    if (score instanceof Promise) waits.push(fillOne(score, scores, index));
    else if ('ready' in score) batched = score;
  }
  one.scores = scores;
  if (batched) waits.push(fillFrom(batched, one));
  return waits.length > 1 ? Promise.all(waits) : waits[0];
}

async function fillOne(score: Promise<Score>, scores: Score[], index: number): Promise<void> {
  scores[index] = await score;
}

function fillFrom({ ready, scoreOf }: BatchedScores, one: Case): Promise<unknown> {
  return ready.then(() => {
    one.metrics.forEach(({ name }, index) => {
      one.scores[index] = scoreOf(name) ?? (one.scores[index] as Score);
    });
  });
}

const PENDING: Score = noScore('unscored', null, 'the run ended before this was scored');

/** Predicts every case, and scores each as soon as its prediction arrives. A throw or an abort stops all the rest. */
export async function evaluate(
  suite: Suite,
  predictor: Pick<Predictor, 'predict'>,
  options: EvaluateOptions = {},
): Promise<Run> {
  const { onPredicted, onAllPredicted, onCase, maxInFlight = MAX_IN_FLIGHT } = options;
  const outer = options.signal;
  outer?.throwIfAborted();
  // Not AbortSignal.any, whose signal is slow to ask, as is done here for every case.
  const stop = new AbortController();
  const { signal } = stop;
  const forwardAbort = () => stop.abort(outer?.reason);
  outer?.addEventListener('abort', forwardAbort);
  setMaxListeners(0, signal);
  const run = suite.map(({ item, metrics, repeats }) => ({
    item,
    metrics,
    cases: repeats.map((repeat): Case => ({ item, repeat, prediction: NO_PREDICTION, metrics, scores: [] })),
  }));
  let unpredicted = run.reduce((sum, { cases }) => sum + cases.length, 0);
  let inFlight = 0;
  let wake = (): void => {};
  signal.addEventListener('abort', () => wake(), { once: true });

  function score(one: Case, prediction: Prediction): Promise<unknown> | undefined {
    signal.throwIfAborted();
    one.prediction = prediction;
    onPredicted?.(one);
    const scoring = scoreCase(one, signal);
    if (--unpredicted === 0) onAllPredicted?.();
    return scoring;
  }

  function start(one: Case): void {
    const prediction = predictor.predict(taskOf(one), signal);
    const work = prediction instanceof Promise ? prediction.then((made) => score(one, made)) : score(one, prediction);
    if (work === undefined) onCase?.(one);
    else track(one, work);
  }

  function track(one: Case, work: Promise<unknown>): void {
    inFlight++;
    work
      .then(() => {
        inFlight--;
        if (!signal.aborted) onCase?.(one);
        wake();
      })
      .catch((error) => stop.abort(error));
  }

  async function waitUntilBelow(limit: number): Promise<void> {
    while (inFlight >= limit && !signal.aborted) await new Promise<void>((resolve) => (wake = resolve));
    await nextTurn();
    signal.throwIfAborted();
  }

  try {
    let sliceEnd = Date.now() + SLICE_MS;
    for (const { cases } of run) {
      for (const one of cases) {
        start(one);
        if (inFlight < maxInFlight && Date.now() < sliceEnd) continue;
        await waitUntilBelow(maxInFlight);
        sliceEnd = Date.now() + SLICE_MS;
      }
    }
    await waitUntilBelow(1);
    return run;
  } finally {
    outer?.removeEventListener('abort', forwardAbort);
    stop.abort();
  }
}
