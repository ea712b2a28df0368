import type { JudgeSettings } from '../config/judge.js';
import { isObject } from '../core/values.js';
import type { ModelUsage } from '../report/summary.js';

export type ProviderName = JudgeSettings['provider'];

export interface Prompt {
  /** The rubric. It never holds any of the graded text. */
  instructions: string;
  material: string;
}

/** A whole score from 1 to 5. */
export interface Grade {
  score: number;
  justification: string;
}

/** Why the model gave no result for this one request. */
export interface Unscored {
  unscored: string;
}

export function isUnscored(result: unknown): result is Unscored {
  return isObject(result) && 'unscored' in result;
}

/** Gives the cosine of two texts' embeddings. */
export type Similarity = (a: string, b: string, signal?: AbortSignal) => Promise<number | Unscored>;

/**
 * A model that grades and embeds, behind its rate limiter and cache. A call rejects with a ModelError when the model can
 * grade nothing, and with its signal's reason on an abort. Callers take turns, one turn for each signal.
 */
export interface Judge {
  /** Each repeat of a prompt is graded by itself. */
  grade(prompt: Prompt, repeat: number, signal?: AbortSignal): Promise<Grade | Unscored>;
  /** Throws an InputError where the provider has no embeddings. */
  similarity(model: string): Similarity;
  /** What this judge has spent and saved so far. */
  usage(): ModelUsage;
  /** Stops the calls in flight, and closes the cache and the connections. */
  close(): Promise<void>;
}
