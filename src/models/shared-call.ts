const abortHandlers = new WeakMap<AbortSignal, Set<() => void>>();

/** Thousands of calls share one signal, and its own list of listeners is slow at that size. */
function abortHandlersOf(signal: AbortSignal): Set<() => void> {
  const handlers = abortHandlers.get(signal) ?? new Set();
  if (!abortHandlers.has(signal)) {
    abortHandlers.set(signal, handlers);
    signal.addEventListener(
      'abort',
      () => {
        for (const handle of handlers) handle();
      },
      { once: true },
    );
  }
  return handlers;
}

/** One call that several callers wait for, each known by its signal. It aborts when the last of them does. */
export class SharedCall<T = unknown> extends AbortController {
  readonly callers = new Set<AbortSignal>();
  onJoin: ((caller: AbortSignal) => void) | undefined;
  private result: Promise<T> | undefined;

  constructor(private readonly start: (call: SharedCall<T>) => Promise<T>) {
    super();
  }

  /** The first caller starts the call. Settles as the call does, unless this caller aborts first. */
  join(caller: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      caller.throwIfAborted();
      this.callers.add(caller);
      this.onJoin?.(caller);
      const leave = () => {
        reject(caller.reason);
        this.callers.delete(caller);
        if (this.callers.size === 0) this.abort(caller.reason);
      };
      const handlers = abortHandlersOf(caller).add(leave);
      this.result ??= this.start(this);
      this.result.then(resolve, reject).finally(() => handlers.delete(leave));
    });
  }
}

/** What the rate limiter needs of a call, whatever its result. */
export type Call = Omit<SharedCall, 'join'>;
