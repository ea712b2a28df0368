import type { JsonObject } from './values.js';

/** How one metric rated one case. Never changed, so that equal scores can be one object. */
export interface Score {
  /** `unscored`: the evaluator or the item is at fault. `missing`: there is no prediction to score. */
  readonly status: 'scored' | 'unscored' | 'missing';
  /** From 1 to 5, and null unless scored. */
  readonly value: number | null;
  /** The same on the evaluator's own scale. */
  readonly raw: number | null;
  readonly rawScale: string | null;
  readonly justification: string | null;
  readonly details?: JsonObject | undefined;
}

export function noScore(status: 'unscored' | 'missing', rawScale: string | null, justification: string | null): Score {
  return { status, value: null, raw: null, rawScale, justification, details: undefined };
}

const MAX_SHARED = { count: 20_000, textLength: 100 };

/** Gives one object for equal scores: millions of cases share a few thousand. */
export function scoreSharer(): (score: Score) => Score {
  const known = new Map<string | null, Score>();
  return (score) => {
    if (score.details || (score.justification?.length ?? 0) > MAX_SHARED.textLength) return score;
    const first = known.get(score.justification);
    if (first === undefined && known.size < MAX_SHARED.count) known.set(score.justification, score);
    return first?.value === score.value && first.raw === score.raw && first.rawScale === score.rawScale ? first : score;
  };
}
