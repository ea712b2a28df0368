import type { Attempt } from './types.js';

const MIN_STREAK = 4;
const MAX_STREAK = 12;
/** A streak must be one call longer for each such share of all calls that was refused by chance. */
const STRAY_SHARE_PER_CALL = 0.04;

export interface Streak {
  /** When its last call was sent. */
  at: number;
  /** About how many calls the provider had taken by then, and how many it has refused since it last took one. */
  taken: number;
  length: number;
  /** It has taken none since the streak before. */
  unbroken: boolean;
}

/** Tells a limit from a provider that refuses some calls whatever the load. Calls are known by their order of sending. */
export class RefusalStreaks {
  private sent = 0;
  private refusals = 0;
  private strays = 0;
  private length = 0;
  private lastSent = 0;
  private knownUpTo: number | undefined;
  private readonly sinceStreak = new Set<number>();

  send({ number }: Attempt): void {
    this.sent++;
    this.lastSent = number;
  }

  /** `stray` is too few in a row to be more than chance. A `late` call had left before the last streak was known. */
  refuse({ number, sentAt }: Attempt, oneIsEnough: boolean): Streak | 'stray' | 'late' {
    this.refusals++;
    if (number <= (this.knownUpTo ?? 0)) {
      this.length++;
      return 'late';
    }
    this.sinceStreak.add(number);
    let first = number;
    let last = number;
    while (this.sinceStreak.has(first - 1)) first--;
    while (this.sinceStreak.has(last + 1)) last++;
    const length = last - first + 1;
    const strays = this.strays + this.sinceStreak.size - length;
    const needed = Math.min(Math.max(strays / this.sent / STRAY_SHARE_PER_CALL, MIN_STREAK), MAX_STREAK);
    const unbroken = first - 1 === this.knownUpTo;
    if (length < needed && !unbroken && !oneIsEnough) return 'stray';
    this.strays = strays;
    this.length = length + (unbroken ? this.length : 0);
    this.sinceStreak.clear();
    this.knownUpTo = this.lastSent;
    const taken = Math.max(0, this.sent - (this.lastSent - number) - this.refusals);
    return { at: sentAt, taken, length: this.length, unbroken };
  }
}
