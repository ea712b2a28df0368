const MINUTE_MS = 60_000;
/** The nth call of a burst waits RAMP_MS / n, so that a refusal comes back before many more calls have left. */
const RAMP_MS = 40;
/** A timer that fires this late costs no turn. */
const TIMER_SLACK_MS = 2;
const FIRST_PAUSE_MS = 1000;
const PAUSE_GROWTH = 1.5;
const MAX_PAUSE_MS = 8000;
/** A pause lasts this many turns, since the refused calls may have counted. */
const PAUSE_TURNS = 5;
const MAX_CALLS_TO_DOUBLE = 100;

interface Streak {
  /** When its last call was sent. */
  at: number;
  /** How many calls the provider had taken by then. */
  taken: number;
  /** It has taken none since the streak before. */
  unbroken: boolean;
}

/** Spaces calls at the rate at which the provider took them between its last streaks of refusals, then ever closer. */
export class Pace {
  isLimited = false;
  private gapMs = 0;
  private callsToDouble = 1;
  private callsSincePause = 0;
  private rampMs = RAMP_MS;
  private pauseMs = FIRST_PAUSE_MS;
  private nextAt = 0;
  private startedAt: number | undefined;
  private streaks: { at: number; taken: number }[] = [];

  delay(now: number): number {
    return this.nextAt - now;
  }

  take(now: number): void {
    this.startedAt ??= now;
    const calls = ++this.callsSincePause;
    const gapMs = this.gapMs / (1 + (calls / this.callsToDouble) ** 2);
    this.nextAt = Math.max(this.nextAt, now - TIMER_SLACK_MS) + Math.max(gapMs, this.rampMs / (calls + 1));
  }

  /** The next call goes at once, and shows whether a refusal was chance. */
  returnTurn(now: number): void {
    this.nextAt = now;
  }

  pause({ at, taken, unbroken }: Streak, now: number, retryAfterMs: number | undefined): void {
    if (unbroken && this.isLimited) {
      this.pauseMs = Math.min(PAUSE_GROWTH * this.pauseMs, MAX_PAUSE_MS);
      this.nextAt = now + Math.max(retryAfterMs ?? 0, this.pauseMs);
    } else {
      // A long wait is for the end of a fixed window, in which calls need no spacing.
      if ((retryAfterMs ?? 0) > MAX_PAUSE_MS) this.streaks = [];
      this.measure(at, taken);
      this.pauseMs = this.gapMs > 0 ? Math.min(this.gapMs * PAUSE_TURNS, FIRST_PAUSE_MS) : FIRST_PAUSE_MS;
      this.nextAt = now + (retryAfterMs ?? this.pauseMs);
    }
    this.isLimited = true;
    this.callsSincePause = 0;
    this.rampMs = Math.max(RAMP_MS, 2 * (now - at));
  }

  private measure(at: number, taken: number): void {
    const [from] = this.streaks;
    this.streaks = [...this.streaks.slice(-1), { at, taken }];
    const calls = Math.max(1, taken - (from?.taken ?? taken));
    // No bucket holds more than a minute's worth, so the limit is at least this.
    const widestGapMs = (at - (this.startedAt ?? at) + MINUTE_MS) / Math.max(1, taken);
    this.gapMs = from ? Math.min((at - from.at) / calls, widestGapMs) : 0;
    // A rate that was measured on few calls is trusted for few.
    this.callsToDouble = Math.min(2 * calls, MAX_CALLS_TO_DOUBLE);
  }
}
