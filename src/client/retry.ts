import type { Answer, Call, Fault } from './transport.js';

const READ_RETRY_STATUSES = [502, 503, 504];

/** A read is always safe to repeat. A submission is only when it cannot have made a job. */
export function mayRetry(method: Call['method'], outcome: Answer | Fault): boolean {
  if (method === 'GET') return 'fault' in outcome || READ_RETRY_STATUSES.includes(outcome.status);
  return 'fault' in outcome ? !outcome.sent : outcome.status === 503;
}

/** The wait after a failed try, counted from 1. */
export function backoffSeconds(initialSeconds: number, attempt: number): number {
  return initialSeconds * 2 ** (attempt - 1);
}
