import { setMaxListeners } from 'node:events';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { JudgeError } from '../../errors.js';
import { type Endpoint, withoutKey } from '../endpoint.js';
import { Fault, faultOfConnection, faultOfResponse } from '../fault.js';

const CONNECT_TIMEOUT_MS = 10_000;
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;

function dispatcherFor(address: string, closed: AbortSignal): Dispatcher {
  setMaxListeners(0, closed);
  const socket = { signal: closed, timeout: CONNECT_TIMEOUT_MS };
  const options = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_RESPONSE_BYTES };
  const proxy = getProxyForUrl(address);
  if (proxy === '') return new Agent({ ...options, connect: socket });
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
    throw new JudgeError('HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be a URL such as http://proxy:3128');
  }
  return new ProxyAgent({ ...options, uri: proxy, proxyTls: socket, requestTls: socket });
}

/**
 * The `fetch` of both SDKs. It reads the whole body, so that their timeout covers it, and follows no redirect, so that
 * the key stays with its endpoint. Anything but a success is a Fault, judged on the body as the server sent it.
 */
export function transport(endpoint: Endpoint, closed: AbortSignal): typeof fetch {
  const dispatcher = dispatcherFor(endpoint.address, closed);

  async function post(url: URL, { headers, body, signal }: RequestInit) {
    const response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: 'POST',
      headers: Object.fromEntries(new Headers(headers)),
      body: String(body),
      signal,
    });
    return { ...response, text: await response.body.text() };
  }

  return async (url, init = {}) => {
    const { statusCode, headers, text } = await post(new URL(String(url)), init).catch((error) => {
      if (!init.signal?.aborted) throw faultOfConnection(error);
      throw new Fault('slow', `no answer within ${endpoint.timeoutMs / 1000} s`);
    });
    const body = withoutKey(text, endpoint);
    if (statusCode >= 300) throw faultOfResponse(statusCode, headers, body, endpoint);
    return new Response(body);
  };
}
