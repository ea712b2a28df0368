import type { Streak } from './refusal-streaks.js';
import { RETRY } from './retry.js';

const MINUTE_MS = 60_000;
/** The nth call of a burst waits RAMP_MS / n, so that a refusal comes back before many more calls have left. */
const RAMP_MS = 40;
/** A timer that fires this late costs no turn. */
const TIMER_SLACK_MS = 2;
const FIRST_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 8000;
const MAX_CALLS_TO_DOUBLE = 100;
/** In calls a minute: the lowest limit that is allowed for, and the one assumed while the provider has taken no call. */
const LIMITS = { lowest: 3, assumed: 15 };

/** Spaces calls at the rate at which the provider took them between its last streaks of refusals, then ever closer. */
export class Pace {
  /** When the next call may go. */
  nextAt = 0;
  gapMs = 0;
  /** When the latest stretch of refusals began. */
  refusedAt: number | undefined;
  /** The longest that the provider can take to make room for one call. */
  private turnMs = MINUTE_MS / LIMITS.lowest;
  private callsToDouble = 1;
  private callsSincePause = 0;
  private rampMs = RAMP_MS;
  private startedAt: number | undefined;
  private streaks: Streak[] = [];

  take(now: number): void {
    this.startedAt ??= now;
    const calls = ++this.callsSincePause;
    const gapMs = this.gapMs / (1 + (calls / this.callsToDouble) ** 2);
    this.nextAt = Math.max(this.nextAt, now - TIMER_SLACK_MS) + Math.max(gapMs, this.rampMs / (calls + 1));
  }

  pause(streak: Streak, now: number, retryAfterMs: number | undefined): void {
    if (streak.unbroken && this.refusedAt !== undefined) {
      const waitedMs = now - this.refusedAt;
      this.nextAt = now + Math.max(retryAfterMs ?? this.repay(streak, waitedMs), Math.min(waitedMs, MAX_PAUSE_MS));
    } else {
      this.measure(streak);
      this.refusedAt = streak.at;
      this.nextAt = now + (retryAfterMs ?? ((streak.length + 1) * this.gapMs || FIRST_PAUSE_MS));
    }
    // A long wait, as for the end of a fixed window, says nothing about the rate.
    if (this.nextAt - now >= MAX_PAUSE_MS) this.streaks = [{ ...streak, at: this.nextAt }];
    this.callsSincePause = 0;
    this.rampMs = Math.max(RAMP_MS, 2 * (now - streak.at));
  }

  /** The wait for one turn. If that made no room, refused calls may count, and each of them needs a turn too. */
  private repay({ taken, length }: Streak, waitedMs: number): number {
    if (waitedMs < this.turnMs) return this.turnMs - waitedMs;
    const mostMs = Math.max(MINUTE_MS + this.turnMs, RETRY.busy.outageMs);
    const owedMs = Math.min((length + 1) * this.turnMs - waitedMs, mostMs);
    if (Math.max(owedMs, waitedMs) > MAX_PAUSE_MS) {
      // Where nothing is owed, it is a fixed window that has to end.
      this.gapMs = owedMs > MAX_PAUSE_MS ? this.turnMs : 0;
      this.callsToDouble = Math.min(taken + 1, MAX_CALLS_TO_DOUBLE);
    }
    return owedMs;
  }

  private measure(streak: Streak): void {
    const { at, taken } = streak;
    const [from] = this.streaks;
    this.streaks = [...this.streaks.slice(-1), streak];
    const calls = Math.max(1, taken - (from?.taken ?? taken));
    // No bucket holds more than a minute's worth, so the limit is at least this.
    this.turnMs = Math.min(this.turnMs, (at - (this.startedAt ?? at) + MINUTE_MS) / (taken || LIMITS.assumed));
    this.gapMs = from ? Math.min((at - from.at) / calls, this.turnMs) : 0;
    // A rate that was measured on few calls is trusted for few.
    this.callsToDouble = Math.min(2 * calls, MAX_CALLS_TO_DOUBLE);
  }
}
