import { type Answer, isAnswer, type Prediction } from '../core/prediction.js';
import { asText, type JsonObject } from '../core/values.js';
import type { Quote } from './quote.js';

/** An answer that was too long, held a secret, or is of format version 1: its output as text, perhaps cut. */
interface Excerpt {
  excerpt: string;
}

/** An answer as fingerprints.jsonl holds it. Plain text stands for itself. Null where it is absent or withheld. */
export type StoredAnswer = string | { output: unknown; fields?: JsonObject | undefined } | Excerpt | null;

const LENGTH = { allCases: 100_000_000, least: 400, most: 100_000 };

/** The fewer cases a run has, the longer each stored answer may be. */
export function storedLength(caseCount: number): number {
  return Math.max(LENGTH.least, Math.min(LENGTH.most, Math.floor(LENGTH.allCases / caseCount)));
}

export function storedAnswer(prediction: Prediction, quote: Quote, length: number): StoredAnswer {
  if (!isAnswer(prediction)) return null;
  const { output, fields } = prediction;
  const whole = typeof output === 'string' && fields === undefined ? output : { output, fields };
  const text = asText(whole);
  if (text.length <= length && quote(text) === text) return whole;
  const shown = quote(output, length);
  return shown === null ? null : { excerpt: shown };
}

export const isExcerpt = (stored: StoredAnswer | undefined): stored is Excerpt =>
  typeof stored === 'object' && stored !== null && 'excerpt' in stored;

/** What a stored answer holds. Of an excerpt, that is its text. */
export function asAnswer(stored: StoredAnswer | undefined): Answer | undefined {
  if (stored === undefined || stored === null) return undefined;
  const parts =
    typeof stored === 'string' ? { output: stored } : isExcerpt(stored) ? { output: stored.excerpt } : stored;
  return { fields: undefined, ...parts, usage: {}, predictorName: null, traceId: null };
}
