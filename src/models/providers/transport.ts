import type { Dispatcher } from 'undici';
import * as z from 'zod';
import { asStructure } from '../../core/values.js';
import type { Endpoint } from '../endpoint.js';
import type { Unscored } from '../judge.js';
import { connectionError, excerpt, RequestError, responseError } from '../request-error.js';

/** A shorter key is a placeholder such as `ollama`, and masking it would garble ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Some servers count no tokens. */
export const TokenCount = z.int().min(0).catch(0);

/**
 * The options of both SDKs. All are given, or an SDK would read the process's own environment. Their `fetch` reads the
 * whole body, so that the timeout covers it, and follows no redirect, so that the key stays with its endpoint.
 */
export function clientOptions(endpoint: Endpoint, dispatcher: Dispatcher) {
  const { address, key, timeoutMs } = endpoint;

  async function fetch(url: unknown, { headers, body, signal }: RequestInit = {}): Promise<Response> {
    const { origin, pathname, search } = new URL(String(url));
    const request = { origin, path: pathname + search, method: 'POST', body: String(body), signal } as const;
    const response = await dispatcher
      .request({ ...request, headers: Object.fromEntries(new Headers(headers)) })
      .then(async (reply) => ({ ...reply, text: await reply.body.text() }))
      .catch((error) => {
        if (!signal?.aborted) throw connectionError(error);
        throw new RequestError('slow', `no answer within ${timeoutMs / 1000} s`);
      });
    // A provider may quote the request that it was sent.
    const text = key && key.length >= MIN_SECRET_LENGTH ? response.text.replaceAll(key, '***') : response.text;
    if (response.statusCode >= 300) throw responseError(response.statusCode, response.headers, text, endpoint);
    return new Response(text);
  }

  // The rate limiter does the retries.
  return { baseURL: address, timeout: timeoutMs, maxRetries: 0, logLevel: 'off', fetch } as const;
}

/** The SDKs' types promise a shape that a compatible server may not keep to. */
export async function parseReply<T>(
  request: { asResponse(): Promise<Response> },
  shape: z.ZodType<T>,
): Promise<T | Unscored> {
  const response = await request.asResponse().catch((error) => {
    // An SDK may wrap what its `fetch` throws.
    throw error?.cause instanceof RequestError ? error.cause : error;
  });
  const text = await response.text();
  return shape.safeParse(asStructure(text)).data ?? { unscored: `the reply does not fit this API: ${excerpt(text)}` };
}
