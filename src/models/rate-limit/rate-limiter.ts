import { setMaxListeners } from 'node:events';
import { ModelError } from '../../errors.js';
import type { Endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import type { Call } from '../shared-call.js';
import { AdaptiveConcurrency, type Slot } from './adaptive-concurrency.js';
import { FairQueue } from './fair-queue.js';
import { isRetryable, MAX_WAIT_MS, RETRY, RETRY_BUDGET, type RetryableError, retryDelay } from './retry.js';

const DEFAULT_MAX_CONCURRENCY = 256;

/** Sends one model's calls as fast as the provider takes them, retries them, and gives up in an outage. */
export class RateLimiter {
  private readonly calls = new Set<Call>();
  private readonly queue = new FairQueue<(slot: Slot) => void>();
  private slots = new AdaptiveConcurrency();
  private maxConcurrency: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private answers = 0;
  /** The calls that have failed since the last answer. */
  private failing: { since: number; calls: Set<Call> } | undefined;

  constructor(
    private readonly endpoint: Pick<Endpoint, 'address' | 'variables'>,
    private readonly model: string,
  ) {}

  /** The lowest limit that any user of the model sets holds for all. */
  limitConcurrency(max: number | undefined): void {
    if (max !== undefined) this.maxConcurrency = Math.min(max, this.maxConcurrency ?? max);
  }

  /** Rejects with the RequestError that ended this call alone, or with a ModelError that ends all calls. */
  async run<T>(call: Call, send: () => Promise<T>): Promise<T> {
    let spent = 0;
    let answersAtFirstError: number | undefined;
    this.calls.add(call);
    // OpenAI's SDK leaves a listener on the signal for each try.
    setMaxListeners(0, call.signal);
    try {
      for (;;) {
        const slot = await this.acquire(call);
        try {
          const answer = await send();
          this.answers++;
          this.failing = undefined;
          this.slots.answer(slot, performance.now(), this.queue.size);
          return answer;
        } catch (error) {
          if (call.signal.aborted || !isRetryable(error)) {
            this.slots.release();
            call.signal.throwIfAborted();
            const fatal = error instanceof RequestError && error.kind === 'fatal';
            throw fatal ? this.abortAll(new ModelError(`${this.model}: ${error.reason}`)) : error;
          }
          const { cost } = RETRY[error.kind];
          answersAtFirstError ??= this.answers;
          // A call that keeps failing while others are answered is itself the cause, and must not slow them.
          if (cost > 0 && answersAtFirstError < this.answers) this.slots.release();
          else {
            this.slots.refuse(slot, performance.now(), retryDelay(error, 0));
            this.checkOutage(call, slot, error);
          }
          if (spent + cost >= RETRY_BUDGET) throw error;
          this.admit();
          await waitFor(call.signal, (done) => {
            const timer = setTimeout(done, retryDelay(error, spent));
            return () => clearTimeout(timer);
          });
          spent += cost;
        }
      }
    } finally {
      this.calls.delete(call);
      if (this.calls.size === 0) {
        // What one burst of work learned may be stale by the next.
        this.slots = new AdaptiveConcurrency();
        this.failing = undefined;
      }
      this.admit();
    }
  }

  /** Ends the calls that are queued or in flight. Later calls start afresh. */
  abortAll(error: ModelError): ModelError {
    for (const call of this.calls) call.abort(error);
    return error;
  }

  private acquire(call: Call): Promise<Slot> {
    return waitFor<Slot>(call.signal, (admitted) => {
      call.onJoin = (caller) => this.queue.add(admitted, caller);
      for (const caller of call.callers) call.onJoin(caller);
      queueMicrotask(() => this.admit());
      return () => {
        call.onJoin = undefined;
        this.queue.remove(admitted);
      };
    });
  }

  private admit(): void {
    clearTimeout(this.timer);
    while (this.queue.size > 0) {
      const now = performance.now();
      const delay = this.slots.delay(now, this.maxConcurrency ?? DEFAULT_MAX_CONCURRENCY);
      if (delay > 0) {
        if (Number.isFinite(delay)) this.timer = setTimeout(() => this.admit(), Math.ceil(delay));
        return;
      }
      this.queue.take()?.(this.slots.take(now));
    }
  }

  private checkOutage(call: Call, slot: Slot, { kind, reason, retryAfterMs = 0 }: RetryableError): void {
    const { address, variables } = this.endpoint;
    const remedy = kind === 'unreachable' ? `check ${variables.url} and any proxy` : 'try again later';
    const outage = (what: string) => new ModelError(`${this.model} at ${address} ${what} (${reason}); ${remedy}`);
    if (retryAfterMs > MAX_WAIT_MS) {
      throw this.abortAll(outage(`asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes`));
    }

    this.failing ??= { since: performance.now(), calls: new Set() };
    this.failing.calls.add(call);
    const failingMs = performance.now() - this.failing.since;
    const mayBeOneCall = RETRY[kind].cost > 0 && this.failing.calls.size === 1;
    if (slot.alone && !mayBeOneCall && failingMs >= RETRY[kind].outageMs) {
      throw this.abortAll(outage(`has taken no call for ${Math.round(failingMs / 1000)} s`));
    }
  }
}

/** Waits for `begin` to call back, or for an abort. Either way, the clean-up that `begin` gave is run. */
function waitFor<T = void>(signal: AbortSignal, begin: (done: (value: T) => void) => () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = () => {
      cleanUp();
      reject(signal.reason);
    };
    const cleanUp = begin((value) => {
      signal.removeEventListener('abort', abort);
      cleanUp();
      resolve(value);
    });
    signal.addEventListener('abort', abort, { once: true });
  });
}
