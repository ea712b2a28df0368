import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher } from 'undici';
import { codeOf, InputError, messageOf } from '../errors.js';
import { withDeadline } from './deadline.js';

const CONNECT_TIMEOUT_MS = 10_000;

export interface Call {
  method: 'GET' | 'POST';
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

/** The signal closes every socket, one that is still connecting too. */
async function connectionTo(origin: string, signal: AbortSignal): Promise<Dispatcher> {
  const { Client, ProxyAgent } = await import('undici');
  const noTimeouts = { headersTimeout: 0, bodyTimeout: 0 };
  const socket = { signal, timeout: CONNECT_TIMEOUT_MS };
  const proxy = getProxyForUrl(origin);
  if (proxy === '') return new Client(origin, { ...noTimeouts, connect: socket });
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new InputError({ message: 'HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be a URL such as http://proxy:3128' });
  }
  // Otherwise undici reconnects thousands of times to a proxy that closes the connection.
  function connectOnce(target: string | URL, options: object): Dispatcher {
    const client = new Client(target, options);
    return client.on('connectionError', (_origin, _targets, error) => void client.destroy(error));
  }
  return new ProxyAgent({ ...noTimeouts, uri: proxy, proxyTls: socket, requestTls: socket, factory: connectOnce });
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
      const connection = await connectionTo(call.origin, ended);
      ended.throwIfAborted();
      ended.addEventListener('abort', () => void connection.destroy());
      // undici takes any iterable as a body, though its types do not say so.
      const body = call.body && (trackSending(call.body) as unknown as Buffer);
      const { statusCode, headers, body: reply } = await connection.request({ ...call, body });
      return { status: statusCode, text: await reply.text(), location: headers.location?.toString() };
    });
  } catch (error) {
    if (signal?.aborted || error instanceof InputError) throw error;
    // A host with several addresses fails with a code and no message.
    return { error: messageOf(error) || (codeOf(error) ?? 'connection error'), sent };
  }
}
