import { InputError } from '../errors.js';
import { describeConnectionError, openConnections } from './connections.js';
import { withDeadline } from './deadline.js';

export interface Call {
  method: 'GET' | 'POST' | 'DELETE';
  origin: string;
  path: string;
  headers: Record<string, string>;
  body: Buffer | undefined;
}

export interface Reply {
  status: number;
  text: string;
  location: string | undefined;
}

export interface NoReply {
  error: string;
  /** Whether any of the call's body left this machine. */
  sent: boolean;
}

/**
 * Makes one try, on a connection of its own, and follows no redirect. On a kept-alive connection that the service
 * has just closed, a submission would fail with no way to tell whether it arrived.
 */
export async function send(call: Call, seconds: number, signal: AbortSignal | undefined): Promise<Reply | NoReply> {
  let sent = false;
  // undici asks for the body only once it is connected.
  function* trackSending(bytes: Buffer) {
    sent = true;
    yield bytes;
  }
  const reason = () => new Error(`${sent || !call.body ? 'no answer' : 'no connection'} within ${seconds} s`);

  try {
    return await withDeadline({ seconds, reason, signal }, async (ended) => {
      const connection = await openConnections(call.origin, ended);
      ended.throwIfAborted();
      // Node never frees a combined signal that still has a listener, nor the body that the listener can reach.
      ended.addEventListener('abort', () => void connection.destroy(), { once: true });
      // undici takes any iterable as a body, though its types do not say so.
      const body = call.body && (trackSending(call.body) as unknown as Buffer);
      const { statusCode, headers, body: reply } = await connection.request({ ...call, body });
      return { status: statusCode, text: await reply.text(), location: headers.location?.toString() };
    });
  } catch (error) {
    if (signal?.aborted || error instanceof InputError) throw error;
    return { error: describeConnectionError(error), sent };
  }
}
