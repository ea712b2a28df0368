import { setMaxListeners } from 'node:events';
import { JudgeError } from '../errors.js';
import type { Demand } from './demand.js';
import type { Endpoint } from './endpoint.js';
import { Fault } from './fault.js';
import { Pace, type Slot } from './pace.js';
import { FAULT_ALLOWANCE, isPassing, MAX_WAIT_MS, type PassingFault, RETRY, waitAfter } from './retry.js';
import { Turns } from './turns.js';

interface Call {
  model: string;
  demand: Demand;
  /** Of its allowance for faults. */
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
          if (demand.ended || !isPassing(error)) {
            this.pace.release();
            throw this.ending(call, error);
          }
          const waitMs = this.charge(call, slot, error);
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

  /** What ends a call that is not to be tried again. */
  private ending({ model, demand }: Call, error: unknown): unknown {
    if (demand.ended) return demand.signal.reason;
    const fatal = error instanceof Fault && error.kind === 'fatal';
    return fatal ? this.halt(new JudgeError(`${model}: ${error.reason}`), model) : error;
  }

  /** Gives the wait before the next try, or throws when there is to be none. */
  private charge(call: Call, slot: Slot, fault: PassingFault): number {
    const { cost } = RETRY[fault.kind];
    call.answersAtFirstFault ??= this.answers;
    // A call that keeps failing while others are answered is itself at fault, and must not slow them.
    if (cost > 0 && call.answersAtFirstFault < this.answers) this.pace.release();
    else {
      this.pace.refuse(slot, performance.now(), waitAfter(fault, 0));
      this.checkOutage(call, slot, fault);
    }
    const waitMs = waitAfter(fault, call.spent);
    call.spent += cost;
    if (call.spent >= FAULT_ALLOWANCE) throw fault;
    return waitMs;
  }

  private checkOutage(call: Call, slot: Slot, { kind, reason, retryAfterMs = 0 }: PassingFault): void {
    const { address, variables } = this.endpoint;
    const remedy = kind === 'unreachable' ? `check ${variables.url} and any proxy` : 'try again later';
    const outage = (what: string) => new JudgeError(`the judge at ${address} ${what} (${reason}); ${remedy}`);
    if (retryAfterMs > MAX_WAIT_MS) {
      throw this.halt(outage(`asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes`), call.model);
    }

    this.silence ??= { since: performance.now(), calls: new Set() };
    this.silence.calls.add(call);
    const silentMs = performance.now() - this.silence.since;
    const mayBeOneCall = RETRY[kind].cost > 0 && this.silence.calls.size === 1;
    if (slot.alone && !mayBeOneCall && silentMs >= RETRY[kind].patienceMs) {
      throw this.halt(outage(`has taken no call for ${Math.round(silentMs / 1000)} s`));
    }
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
