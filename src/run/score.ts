import type { Case, Run } from '../core/case.js';
import { evaluate } from '../core/evaluate.js';
import type { Predictor } from '../core/prediction.js';
import { memoryWatch } from '../files/memory.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunContext } from './context.js';
import { describeResults } from './memory.js';

export interface ScoredSuite {
  run: Run;
  /** Why a service failed results that pass by our own count. */
  objections: string[];
}

/** `evaluate`, joined to the run's progress and to its scoring service. */
export async function scoreSuite(
  { suite, service }: Pick<LoadedSuite, 'suite' | 'service'>,
  predictor: Pick<Predictor, 'predict'>,
  { onProgress, signal, jobIds }: Pick<RunContext, 'onProgress' | 'signal' | 'jobIds'>,
  onPredicted?: (predicted: Case) => void,
): Promise<ScoredSuite> {
  const total = suite.reduce((sum, { repeats }) => sum + repeats.length, 0);
  const watchMemory = memoryWatch(describeResults(total), 256);
  const objections = new Set<string>();
  let predicted = 0;
  let scored = 0;
  let reported = 0;

  function report(atService = 0): void {
    reported = Math.min(total, Math.max(reported, scored + atService));
    if (onPredicted && predicted < total) onProgress?.({ stage: 'predict', done: predicted, total });
    else onProgress?.({ stage: 'score', done: reported, total });
  }

  service?.listen({
    onSubmitted: (id) => jobIds.push(id),
    onProgress: report,
    onObjection: (reason) => objections.add(reason),
  });
  const run = await evaluate(suite, predictor, {
    signal,
    maxInFlight: service?.maxInFlight,
    onPredicted(one) {
      onPredicted?.(one);
      if (onPredicted) onProgress?.({ stage: 'predict', done: ++predicted, total });
    },
    onAllPredicted: () => service?.flush(),
    onCase() {
      watchMemory();
      scored++;
      report();
    },
  }).finally(() => service?.settled());
  return { run, objections: [...objections] };
}

/** Scores something other than the run itself, such as a baseline or a retest. It shows no progress. */
export async function scoreAside(
  loaded: Pick<LoadedSuite, 'suite' | 'service'>,
  predictor: Pick<Predictor, 'predict'>,
  { signal }: Pick<RunContext, 'signal'>,
): Promise<Run> {
  return (await scoreSuite(loaded, predictor, { signal, jobIds: [] })).run;
}
