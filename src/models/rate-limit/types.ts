import type { TokenUsage } from '../types.js';
import type { StatedLimit } from './limit-headers.js';

/** One try of one call. */
export interface Attempt {
  /** Counts up in the order of sending. */
  number: number;
  sentAt: number;
  /** The size of the request. */
  bytes: number;
  /** The sizes of all requests so far, this one included. */
  totalBytes: number;
}

/** What the rate limiter reads of an answer. */
export interface Metered {
  limits: StatedLimit[];
  usage?: TokenUsage | undefined;
}
