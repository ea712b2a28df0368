import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../core/environment.js';
import { messageOf } from '../errors.js';

const ATTEMPTS = 4;
const FIRST_BACKOFF_SECONDS = 0.25;
const RATE_LIMIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 180;

type RequestError = { status?: number; response?: { headers: Record<string, unknown> } };

/** The HTTP status of a failed request. Octokit gives a failed connection the status 500. */
export function statusOf(error: unknown): number {
  return (error as RequestError | undefined)?.status ?? 0;
}

/** How long GitHub asks us to wait, or null when the error is not a rate limit. */
export function rateLimitSeconds(error: unknown): number | null {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return null;
  const headers = (error as RequestError).response?.headers ?? {};
  const asked = Number(headers['retry-after']);
  if (asked >= 0) return asked;
  const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  if (headers['x-ratelimit-remaining'] === '0' && !Number.isNaN(untilReset)) return Math.max(0, untilReset) + 1;
  return status === 429 || /rate limit/i.test(messageOf(error)) ? RATE_LIMIT_SECONDS : null;
}

/** Seconds before another try, or null to give up. */
type Delay = (error: unknown, attempt: number) => number | null;
type Job = { log: Log; signal: AbortSignal };

/** GitHub may have acted on a request that failed this way, so only repeat one that is safe to do twice. */
export const serverErrorDelay: Delay = (error, attempt) =>
  statusOf(error) >= 500 ? FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1) : null;

/** A cancelled job is killed within seconds, so it does not retry. */
export async function withRetry<T>({ log, signal }: Job, delay: Delay, work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const seconds = delay(error, attempt);
      if (seconds === null || seconds > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS || signal.aborted) throw error;
      log.info(`GitHub failed (${messageOf(error)}); trying again in ${Math.ceil(seconds)} s`);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}
