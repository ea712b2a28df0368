import { once } from 'node:events';

/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Deadline {
  seconds: number | null;
  reason(): Error;
  signal: AbortSignal | undefined;
}

/**
 * Runs work under a signal that aborts at the deadline, with the caller's signal, or once the work is over.
 * Aborted work throws the abort's reason, not its own error.
 */
export async function withDeadline<T>(deadline: Deadline, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const { seconds, reason, signal: outer } = deadline;
  outer?.throwIfAborted();
  const controller = new AbortController();
  const signal = outer ? AbortSignal.any([outer, controller.signal]) : controller.signal;
  const expire = () => controller.abort(reason());
  const timer = seconds === null ? undefined : setTimeout(expire, Math.min(seconds * 1000, LONGEST_TIMER_MS));
  try {
    return await work(signal);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

/** The same for work that takes no signal: the wait ends, but the work may continue. */
export function awaitWithin<T>(deadline: Deadline, work: () => Promise<T>): Promise<T> {
  return withDeadline(deadline, (signal) =>
    Promise.race([work(), once(signal, 'abort').then(() => Promise.reject(signal.reason))]),
  );
}
