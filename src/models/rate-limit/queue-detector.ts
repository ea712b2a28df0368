/** So many slow calls in a row are no chance. */
const SLOW_STREAK = 12;
const SLOW_MS = 20_000;
/** A model that is always slow does not queue. */
const TIMES_THE_FASTEST = 3;
const MIN_WINDOW = 4;

/**
 * A local server queues what it cannot serve, and never refuses. That shows only in that every call has become slow.
 * While that lasts, a call that ends is not replaced.
 */
export class QueueDetector {
  private window = Number.POSITIVE_INFINITY;
  private fastestMs = Number.POSITIVE_INFINITY;
  private slowInARow = 0;

  /** Infinity when a call must end before another is sent. */
  delay(running: number): number {
    return running >= this.window ? Number.POSITIVE_INFINITY : 0;
  }

  answer(tookMs: number, running: number): void {
    this.fastestMs = Math.min(this.fastestMs, tookMs);
    if (tookMs > Math.max(SLOW_MS, TIMES_THE_FASTEST * this.fastestMs)) this.countSlow(running);
    else {
      this.slowInARow = 0;
      this.window++;
    }
  }

  /** A gateway in front of the server may give up on the calls at the back of the queue. */
  fail(tookMs: number, running: number): void {
    if (tookMs > SLOW_MS) this.countSlow(running);
  }

  private countSlow(running: number): void {
    if (++this.slowInARow >= SLOW_STREAK) this.window = Math.max(running, MIN_WINDOW);
  }
}
