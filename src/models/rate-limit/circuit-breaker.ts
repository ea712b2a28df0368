import type { RequestError } from '../request-error.js';
import { isRetryable, RETRY, type RetryableError, retryDelay } from './retry.js';

/** After so many failures and no answer, calls go one at a time. */
const FAILURES_TO_OPEN = 8;
/** The wait between those calls stops doubling here. */
const MAX_DOUBLINGS = 3;
/** So many rejections alike and no answer end the work; fewer where no other call is left to try. */
const REJECTIONS_TO_STOP = 5;
const LAST_REJECTIONS_TO_STOP = 3;

/** Watches the errors since the last answer. It holds calls back while the provider looks down, and says when it is. */
export class CircuitBreaker {
  /** An answer, or one in the cache, has shown that the settings are right. */
  hasWorked = false;
  private failing: { since: number; calls: Set<unknown>; count: number; nextProbeAt: number } | undefined;
  private rejections = { reason: '', count: 0 };

  /** Milliseconds until a call may be sent; Infinity when a call must end first. */
  delay(running: number, now: number): number {
    const isOpen = (this.failing?.count ?? 0) >= FAILURES_TO_OPEN || this.rejections.count >= REJECTIONS_TO_STOP;
    if (!isOpen) return 0;
    return running > 0 ? Number.POSITIVE_INFINITY : (this.failing?.nextProbeAt ?? now) - now;
  }

  answer(): void {
    this.hasWorked = true;
    this.rejections.count = 0;
    this.forgetFailures();
  }

  forgetFailures(): void {
    this.failing = undefined;
  }

  /** Says what is wrong, once no call can succeed. `others` counts the other calls, and those of them in flight. */
  fail(
    call: unknown,
    error: RequestError,
    others: { calls: number; running: number },
    now: number,
  ): string | undefined {
    const outage = isRetryable(error) ? this.countFailure(call, error, now) : this.countRejection(error, others.calls);
    return others.running === 0 ? outage : undefined;
  }

  private countFailure(call: unknown, error: RetryableError, now: number): string | undefined {
    this.failing ??= { since: now, calls: new Set(), count: 0, nextProbeAt: now };
    const { failing } = this;
    failing.calls.add(call);
    // After a 429 it is the throttle that spaces the calls.
    if (error.kind !== 'busy' && ++failing.count >= FAILURES_TO_OPEN) {
      failing.nextProbeAt = now + retryDelay(error, Math.min(failing.count - FAILURES_TO_OPEN, MAX_DOUBLINGS));
    }
    const { cost, outageMs } = RETRY[error.kind];
    const mayBeOneCall = cost > 0 && failing.calls.size === 1;
    if (mayBeOneCall || now - failing.since < outageMs) return undefined;
    return `has taken no call for ${Math.round((now - failing.since) / 1000)} s`;
  }

  private countRejection({ kind, reason: given }: RequestError, otherCalls: number): string | undefined {
    const isPostponed = kind === 'postponed';
    if (!isPostponed && (kind !== 'unexplained' || this.hasWorked)) return undefined;
    // The wait that is named differs from one reply to the next.
    const reason = isPostponed ? kind : given;
    const count = reason === this.rejections.reason ? this.rejections.count + 1 : 1;
    this.rejections = { reason, count };
    const wasLastChance = otherCalls === 0 && !this.hasWorked && (isPostponed || count >= LAST_REJECTIONS_TO_STOP);
    return count >= REJECTIONS_TO_STOP || wasLastChance ? 'rejects every request' : undefined;
  }
}
