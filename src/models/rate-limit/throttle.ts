import type { RequestError } from '../request-error.js';
import { InferredLimit } from './inferred-limit.js';
import type { Resource, StatedLimit } from './limit-headers.js';
import { QueueDetector } from './queue-detector.js';
import { RETRY } from './retry.js';
import { TokenBucket } from './token-bucket.js';
import type { Attempt, Metered } from './types.js';

/** Says when the next request may go: by the limits that the provider states, else by how it behaves. It has no clock. */
export class Throttle {
  running = 0;
  private readonly buckets = new Map<Resource, TokenBucket>();
  private inferred = new InferredLimit();
  private queue = new QueueDetector();
  private latest: Attempt = { number: 0, sentAt: 0, bytes: 0, totalBytes: 0 };

  /** Milliseconds until a request of this size may be sent; Infinity when a call must end first. */
  delay(bytes: number, now: number): number {
    const stated = [...this.buckets.values()].map((bucket) => bucket.delay(bytes, now));
    return Math.max(...stated, this.inferred.delay(this.running, now), this.queue.delay(this.running));
  }

  take(bytes: number, now: number): Attempt {
    this.latest = { number: this.latest.number + 1, sentAt: now, bytes, totalBytes: this.latest.totalBytes + bytes };
    this.running++;
    for (const bucket of this.buckets.values()) bucket.take(this.latest);
    this.inferred.take(this.latest);
    return this.latest;
  }

  fail(attempt: Attempt, now: number): void {
    this.queue.fail(now - attempt.sentAt, --this.running);
  }

  answer(attempt: Attempt, { limits, usage }: Metered, now: number): void {
    this.running--;
    for (const limit of limits) this.bucketOf(limit).update(limit, attempt, this.latest, usage);
    this.inferred.answer();
    this.queue.answer(now - attempt.sentAt, this.running);
  }

  refuse(attempt: Attempt, { limits, retryAfterMs }: RequestError, now: number): void {
    this.running--;
    for (const limit of limits) this.bucketOf(limit).update(limit, attempt, this.latest);
    const roomAt = now + (retryAfterMs ?? RETRY.busy.backoffMs);
    const isExplained = limits.some((limit) => this.bucketOf(limit).refused(limit, attempt, roomAt));
    if (!isExplained) this.inferred.refuse(attempt, this.running, now, retryAfterMs);
  }

  /** What was inferred in one stretch of work may be stale by the next. */
  forgetInferred(): void {
    this.inferred = new InferredLimit();
    this.queue = new QueueDetector();
    for (const bucket of this.buckets.values()) bucket.dropMargin();
  }

  private bucketOf({ resource }: StatedLimit): TokenBucket {
    const bucket = this.buckets.get(resource) ?? new TokenBucket(resource);
    this.buckets.set(resource, bucket);
    return bucket;
  }
}
