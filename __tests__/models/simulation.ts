import { onTestFinished, vi } from 'vitest';
import { RateLimiter } from '../../src/models/rate-limit/rate-limiter.js';
import { RequestError } from '../../src/models/request-error.js';
import { SharedCall } from '../../src/models/shared-call.js';
import { queueAwareTimeouts } from '../../src/models/timeouts.js';

const endpoint = { address: 'http://judge.test', variables: { key: 'KEY', url: 'URL' } };
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const BYTES = 2000;

export const busy = (retryAfterMs = 1000) => new RequestError('busy', 'HTTP 429', retryAfterMs);

export function seeded(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Latencies around a median, with a few up to four times as long. */
export function longTailed(medianMs, seed = 1) {
  const random = seeded(seed);
  return () => medianMs * Math.min(4, (1 / random() - 1) ** 0.3);
}

/** Refuses a call while `cap` are running. */
export const cappedAt =
  (cap) =>
  ({ running }) =>
    running >= cap ? busy() : undefined;

/** Takes `count` calls in each period of the clock, and says in whole seconds when the next one begins. */
export function windowOf(count, periodMs, { stated = false, namesWait = true } = {}) {
  const taken = new Map();
  return ({ now, limits }) => {
    const period = Math.floor(now / periodMs);
    taken.set(period, (taken.get(period) ?? 0) + 1);
    const remaining = Math.max(0, count - taken.get(period));
    if (stated) limits.push({ resource: 'requests', perMinute: (count * 60_000) / periodMs, remaining });
    const waitMs = namesWait ? Math.ceil((periodMs - (now % periodMs)) / 1000) * 1000 : undefined;
    return taken.get(period) > count ? new RequestError('busy', 'HTTP 429', waitMs, limits) : undefined;
  };
}

/**
 * A limit for each minute, as a bucket that starts full and holds `burstS` seconds' worth. Unless `stated`, its replies
 * have no headers at all. Another client takes `shared` of the refill.
 */
export function bucketOf(perMinute, options = {}) {
  const { resource = 'requests', burstS = 60, stated = true, shared = 0, extraCost = 0 } = options;
  const { refusalsCount = resource === 'requests' } = options;
  const [size, perMs] = [(perMinute * burstS) / 60, perMinute / 60_000];
  let [level, filledAt] = [size, 0];
  return ({ now, usage, limits }) => {
    [level, filledAt] = [Math.min(size, level + (now - filledAt) * perMs * (1 - shared)), now];
    const cost = extraCost + ({ requests: 1, 'output-tokens': usage.output_tokens }[resource] ?? usage.input_tokens);
    const fits = level >= cost;
    if (fits || refusalsCount) level = Math.max(-size, level - cost);
    if (stated) limits.push({ resource, perMinute, remaining: Math.max(0, Math.floor(level)) });
    return fits ? undefined : new RequestError('busy', 'HTTP 429', stated ? (cost - level) / perMs : undefined, limits);
  };
}

/**
 * A rate limiter and a provider on a simulated clock. `refuse({ now, running, number, item, usage, limits })` may give a
 * RequestError, and may add to the `limits` that the reply states. Calls beyond `slots` wait in the provider's queue,
 * and fail if that takes `gatewayMs`. `travelMs()` is how long a request takes to arrive.
 */
export function simulation(options = {}) {
  const { refuse = () => undefined, latencyMs = 200, refusalMs = 3, maxRunning = 256, slots = 1e9 } = options;
  const { gatewayMs = 1e9, travelMs } = options;
  vi.useFakeTimers({ loopLimit: 1e6 });
  onTestFinished(() => void vi.useRealTimers());
  const limiter = new RateLimiter(endpoint, 'model');
  limiter.limitConcurrency(maxRunning);
  const withTimeout = queueAwareTimeouts();
  const began = performance.now();
  const clock = () => performance.now() - began;
  const provider = { sent: [], running: 0, peak: 0, queue: [] };

  function waitInQueue() {
    return new Promise((resolve, reject) => {
      const turn = () => resolve(clearTimeout(timer));
      const timer = setTimeout(() => {
        provider.running--;
        provider.queue.splice(provider.queue.indexOf(turn), 1);
        reject(new RequestError('failed', 'HTTP 504'));
      }, gatewayMs);
      provider.queue.push(turn);
    });
  }

  async function serve(item) {
    if (travelMs) await sleep(travelMs());
    const number = provider.sent.push({ item, at: clock() });
    const answer = { usage: { input_tokens: BYTES / 4, output_tokens: 20 }, limits: [] };
    const fault = refuse({ now: clock(), running: provider.running, number, item, ...answer });
    if (fault) throw await sleep(refusalMs).then(() => fault);
    provider.peak = Math.max(provider.peak, ++provider.running);
    if (provider.running > slots) await waitInQueue();
    await sleep(typeof latencyMs === 'function' ? latencyMs(item) : latencyMs);
    provider.running--;
    provider.queue.shift()?.();
    return answer;
  }

  const send = (item, call) =>
    withTimeout(120_000, call.signal, (signal) => {
      return new Promise((resolve, reject) => {
        signal.addEventListener('abort', reject);
        serve(item).then(resolve, reject);
      });
    });

  /** Starts one caller's calls. Each gives `{ at }`, with the `error` that ended it, if any. */
  function start(count, { signal = new AbortController().signal, name = '' } = {}) {
    const call = (index) =>
      new SharedCall((shared) => limiter.run(shared, BYTES, () => send(name + index, shared))).join(signal);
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

  return { limiter, provider, start, finish, run: (count) => finish(start(count)) };
}
