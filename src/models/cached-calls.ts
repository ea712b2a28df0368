import { hash } from 'node:crypto';
import type { Log } from '../core/environment.js';
import { messageOf } from '../errors.js';
import type { ModelCache } from './cache.js';
import { isUnscored } from './judge.js';
import { type Call, SharedCall } from './shared-call.js';
import type { NoResult } from './types.js';

/** Raise it when the stored form of a result changes. */
const KEY_VERSION = 2;
const NEVER_ABORTED = new AbortController().signal;

export interface CachedCall<T> {
  /** Everything that decides the result. */
  request: unknown[];
  send(call: Call): Promise<T | NoResult>;
  /** By default every result is. One that is not is used, but never stored. */
  isWhole?(result: T): boolean;
}

/** Pays for each result once: it comes from the cache, or from an identical call in flight. Only a whole one is stored. */
export function cachedCalls(cache: ModelCache, log: Log) {
  const inFlight = new Map<string, SharedCall>();
  let warned = false;

  function warnOnce(error: unknown): void {
    if (!warned) log.warning(`the model cache cannot be written, so a re-run will pay again: ${messageOf(error)}`);
    warned = true;
  }

  const read = (key: string): Promise<unknown> =>
    cache
      .get(key)
      .then((text) => JSON.parse(text ?? 'null'))
      .catch(() => null);

  return async <T>({ request, send, isWhole = () => true }: CachedCall<T>, signal = NEVER_ABORTED) => {
    const key = hash('sha256', JSON.stringify([KEY_VERSION, request]));
    let sent = false;

    async function readOrSend(self: Call): Promise<unknown> {
      const stored = await read(key);
      if (stored !== null) return stored;
      sent = true;
      const result = await send(self);
      if (!isUnscored(result) && isWhole(result)) await cache.set(key, JSON.stringify(result)).catch(warnOnce);
      return result;
    }

    let call = inFlight.get(key);
    if (!call || call.signal.aborted) {
      call = new SharedCall((self) => {
        inFlight.set(key, self);
        return readOrSend(self).finally(() => inFlight.get(key) === self && inFlight.delete(key));
      });
    }
    const result = (await call.join(signal)) as T | NoResult;
    return { result, reused: !sent && !isUnscored(result) };
  };
}
