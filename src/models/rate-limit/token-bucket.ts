import type { TokenUsage } from '../types.js';
import type { Resource, StatedLimit } from './limit-headers.js';
import type { Attempt } from './types.js';

const MINUTE_MS = 60_000;
/** Another client may be spending what is left too. If none is, the next reply reports the rest. */
const OUR_SHARE = 0.5;
const FIRST_MARGIN_MS = 100;
const MAX_MARGIN_MS = 10_000;
/** A bucket with less than this share left counts as empty, since costs are estimates and providers round. */
const NEARLY_EMPTY = 0.1;

/** What an answer used, whether that grows with the request's size, and the cost to assume until an answer tells. */
const COSTS: Record<Resource, { used: (usage: TokenUsage) => number; perByte: boolean; guess: number }> = {
  requests: { used: () => 1, perByte: false, guess: 1 },
  tokens: { used: (usage) => usage.input_tokens + usage.output_tokens, perByte: true, guess: 1 / 4 },
  'input-tokens': { used: (usage) => usage.input_tokens, perByte: true, guess: 1 / 4 },
  'output-tokens': { used: (usage) => usage.output_tokens, perByte: false, guess: 100 },
};

/** Our copy of one of the provider's buckets: what a reply said was left, less what was sent since, plus the refill. */
export class TokenBucket {
  private level = 0;
  private levelAt = 0;
  private refillPerMs = 0;
  /** The most that it was seen to hold. A provider may allow a burst of far less than a minute's worth. */
  private capacity = 0;
  /** So much refill is left alone. It grows with each wrong forecast, as when another client shares the limit. */
  private marginMs = 0;
  /** The attempts from this number on were sent under the present margin. */
  private marginFrom = Number.POSITIVE_INFINITY;
  private newestReply = 0;
  private readonly measured = { used: 0, units: 0 };

  constructor(private readonly resource: Resource) {}

  /** Milliseconds until a request of this size fits. */
  delay(bytes: number, now: number): number {
    const needed = Math.min(this.cost(1, bytes), this.capacity) + this.marginMs * this.refillPerMs;
    return (needed - this.refill(now)) / this.refillPerMs;
  }

  take({ number, bytes, sentAt }: Attempt): void {
    this.level = this.refill(sentAt) - this.cost(1, bytes);
    this.marginFrom = Math.min(this.marginFrom, number);
  }

  /** `limit` is from the reply to `attempt`, and `latest` is the last attempt that has been sent. */
  update({ perMinute, remaining }: StatedLimit, attempt: Attempt, latest: Attempt, usage?: TokenUsage): void {
    const { used, perByte } = COSTS[this.resource];
    if (usage && used(usage) > 0) {
      this.measured.used += used(usage);
      this.measured.units += perByte ? attempt.bytes : 1;
    }
    this.capacity = Math.max(this.capacity, remaining + this.cost(1, attempt.bytes));
    if (attempt.number < this.newestReply) return;
    this.newestReply = attempt.number;
    this.refillPerMs = perMinute / MINUTE_MS;
    const sentSince = this.cost(latest.number - attempt.number, latest.totalBytes - attempt.totalBytes);
    this.level = remaining * OUR_SHARE - sentSince;
    this.levelAt = attempt.sentAt;
  }

  /**
   * Whether it was this bucket that had no room for the attempt. If so, it has none until `roomAt`: the provider may count
   * refused calls, or refill only at the end of a minute. Later forecasts are more careful.
   */
  refused({ remaining }: StatedLimit, attempt: Attempt, roomAt: number): boolean {
    if (remaining >= this.cost(1, attempt.bytes) + this.capacity * NEARLY_EMPTY) return false;
    this.level = Math.min(this.level, this.cost(1, attempt.bytes) - (roomAt - this.levelAt) * this.refillPerMs);
    if (attempt.number >= this.marginFrom) {
      this.marginMs = Math.min(2 * this.marginMs + FIRST_MARGIN_MS, MAX_MARGIN_MS);
      this.marginFrom = Number.POSITIVE_INFINITY;
    }
    return true;
  }

  dropMargin(): void {
    this.marginMs = 0;
  }

  private cost(calls: number, bytes: number): number {
    const { perByte, guess } = COSTS[this.resource];
    const { used, units } = this.measured;
    return (perByte ? bytes : calls) * (units > 0 ? used / units : guess);
  }

  private refill(now: number): number {
    const full = this.capacity + this.marginMs * this.refillPerMs;
    this.level = Math.min(full, this.level + (now - this.levelAt) * this.refillPerMs);
    this.levelAt = now;
    return this.level;
  }
}
