import { onTestFinished, vi } from 'vitest';
import { RateLimiter } from '../../src/models/rate-limit/rate-limiter.js';
import { RequestError } from '../../src/models/request-error.js';
import { SharedCall } from '../../src/models/shared-call.js';

const endpoint = { address: 'http://judge.test', variables: { key: 'KEY', url: 'URL' } };
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

export const busy = (retryAfterMs = 1000) => new RequestError('busy', 'HTTP 429', retryAfterMs);

/** Refuses a call while `cap` are running. */
export const cappedAt =
  (cap) =>
  ({ running }) =>
    running >= cap ? busy() : undefined;

/** Takes `count` calls in each period of the clock, and says in whole seconds when the next one begins. */
export function windowOf(count, periodMs) {
  const taken = new Map();
  return ({ now }) => {
    const period = Math.floor(now / periodMs);
    taken.set(period, (taken.get(period) ?? 0) + 1);
    return taken.get(period) > count ? busy(Math.ceil((periodMs - (now % periodMs)) / 1000) * 1000) : undefined;
  };
}

/** A token bucket that starts full, and says exactly when its next token is due. */
export function bucketOf(perSecond, size) {
  let [tokens, filledAt] = [size, 0];
  return ({ now }) => {
    [tokens, filledAt] = [Math.min(size, tokens + ((now - filledAt) * perSecond) / 1000), now];
    if (tokens < 1) return busy(((1 - tokens) * 1000) / perSecond);
    tokens--;
  };
}

/** A rate limiter and a provider on a simulated clock. `refuse({ now, running, number, item })` may give a RequestError. */
export function simulation({ refuse = (_call) => undefined, latencyMs = 200, refusalMs = 3, maxRunning = 256 } = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limiter = new RateLimiter(endpoint, 'model');
  limiter.limitConcurrency(maxRunning);
  const began = performance.now();
  const clock = () => performance.now() - began;
  const provider = { sent: [], running: 0, peak: 0 };

  async function send(item) {
    const number = provider.sent.push({ item, at: clock() });
    const fault = refuse({ now: clock(), running: provider.running, number, item });
    if (fault) throw await sleep(refusalMs).then(() => fault);
    provider.peak = Math.max(provider.peak, ++provider.running);
    await sleep(typeof latencyMs === 'function' ? latencyMs(number) : latencyMs);
    provider.running--;
  }

  /** Starts one caller's calls. Each gives `{ at }`, with the `error` that ended it, if any. */
  function start(count, { signal = new AbortController().signal, name = '' } = {}) {
    const call = (index) => new SharedCall((shared) => limiter.run(shared, () => send(name + index))).join(signal);
    return Promise.all(
      Array.from({ length: count }, (_, index) =>
        call(index).then(
          () => ({ at: clock() }),
          (error) => ({ at: clock(), error }),
        ),
      ),
    );
  }

  /** Runs the clock until these calls have ended. */
  async function finish(started) {
    await vi.runAllTimersAsync();
    const ends = await started;
    const errors = ends.flatMap(({ error }) => error ?? []);
    return { ms: Math.max(...ends.map(({ at }) => at)), errors, requests: provider.sent.length };
  }

  return { provider, start, finish, run: (count) => finish(start(count)) };
}
