const FIRST_WIDTH = 2;
/** How wide to go before any answer has come. */
const FIRST_TARGET = 100;
const FIRST_STEP = 32;
/** One more slot opens every RAMP_MS / width, so that a refusal comes back before many more calls have left. */
const RAMP_MS = 40;
/** After a limit is found, a higher one is tried after this many answers, or this long. */
const PROBE_ANSWERS = 40;
const PROBE_MS = 60_000;
/** Answers this slow may come from a server that queues what it cannot serve, and never refuses. */
const SLOW_ANSWER_MS = 30_000;
const MAX_HOLD_MS = 60_000;
/** The fractions of its multiples spread evenly, with no need for chance. */
const GOLDEN_RATIO = 1.618;
const REFUSALS_REMEMBERED = 1024;

export interface Slot {
  number: number;
  takenAt: number;
  /** No other slot was in use. */
  alone: boolean;
  replacesRefused: boolean;
}

/**
 * Finds how many calls a provider takes, from its answers and refusals alone. It has no clock of its own.
 *
 * `width` slots may be in use. It creeps up to `target`, which takes a doubling step each round trip, and falls to
 * the slots in use when two calls in a row are refused. That finds a limit on concurrent calls. A provider that refuses
 * even a lone call limits calls per period instead, and from then on a slot stays in use for that period.
 */
export class AdaptiveConcurrency {
  private width = FIRST_WIDTH;
  private target = FIRST_TARGET;
  private step = FIRST_STEP;
  private widenedAt = 0;
  /** Only the answer to a call later than this one says anything about the present target. */
  private targetSetAfter = 0;
  private limit: { foundAt: number; answers: number; waitMs: number } | undefined;

  private holdMs = 0;
  /** When each answered call gives up its slot, soonest first. */
  private held: number[] = [];
  private pausedUntil = 0;
  private answeredSincePause = false;

  private running = 0;
  private taken = 0;
  private unreplaced = 0;
  private readonly refused = new Set<number>();

  /** Milliseconds until a slot is free; Infinity when only the end of a call can free one. */
  delay(now: number, maxRunning: number): number {
    if (this.running >= maxRunning) return Number.POSITIVE_INFINITY;
    if (now < this.pausedUntil) return this.pausedUntil - now;
    if (this.inUse(now) < this.width) return 0;
    const widensAt = this.width < this.target ? this.widenedAt + RAMP_MS / this.width : Number.POSITIVE_INFINITY;
    return Math.max(0, Math.min(widensAt, this.held[0] ?? widensAt) - now);
  }

  take(now: number): Slot {
    const others = this.inUse(now);
    if (others >= this.width) {
      this.width++;
      this.widenedAt = now;
    }
    const replacesRefused = this.unreplaced > 0;
    if (replacesRefused) this.unreplaced--;
    this.running++;
    return { number: ++this.taken, takenAt: now, alone: others === 0, replacesRefused };
  }

  /** For a call whose end says nothing about the provider's limit. */
  release(): void {
    this.running--;
  }

  /** `backlog` is the number of calls that wait for a slot. */
  answer(slot: Slot, now: number, backlog: number): void {
    this.release();
    this.answeredSincePause = true;
    if (this.limit) this.limit.answers++;
    const freeAt = slot.takenAt + this.holdMs;
    if (freeAt > now) this.held.splice(this.held.findLastIndex((time) => time <= freeAt) + 1, 0, freeAt);

    const provesTarget = slot.number > this.targetSetAfter && this.width >= this.target;
    if (provesTarget && now - slot.takenAt < SLOW_ANSWER_MS && this.isWorthProbing(slot, now, backlog)) {
      this.aim(this.target + this.step, this.step * 2);
      // Out of step with the other slots, or a provider that only limits bursts would refuse every probe.
      if (this.limit) this.widenedAt = now + (now - slot.takenAt) * ((slot.number * GOLDEN_RATIO) % 1);
    }
  }

  refuse(slot: Slot, now: number, waitMs: number): void {
    this.release();
    const repeated = slot.replacesRefused || this.refused.has(slot.number - 1) || this.refused.has(slot.number + 1);
    if (this.refused.size >= REFUSALS_REMEMBERED) this.refused.clear();
    this.refused.add(slot.number);
    this.unreplaced = repeated ? 0 : this.unreplaced + 1;
    if (!repeated) return;

    const others = this.inUse(now);
    this.width = Math.max(1, Math.min(this.width, others));
    if (slot.alone && others === 0) this.pause(now, waitMs);
    else {
      this.limit = { foundAt: now, answers: 0, waitMs };
      this.aim(this.width, 1);
    }
  }

  /** With no answer since the last pause this is an outage, which tells nothing of a period. */
  private pause(now: number, waitMs: number): void {
    const limited = this.answeredSincePause;
    this.pausedUntil = now + waitMs;
    this.holdMs = limited ? Math.min(this.holdMs + waitMs, MAX_HOLD_MS) : 0;
    this.answeredSincePause = false;
    this.limit = undefined;
    this.aim(limited ? FIRST_TARGET : 1, FIRST_STEP);
  }

  private isWorthProbing(slot: Slot, now: number, backlog: number): boolean {
    if (!this.limit || now - this.limit.foundAt >= PROBE_MS) return backlog > 0;
    // A refused probe must wait, which would delay the end of a run that has less than that left to do.
    const remainingMs = (backlog / this.width) * Math.max(now - slot.takenAt, this.holdMs);
    return this.limit.answers >= PROBE_ANSWERS && remainingMs > this.limit.waitMs;
  }

  private aim(target: number, nextStep: number): void {
    this.target = target;
    this.step = nextStep;
    this.targetSetAfter = this.taken;
  }

  private inUse(now: number): number {
    while ((this.held[0] ?? Number.POSITIVE_INFINITY) <= now) this.held.shift();
    return this.running + this.held.length;
  }
}
