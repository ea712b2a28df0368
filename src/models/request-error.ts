import { clip } from '../core/values.js';
import type { StatedLimit } from './rate-limit/limit-headers.js';

export type ErrorKind =
  /** Over a rate limit. */
  | 'busy'
  /** The provider has no room for anyone. */
  | 'overloaded'
  | 'unreachable'
  | 'failed'
  | 'slow'
  /** A web page came back: the URL is wrong, or a gateway had a fault. */
  | 'foreign'
  /** The model's reply broke the schema, and the provider withheld it. */
  | 'invalid'
  /** The server takes no JSON Schema. */
  | 'no-schema'
  /** Turned down for what this one request holds. */
  | 'rejected'
  /** Turned down for a cause that may be this request's, or that of all. */
  | 'unexplained'
  /** Told to wait too long: the request is larger than the limit, or a day's quota is spent. */
  | 'postponed'
  /** No request can succeed. */
  | 'fatal';

/** A request that got no answer. */
export class RequestError extends Error {
  constructor(
    readonly kind: ErrorKind,
    /** Not the message, because the SDKs replace an error whose message mentions a timeout. */
    readonly reason: string,
    readonly retryAfterMs?: number,
    readonly limits: StatedLimit[] = [],
  ) {
    super(kind);
  }
}

/** The start of a provider's text, on one line. */
export function excerpt(text: string): string {
  return clip(text.trim().replace(/\s+/g, ' '), 300);
}
