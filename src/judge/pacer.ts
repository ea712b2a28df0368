import { setMaxListeners } from 'node:events';
import { JudgeError } from '../errors.js';
import type { Demand } from './demand.js';
import type { Endpoint } from './endpoint.js';
import { Fault, type PassingKind } from './fault.js';
import { Pace, type Slot } from './pace.js';
import { FAULT_ALLOWANCE, MAX_WAIT_MS, RETRY, waitAfter } from './retry.js';
import { Turns } from './turns.js';

interface Call {
  model: string;
  demand: Demand;
  spent: number;
  answersAtFirstFault?: number;
}

/** Sends calls as fast as the provider takes them, tries them again, and gives up when it has stopped answering. */
export class Pacer {
  private readonly calls = new Set<Call>();
  private readonly turns = new Turns<(slot: Slot) => void>();
  private pace: Pace;
  private timer: NodeJS.Timeout | undefined;
  private answers = 0;
  /** The faults since the last answer. */
  private silence: { since: number; calls: Set<Call> } | undefined;

  constructor(
    private readonly endpoint: Pick<Endpoint, 'address' | 'variables'>,
    private readonly maxRunning: number,
  ) {
    this.pace = new Pace(maxRunning);
  }

  /** Rejects with the Fault that ended this call alone, or with a JudgeError that ends all calls to its model. */
  async run<T>(model: string, demand: Demand, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const call: Call = { model, demand, spent: 0 };
    this.calls.add(call);
    // OpenAI's SDK leaves a listener on the signal for each try.
    setMaxListeners(0, demand.signal);
    try {
      for (;;) {
        const slot = await this.turn(demand);
        try {
          const answer = await send(demand.signal);
          this.answered(slot);
          return answer;
        } catch (error) {
          const waitMs = this.failed(call, slot, error);
          this.admit();
          await until(demand.signal, (done) => {
            const timer = setTimeout(done, waitMs);
            return () => clearTimeout(timer);
          });
        }
      }
    } finally {
      this.calls.delete(call);
      if (this.calls.size === 0) this.forget();
      this.admit();
    }
  }

  /** Ends the calls under way: all of them, or those to one model. Later calls start afresh. */
  halt(error: JudgeError, model?: string): JudgeError {
    for (const call of this.calls) if (model === undefined || call.model === model) call.demand.abort(error);
    return error;
  }

  private turn(demand: Demand): Promise<Slot> {
    return until<Slot>(demand.signal, (admitted) => {
      demand.onJoin = (caller) => this.turns.add(admitted, caller);
      for (const caller of demand.callers) demand.onJoin(caller);
      queueMicrotask(() => this.admit());
      return () => {
        demand.onJoin = undefined;
        this.turns.remove(admitted);
      };
    });
  }

  private admit(): void {
    clearTimeout(this.timer);
    while (this.turns.size > 0) {
      const now = performance.now();
      const delay = this.pace.delay(now);
      if (delay > 0) {
        if (Number.isFinite(delay)) this.timer = setTimeout(() => this.admit(), Math.ceil(delay));
        return;
      }
      this.turns.take()?.(this.pace.take(now));
    }
  }

  private answered(slot: Slot): void {
    this.answers++;
    this.silence = undefined;
    this.pace.answer(slot, performance.now(), this.turns.size);
  }

  /** Gives the wait before the next try, or throws what ends the call. */
  private failed(call: Call, slot: Slot, error: unknown): number {
    const { signal } = call.demand;
    if (signal.aborted || !(error instanceof Fault) || error.kind === 'fatal' || error.kind === 'rejected') {
      this.pace.release();
      signal.throwIfAborted();
      const fatal = error instanceof Fault && error.kind === 'fatal';
      throw fatal ? this.halt(new JudgeError(`${call.model}: ${error.reason}`), call.model) : error;
    }

    const { cost } = RETRY[error.kind];
    const waitMs = waitAfter(error, error.kind, call.spent);
    call.spent += cost;
    call.answersAtFirstFault ??= this.answers;
    // A call that keeps failing while others are answered is itself at fault, and must not slow them.
    if (cost > 0 && call.answersAtFirstFault < this.answers) this.pace.release();
    else {
      this.pace.refuse(slot, performance.now(), waitAfter(error, error.kind, 0));
      this.checkOutage(call, slot, error, error.kind);
    }
    if (waitMs > MAX_WAIT_MS) {
      const reason = `the judge asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes (${error.reason})`;
      throw this.halt(new JudgeError(`${call.model}: ${reason}; try later, or raise its limit`), call.model);
    }
    if (call.spent >= FAULT_ALLOWANCE) throw error;
    return waitMs;
  }

  private checkOutage(call: Call, slot: Slot, fault: Fault, kind: PassingKind): void {
    this.silence ??= { since: performance.now(), calls: new Set() };
    const { since, calls } = this.silence;
    calls.add(call);
    const silentMs = performance.now() - since;
    const mayBeOneCall = RETRY[kind].cost > 0 && calls.size === 1;
    if (!slot.alone || mayBeOneCall || silentMs < RETRY[kind].patienceMs) return;

    const { address, variables } = this.endpoint;
    const remedy = kind === 'unreachable' ? `check ${variables.url} and any proxy` : 'try again later';
    const outage = `the judge at ${address} has taken no call for ${Math.round(silentMs / 1000)} s`;
    throw this.halt(new JudgeError(`${outage} (${fault.reason}); ${remedy}`));
  }

  /** What one burst of work learned may be stale by the next. */
  private forget(): void {
    this.pace = new Pace(this.maxRunning);
    this.silence = undefined;
  }
}

/** Waits for `begin` to call back, or for an abort. Either way, the clean-up that `begin` gave is run. */
function until<T = void>(signal: AbortSignal, begin: (done: (value: T) => void) => () => void): Promise<T> {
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
