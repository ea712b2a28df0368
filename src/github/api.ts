import { GitHub as Octokit } from '@actions/github/lib/utils';
import { awaitWithin } from '../client/deadline.js';
import type { Log } from '../core/environment.js';
import { clip } from '../core/values.js';
import { messageOf, ScoregateError } from '../errors.js';
import type { Context } from './context.js';
import { rateLimitSeconds, serverErrorDelay, statusOf, withRetry } from './retry.js';

export const PAGE_SIZE = 100;
const TIMEOUT_SECONDS = 30;
const TIMEOUT_WHEN_CANCELLED_SECONDS = 3;
const TRANSFER_SECONDS = 120;

/** Request options for a write that is not safe to retry after a 5xx. */
export const SEND_ONCE = { once: true };

export interface GitHub {
  api: InstanceType<typeof Octokit>;
  repo: { owner: string; repo: string };
  token: string;
  context: Context;
  log: Log;
  /** Aborted when the job is cancelled. */
  signal: AbortSignal;
}

/** The timeout keeps running after the call returns, so it also limits the reading of a streamed body. */
function attemptSignal(cancelled: AbortSignal): AbortSignal {
  const seconds = cancelled.aborted ? TIMEOUT_WHEN_CANCELLED_SECONDS : TIMEOUT_SECONDS;
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(new Error(`no answer within ${seconds} s`)), seconds * 1000).unref();
  return cancelled.aborted ? timeout.signal : AbortSignal.any([cancelled, timeout.signal]);
}

// Octokit's retry plugin can post a comment twice. Its throttling plugin holds each write back for a second or more,
// and takes a 429 for a rate limit only when the message says so.
export function connect(context: Context, token: string, log: Log, signal: AbortSignal): GitHub {
  const api = new Octokit({ auth: token || undefined, baseUrl: context.apiUrl, userAgent: 'scoregate' });
  api.hook.wrap('request', (send, options) => {
    if (token === '' && options.method !== 'GET') throw new ScoregateError('github-token is empty');
    const delay = (error: unknown, attempt: number) =>
      rateLimitSeconds(error) ?? (options.request.once ? null : serverErrorDelay(error, attempt));
    return withRetry({ log, signal }, delay, async () => {
      options.request.signal = attemptSignal(signal);
      return send(options);
    });
  });
  const [owner = '', repo = ''] = context.repository.split('/');
  return { api, repo: { owner, repo }, token, context, log, signal };
}

/** The token may not do this. GitHub answers 404 for what a token may not see. */
export function isDenied(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error)) && rateLimitSeconds(error) === null;
}

/** Why a call failed, naming the permission when that may be the cause. */
export function describeFailure(error: unknown, permission: string): string {
  const answered = error instanceof Error && 'response' in error && error.response !== undefined;
  if (!answered) return messageOf(error);
  const cause = isDenied(error) ? `the token needs \`${permission}\`` : clip(messageOf(error), 200);
  return `HTTP ${statusOf(error)}: ${cause}`;
}

/** Stops waiting for an artifact or cache transfer, which takes no signal, on a timeout or a cancellation. */
export function withTransferTimeout<T>({ signal }: GitHub, transfer: () => Promise<T>): Promise<T> {
  const reason = () => new ScoregateError(`it took more than ${TRANSFER_SECONDS} s`);
  return awaitWithin({ seconds: TRANSFER_SECONDS, reason, signal }, transfer);
}

/** For a look-up that has a fallback. */
export function orNull<T>(request: Promise<T>): Promise<T | null> {
  return request.catch(() => null);
}

/** Null when GitHub says that there is no such thing. An outage says nothing of the kind, and throws. */
export function orMissing<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error) => ([404, 422].includes(statusOf(error)) ? null : Promise.reject(error)));
}
