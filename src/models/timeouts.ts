import { RequestError } from './request-error.js';

/** Requests that are sent this close together may reach the server in either order. */
const REORDERING_MS = 1000;

export type WithTimeout = ReturnType<typeof queueAwareTimeouts>;

/**
 * Gives up on a request after `timeoutMs` in which neither it nor any request ahead of it was answered. A request in a
 * server's queue is therefore kept for as long as that queue moves, and one that hangs is not.
 */
export function queueAwareTimeouts() {
  const waiting = new Set<{ sentAt: number; timer: NodeJS.Timeout }>();

  return async <T>(timeoutMs: number, signal: AbortSignal, send: (signal: AbortSignal) => Promise<T>): Promise<T> => {
    const timeout = new AbortController();
    const expire = () => timeout.abort(new RequestError('slow', `no answer within ${timeoutMs / 1000} s`));
    const request = { sentAt: performance.now(), timer: setTimeout(expire, timeoutMs) };
    waiting.add(request);
    try {
      const answer = await send(AbortSignal.any([signal, timeout.signal]));
      for (const { sentAt, timer } of waiting) if (sentAt > request.sentAt - REORDERING_MS) timer.refresh();
      return answer;
    } catch (error) {
      throw timeout.signal.reason ?? error;
    } finally {
      clearTimeout(request.timer);
      waiting.delete(request);
    }
  };
}
