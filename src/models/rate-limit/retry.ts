import type { RequestError } from '../request-error.js';

/** A call fails once its errors have cost this much. */
export const RETRY_BUDGET = 6;
/** A provider that asks for a longer wait is out of its hourly or daily quota. */
export const MAX_WAIT_MS = 300_000;
const MIN_WAIT_MS = 20;

/**
 * `cost` is what an error takes from its call's budget: nothing where the call cannot be the cause. `backoffMs` is the
 * first wait when the provider names none. After `outageMs` of such errors and no answer at all, every call fails.
 */
export const RETRY = {
  busy: { cost: 0, backoffMs: 1000, outageMs: 65_000 },
  overloaded: { cost: 0, backoffMs: 500, outageMs: 65_000 },
  unreachable: { cost: 0, backoffMs: 250, outageMs: 5000 },
  failed: { cost: 1, backoffMs: 200, outageMs: 20_000 },
  foreign: { cost: 1, backoffMs: 200, outageMs: 20_000 },
  slow: { cost: 2, backoffMs: 200, outageMs: 20_000 },
};

export type RetryableError = RequestError & { kind: keyof typeof RETRY };

export function isRetryable(error: RequestError): error is RetryableError {
  return error.kind in RETRY;
}

/** The provider's own figure, else one that doubles as the call spends its budget. */
export function retryDelay({ kind, retryAfterMs }: RetryableError, spent: number): number {
  return Math.max(retryAfterMs ?? RETRY[kind].backoffMs * 2 ** spent, MIN_WAIT_MS);
}
