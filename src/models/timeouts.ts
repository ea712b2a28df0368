import { RequestError } from './request-error.js';

/** Requests that are sent this close together may reach the server in either order. */
const REORDERING_MS = 1000;

export type WithTimeout = ReturnType<typeof queueAwareTimeouts>;

/**
 * Gives up on a request after `timeoutMs` in which neither it nor any request ahead of it was answered. A request in a
 * server's queue is therefore kept for as long as that queue moves, and one that hangs is not.
 */
export function queueAwareTimeouts() {
  const waiting = new Set<{ sentAt: number; movedAt: number }>();

  return async <T>(timeoutMs: number, signal: AbortSignal, send: (signal: AbortSignal) => Promise<T>): Promise<T> => {
    signal.throwIfAborted();
    const sentAt = performance.now();
    const request = { sentAt, movedAt: sentAt };
    const stop = new AbortController();
    const abort = () => stop.abort(signal.reason);
    let timer = setTimeout(function expire() {
      const leftMs = request.movedAt + timeoutMs - performance.now();
      if (leftMs > 0) timer = setTimeout(expire, leftMs);
      else stop.abort(new RequestError('slow', `no answer within ${timeoutMs / 1000} s`));
    }, timeoutMs);
    waiting.add(request);
    // AbortSignal.any costs several times as much.
    signal.addEventListener('abort', abort);
    try {
      const answer = await send(stop.signal);
      const now = performance.now();
      for (const other of waiting) if (other.sentAt > sentAt - REORDERING_MS) other.movedAt = now;
      return answer;
    } catch (error) {
      throw stop.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
      waiting.delete(request);
      signal.removeEventListener('abort', abort);
    }
  };
}
