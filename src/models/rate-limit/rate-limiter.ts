import { ModelError } from '../../errors.js';
import type { Endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import type { Call } from '../shared-call.js';
import { CircuitBreaker } from './circuit-breaker.js';
import { FairQueue } from './fair-queue.js';
import { isRetryable, RETRY, RETRY_BUDGET, retryDelay } from './retry.js';
import { Throttle } from './throttle.js';
import type { Attempt, Metered } from './types.js';
import { sleep, waitFor } from './wait.js';

const DEFAULT_MAX_CONCURRENCY = 256;

/** Sends one model's calls as fast as the provider takes them, retries them, and gives up in an outage. */
export class RateLimiter {
  private readonly calls = new Set<Call>();
  private readonly queue = new FairQueue<{ bytes: number; admit: (attempt: Attempt) => void }>();
  private readonly throttle = new Throttle();
  private readonly breaker = new CircuitBreaker();
  private maxConcurrency: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private newestAnswered = 0;

  constructor(
    private readonly endpoint: Pick<Endpoint, 'address' | 'variables'>,
    private readonly model: string,
  ) {}

  /** The lowest limit that any user of the model sets holds for all. */
  limitConcurrency(max: number | undefined): void {
    if (max !== undefined) this.maxConcurrency = Math.min(max, this.maxConcurrency ?? max);
  }

  /** An answer in the cache shows that the settings work, though a re-run sends only the requests that were rejected. */
  noteCacheHit(): void {
    this.breaker.hasWorked = true;
  }

  /** Rejects with the RequestError that ended this call alone, or with a ModelError that ends all calls. */
  async run<T extends Metered>(call: Call, bytes: number, send: () => Promise<T>): Promise<T> {
    let spent = 0;
    let first: Attempt | undefined;
    this.calls.add(call);
    try {
      for (;;) {
        const attempt = await this.waitForTurn(call, bytes);
        const result = await this.tryOnce(call, attempt, send);
        if (!(result instanceof RequestError)) return result;
        first ??= attempt;
        // A call that fails though a later one was answered is itself the cause, and must not hold up the others.
        const isOwnFault = isRetryable(result) && RETRY[result.kind].cost > 0 && first.number < this.newestAnswered;
        if (!isOwnFault) this.checkOutage(call, result);
        if (!isRetryable(result) || spent + RETRY[result.kind].cost >= RETRY_BUDGET) throw result;
        this.admit();
        await sleep(retryDelay(result, spent), call.signal);
        spent += RETRY[result.kind].cost;
      }
    } finally {
      this.calls.delete(call);
      if (this.calls.size === 0) {
        this.throttle.forgetInferred();
        this.breaker.forgetFailures();
      }
      this.admit();
    }
  }

  /** Ends the calls that are queued or in flight. Later calls start afresh. */
  abortAll(error: ModelError): ModelError {
    for (const call of this.calls) call.abort(error);
    return error;
  }

  private async tryOnce<T extends Metered>(call: Call, attempt: Attempt, send: () => Promise<T>) {
    try {
      const answer = await send();
      this.throttle.answer(attempt, answer, performance.now());
      this.breaker.answer();
      this.newestAnswered = Math.max(this.newestAnswered, attempt.number);
      return answer;
    } catch (error) {
      const now = performance.now();
      if (error instanceof RequestError && error.kind === 'busy') this.throttle.refuse(attempt, error, now);
      else this.throttle.fail(attempt, now);
      call.signal.throwIfAborted();
      if (!(error instanceof RequestError)) throw error;
      const isFatal = error.kind === 'fatal' || (error.kind === 'foreign' && !this.breaker.hasWorked);
      if (isFatal) throw this.abortAll(new ModelError(`${this.model}: ${error.reason}`));
      return error;
    }
  }

  private waitForTurn(call: Call, bytes: number): Promise<Attempt> {
    return waitFor<Attempt>(call.signal, (admit) => {
      const entry = { bytes, admit };
      call.onJoin = (caller) => this.queue.add(entry, caller);
      for (const caller of call.callers) call.onJoin(caller);
      queueMicrotask(() => this.admit());
      return () => {
        call.onJoin = undefined;
        this.queue.remove(entry);
      };
    });
  }

  private admit(): void {
    clearTimeout(this.timer);
    const { throttle, queue } = this;
    for (let next = queue.peek(); next; next = queue.peek()) {
      if (throttle.running >= (this.maxConcurrency ?? DEFAULT_MAX_CONCURRENCY)) return;
      const now = performance.now();
      const delay = Math.max(throttle.delay(next.bytes, now), this.breaker.delay(throttle.running, now));
      if (delay > 0) {
        if (Number.isFinite(delay)) this.timer = setTimeout(() => this.admit(), Math.ceil(delay));
        return;
      }
      queue.rotate();
      next.admit(throttle.take(next.bytes, now));
    }
  }

  private checkOutage(call: Call, error: RequestError): void {
    const others = { calls: this.calls.size - 1, running: this.throttle.running };
    const outage = this.breaker.fail(call, error, others, performance.now());
    if (outage === undefined) return;
    const { address, variables } = this.endpoint;
    const remedies: Partial<Record<RequestError['kind'], string>> = {
      unreachable: `check ${variables.url} and any proxy`,
      unexplained: `check the model's name, its \`params\` and ${variables.key}`,
    };
    const remedy = remedies[error.kind] ?? 'try again later';
    throw this.abortAll(new ModelError(`${this.model} at ${address} ${outage} (${error.reason}); ${remedy}`));
  }
}
