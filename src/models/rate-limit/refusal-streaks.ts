const MIN_STREAK = 4;
const MAX_STREAK = 12;
/** A streak must be one call longer for each such share of all calls that was refused by chance. */
const STRAY_SHARE_PER_CALL = 0.04;

export type Refusal =
  /** Too few in a row to be more than chance. */
  | 'stray'
  | 'streak'
  /** The last streak goes on: no call has been taken since. */
  | 'unbroken'
  /** Of a call that had left before the last streak was known. */
  | 'late';

/** Tells a limit from a provider that refuses some calls whatever the load. Calls are known by their order of sending. */
export class RefusalStreaks {
  private sent = 0;
  private refusals = 0;
  private strays = 0;
  private lastSent = 0;
  private knownUpTo: number | undefined;
  private readonly sinceStreak = new Set<number>();

  send(number: number): void {
    this.sent++;
    this.lastSent = number;
  }

  refuse(number: number): Refusal {
    this.refusals++;
    if (number <= (this.knownUpTo ?? 0)) return 'late';
    this.sinceStreak.add(number);
    let first = number;
    let last = number;
    while (this.sinceStreak.has(first - 1)) first--;
    while (this.sinceStreak.has(last + 1)) last++;
    const length = last - first + 1;
    const strays = this.strays + this.sinceStreak.size - length;
    const needed = Math.min(Math.max(strays / this.sent / STRAY_SHARE_PER_CALL, MIN_STREAK), MAX_STREAK);
    const isUnbroken = first - 1 === this.knownUpTo;
    if (length < needed && !isUnbroken) return 'stray';
    this.strays = strays;
    this.sinceStreak.clear();
    this.knownUpTo = this.lastSent;
    return isUnbroken ? 'unbroken' : 'streak';
  }

  /** About how many of the calls up to this one the provider took. */
  takenBefore(number: number): number {
    return Math.max(0, this.sent - (this.lastSent - number) - this.refusals);
  }
}
