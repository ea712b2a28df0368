import { setMaxListeners } from 'node:events';
import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher } from 'undici';
import { codeOf, InputError, messageOf } from '../errors.js';

const CONNECT_TIMEOUT_MS = 10_000;

/**
 * A pool of connections for requests to `url`, through the proxy that `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and
 * `NO_PROXY` give for it. Only connecting has a timeout. `closed` closes every socket, one that is still connecting too.
 */
export async function openConnections(url: string, closed: AbortSignal, maxResponseSize = -1): Promise<Dispatcher> {
  const { Agent, Pool, ProxyAgent } = await import('undici');
  setMaxListeners(0, closed);
  const socket = { signal: closed, timeout: CONNECT_TIMEOUT_MS };
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize };
  const proxy = getProxyForUrl(url);
  if (proxy === '') return new Agent({ ...options, connect: socket });
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new InputError({ message: 'HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be a URL such as http://proxy:3128' });
  }

  /** undici redials at once, and without end, after an error with a socket's code. This one has no code. */
  class Tunnels extends Pool {
    override connect(tunnel: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
      return super.connect(tunnel).catch((error) => {
        throw new Error(`no connection through the proxy: ${describeConnectionError(error)}`);
      });
    }
  }
  const clientFactory = (origin: URL, given: object) => new Tunnels(origin, given);
  return new ProxyAgent({ ...options, uri: proxy, proxyTls: socket, requestTls: socket, clientFactory });
}

/** A host with several addresses fails with a code and no message. */
export function describeConnectionError(error: unknown): string {
  return messageOf(error) || (codeOf(error) ?? 'connection error');
}
