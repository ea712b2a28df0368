const abortHandlers = new WeakMap<AbortSignal, Set<() => void>>();

/** Gives a function that stops listening. Thousands of calls share a signal, whose own listeners are a slow list. */
function onAbort(signal: AbortSignal, handler: () => void): () => void {
  const handlers = abortHandlers.get(signal) ?? new Set();
  if (!abortHandlers.has(signal)) {
    abortHandlers.set(signal, handlers);
    signal.addEventListener('abort', () => {
      for (const handle of handlers) handle();
    });
  }
  handlers.add(handler);
  return () => handlers.delete(handler);
}

/** The callers who want one piece of work, each known by its signal. It aborts when the last of them does. */
export class Demand extends AbortController {
  readonly callers = new Set<AbortSignal>();
  ended = false;
  onJoin: ((caller: AbortSignal) => void) | undefined;

  /** Settles as the work does, unless the caller aborts first. */
  join<T>(caller: AbortSignal, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      caller.throwIfAborted();
      this.callers.add(caller);
      this.onJoin?.(caller);
      const stopListening = onAbort(caller, () => {
        reject(caller.reason);
        this.callers.delete(caller);
        if (this.callers.size === 0) this.abort(caller.reason);
      });
      work().then(resolve, reject).finally(stopListening);
    });
  }

  override abort(reason?: unknown): void {
    this.ended = true;
    super.abort(reason);
  }
}

/** Does the work for a key once, however many callers ask while it is under way. */
export function sharedWork<T>() {
  const underWay = new Map<string, { demand: Demand; result: Promise<T> }>();

  return (key: string, caller: AbortSignal, work: (demand: Demand) => Promise<T>): Promise<T> => {
    const twin = underWay.get(key);
    if (twin && !twin.demand.ended) return twin.demand.join(caller, () => twin.result);
    const demand = new Demand();
    return demand.join(caller, () => {
      const result = work(demand).finally(() => {
        if (underWay.get(key)?.demand === demand) underWay.delete(key);
      });
      underWay.set(key, { demand, result });
      return result;
    });
  };
}
