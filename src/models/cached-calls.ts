import { hash } from 'node:crypto';
import type { Log } from '../core/environment.js';
import { isObject } from '../core/values.js';
import { messageOf } from '../errors.js';
import type { ModelCache } from './cache.js';
import { isUnscored } from './judge.js';
import { type Call, SharedCall } from './shared-call.js';

/** Raise it when the stored form of a result changes. */
const KEY_VERSION = 2;
const NEVER_ABORTED = new AbortController().signal;

function isWhole(result: unknown): boolean {
  return !isUnscored(result) && !(isObject(result) && result.incomplete);
}

/** Pays for each result once: it comes from the cache, or from an identical call in flight. Only a whole one is stored. */
export function cachedCalls(cache: ModelCache, log: Log) {
  const inFlight = new Map<string, SharedCall>();
  let warned = false;

  function warnOnce(error: unknown): void {
    if (!warned) log.warning(`the model cache cannot be written, so a re-run will pay again: ${messageOf(error)}`);
    warned = true;
  }

  async function readOrSend(key: string, send: () => Promise<unknown>): Promise<unknown> {
    const stored = await cache
      .get(key)
      .then((text) => JSON.parse(text ?? 'null'))
      .catch(() => null);
    if (stored !== null) return stored;
    const result = await send();
    if (isWhole(result)) await cache.set(key, JSON.stringify(result)).catch(warnOnce);
    return result;
  }

  /** `request` is everything that decides the result. */
  return async <T>(request: unknown[], send: (call: Call) => Promise<T>, signal = NEVER_ABORTED) => {
    const key = hash('sha256', JSON.stringify([KEY_VERSION, request]));
    let sent = false;
    let call = inFlight.get(key);
    if (!call || call.signal.aborted) {
      call = new SharedCall((self) => {
        inFlight.set(key, self);
        return readOrSend(key, () => {
          sent = true;
          return send(self);
        }).finally(() => inFlight.get(key) === self && inFlight.delete(key));
      });
    }
    const result = (await call.join(signal)) as T;
    return { result, reused: !sent && !isUnscored(result) };
  };
}
