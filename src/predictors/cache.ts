import { hash } from 'node:crypto';
import * as z from 'zod';
import {
  type Answer,
  isAnswer,
  type Prediction,
  type Predictor,
  type Task,
  TRACE_METRICS,
} from '../core/prediction.js';
import { isEmpty, JsonObject } from '../core/values.js';
import { parseJson } from '../files/json-text.js';

/** Raise it when the stored form of an answer changes. */
const KEY_VERSION = 1;

const StoredAnswer = z.object({
  output: z.unknown(),
  fields: JsonObject.optional(),
  usage: z.partialRecord(z.enum(TRACE_METRICS), z.number()),
  predictorName: z.string().nullable(),
  traceId: z.string().nullable(),
});

export interface AnswerCache {
  get(key: string): Promise<string | null>;
  set(key: string, value: string): Promise<void>;
  /** Whatever decides the answer to this task. It is hashed, so it may hold a secret. */
  keyOf(task: Task): unknown;
  onHit(): void;
}

/** Reuses an answer with its recorded latency and tokens, so that budgets give the same verdict again. */
export function cached(predictor: Predictor, cache: AnswerCache): Predictor {
  const stored: string[] = [];
  const inFlight = new Map<string, Promise<Prediction>>();

  async function readOrPredict(key: string, task: Task, signal: AbortSignal): Promise<Prediction> {
    const { data } = StoredAnswer.safeParse(parseJson((await cache.get(key)) ?? 'null'));
    if (data) {
      cache.onHit();
      return { ...data, fields: data.fields } satisfies Answer;
    }
    const prediction = await predictor.predict(task, signal);
    const isWorthKeeping = isAnswer(prediction) && !isEmpty([prediction.output, prediction.fields?.tool_calls]);
    if (!isWorthKeeping) return prediction;
    stored.push(key);
    await cache.set(key, JSON.stringify(prediction));
    return prediction;
  }

  async function predict(task: Task, signal: AbortSignal): Promise<Prediction> {
    const key = hash('sha256', JSON.stringify(['prediction', KEY_VERSION, cache.keyOf(task)]));
    const shared = inFlight.get(key);
    const made = shared ?? readOrPredict(key, task, signal).finally(() => inFlight.delete(key));
    inFlight.set(key, made);
    const prediction = await made;
    if (shared && isAnswer(prediction)) cache.onHit();
    return prediction;
  }

  async function forget(error: unknown): Promise<never> {
    for (const key of stored) await cache.set(key, 'null');
    throw error;
  }

  // A predictor that fails on closing may have given its answers to the wrong items.
  return { predict, close: () => predictor.close().catch(forget) };
}
