import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Log } from '../core/environment.js';
import { messageOf } from '../errors.js';

const ATTEMPTS = 4;
const FIRST_BACKOFF_SECONDS = 0.25;
const RATE_LIMIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 180;

/** Octokit gives a failed connection the status 500. */
const RequestFailure = z.object({
  status: z.number(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

export function statusOf(error: unknown): number | undefined {
  return RequestFailure.safeParse(error).data?.status;
}

/** How long GitHub asks us to wait, or null when the error is no rate limit. */
export function rateLimitSeconds(error: unknown): number | null {
  const failure = RequestFailure.safeParse(error).data;
  if (failure?.status !== 403 && failure?.status !== 429) return null;
  const headers = failure.response?.headers ?? {};
  const asked = Number(headers['retry-after']);
  if (asked >= 0) return asked;
  const untilReset = Number(headers['x-ratelimit-reset']) - Date.now() / 1000;
  if (headers['x-ratelimit-remaining'] === '0' && !Number.isNaN(untilReset)) return Math.max(0, untilReset) + 1;
  return failure.status === 429 || /rate limit/i.test(messageOf(error)) ? RATE_LIMIT_SECONDS : null;
}

/** Seconds before another try, or null to give up. */
type Delay = (error: unknown, attempt: number) => number | null;

/** GitHub may have acted on a request that failed this way, so only repeat one that is safe to do twice. */
export const afterOutage: Delay = (error, attempt) =>
  (statusOf(error) ?? 0) >= 500 ? FIRST_BACKOFF_SECONDS * 2 ** (attempt - 1) : null;

export const afterEither: Delay = (error, attempt) => rateLimitSeconds(error) ?? afterOutage(error, attempt);

/** A cancelled job has only seconds to live, so it waits for nothing. */
export async function retrying<T>(
  { log, signal }: { log: Log; signal: AbortSignal },
  delay: Delay,
  work: () => Promise<T>,
): Promise<T> {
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
