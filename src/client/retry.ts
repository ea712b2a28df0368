import type { Call, NoReply, Reply } from './transport.js';

const RETRY_STATUSES = [502, 503, 504];

/** A read or a cancellation is always safe to repeat. A submission is safe only if it cannot have created a job. */
export function mayRetry(method: Call['method'], outcome: Reply | NoReply): boolean {
  if (method !== 'POST') return 'error' in outcome || RETRY_STATUSES.includes(outcome.status);
  return 'error' in outcome ? !outcome.sent : outcome.status === 503;
}

/** The wait after a failed try, counted from 1. */
export function backoffSeconds(initialSeconds: number, attempt: number): number {
  return initialSeconds * 2 ** (attempt - 1);
}

/** The wait that a `Retry-After` header asks for, as a number of seconds or as a date. */
export function retryAfterSeconds(header: string | undefined): number | undefined {
  return [Number(header), (Date.parse(header ?? '') - Date.now()) / 1000].find((seconds) => seconds >= 0);
}
