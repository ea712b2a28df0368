import { Pace } from './pace.js';
import { RefusalStreaks } from './refusal-streaks.js';
import type { Attempt } from './types.js';

/** The calls at once before any has been answered. Each answer adds one. */
const FIRST_WINDOW = 100;
const FIRST_HOLD_ANSWERS = 32;
const HOLD_GROWTH = 4;
/** The window may be found a little too wide, since calls that are still on their way count as running. */
const MAX_CORRECTIONS = 5;
/** At a slower pace, a whole streak would cost too much where refused calls count. */
const SLOW_GAP_MS = 1000;

/**
 * Finds a limit that no header states, from streaks of refusals. The first is taken for a limit on calls at once, and
 * closes the window to the calls that are running. Streaks that go on inside it show a limit on the rate instead.
 */
export class InferredLimit {
  private readonly streaks = new RefusalStreaks();
  private readonly pace = new Pace();
  private window = FIRST_WINDOW;
  /** After a streak, the window does not grow for this many answers. */
  private hold = 0;
  private corrections = 0;
  private nextHold = FIRST_HOLD_ANSWERS;

  /** Milliseconds until a call may be sent; Infinity when a call must end first. */
  delay(running: number, now: number): number {
    return running >= this.window ? Number.POSITIVE_INFINITY : this.pace.nextAt - now;
  }

  take(attempt: Attempt): void {
    this.streaks.send(attempt);
    this.pace.take(attempt.sentAt);
  }

  answer(): void {
    if (this.hold > 0) this.hold--;
    else {
      this.window++;
      this.corrections = 0;
    }
  }

  refuse(attempt: Attempt, running: number, now: number, retryAfterMs: number | undefined): void {
    const refusal = this.streaks.refuse(attempt, this.pace.gapMs > SLOW_GAP_MS);
    if (refusal === 'stray') {
      // The next call goes at once, and shows whether this was chance.
      this.pace.nextAt = now;
      // A limit on calls at once would refuse none inside the window.
      this.hold = Math.ceil(this.hold / 2);
    } else if (refusal === 'late') {
      if (this.hold > 0) this.window = Math.max(1, Math.min(this.window, running));
    } else if (running > 0 && this.pace.refusedAt === undefined && this.corrections < MAX_CORRECTIONS) {
      this.closeWindow(running);
    } else {
      this.window = Math.max(this.window, FIRST_WINDOW);
      this.hold = 0;
      this.pace.pause(refusal, now, retryAfterMs);
    }
  }

  private closeWindow(running: number): void {
    this.window = running;
    if (this.hold > 0) this.corrections++;
    else {
      this.hold = Math.max(this.nextHold, HOLD_GROWTH * running);
      this.nextHold = HOLD_GROWTH * this.hold;
    }
  }
}
