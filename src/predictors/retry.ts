import { setTimeout as sleep } from 'node:timers/promises';
import { backoffSeconds } from '../client/retry.js';
import { counted } from '../core/format.js';
import { isAnswer, type Prediction } from '../core/prediction.js';
import { ScoregateError } from '../errors.js';

const FIRST_WAIT_SECONDS = { failure: 0.25, outage: 1 };
const MAX_WAIT_SECONDS = 60;

/** No answer came, for a reason that says nothing about the application's quality. */
export interface Outage {
  outage: string;
  retryAfterSeconds?: number | undefined;
}

/** Ends the run. Counted as a failed prediction, an outage would look like a regression. */
export function outageError(cause: string): ScoregateError {
  return new ScoregateError(`${cause}; this is an outage and not a result, so run again when it is over`);
}

/** Tries again after a growing wait. The last failure is the prediction, and the last outage ends the run. */
export async function withRetries(
  attempt: (isLast: boolean) => Prediction | Promise<Prediction | Outage>,
  { retries, onCall }: { retries: number; onCall(): void },
  signal: AbortSignal,
): Promise<Prediction> {
  for (let tries = 1; ; tries++) {
    const result = await attempt(tries > retries);
    onCall();
    const isOutage = 'outage' in result;
    if (!isOutage && (isAnswer(result) || tries > retries)) return result;
    if (isOutage && tries > retries) throw outageError(`after ${counted(tries, 'attempt')}, ${result.outage}`);
    const backoff = backoffSeconds(FIRST_WAIT_SECONDS[isOutage ? 'outage' : 'failure'], tries);
    const seconds = Math.min(MAX_WAIT_SECONDS, Math.max(backoff, (isOutage && result.retryAfterSeconds) || 0));
    await sleep(seconds * 1000, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}
