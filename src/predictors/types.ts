import type { Environment, Log } from '../core/environment.js';
import { isAnswer, type Prediction, type Predictor } from '../core/prediction.js';
import type { JsonObject } from '../core/values.js';
import type { Models } from '../models/models.js';

export interface PredictorDependencies {
  /** The absolute folder of the run file, in which the user's code runs. */
  directory: string;
  env: Environment;
  log: Log;
  /** The whole run's. */
  signal: AbortSignal;
  /** Counts each call to the application, a retry too. */
  onCall(): void;
  toPrediction(row: JsonObject): Prediction;
}

export interface Pace {
  concurrency: number;
  timeout_seconds: number;
}

export interface OpenPredictor extends Predictor {
  /** Only a prompt has it: its client counts and caches the calls itself. */
  usage?: ReturnType<Models['client']>['usage'];
}

/** The application's own measurement wins. */
export function withLatency(prediction: Prediction, seconds: number): Prediction {
  if (!isAnswer(prediction)) return prediction;
  const { usage } = prediction;
  return { ...prediction, usage: { ...usage, wall_time_s: usage.wall_time_s ?? Math.round(seconds * 1e6) / 1e6 } };
}
