import type { Dispatcher } from 'undici';
import * as z from 'zod';
import { describeConnectionError } from '../../client/connections.js';
import { asStructure } from '../../core/values.js';
import { codeOf } from '../../errors.js';
import { type Endpoint, MAX_REPLY_MEBIBYTES } from '../endpoint.js';
import { errorIn } from '../error-replies.js';
import { type StatedLimit, statedLimits } from '../rate-limit/limit-headers.js';
import { excerpt, RequestError } from '../request-error.js';
import type { Answer } from '../types.js';

/** A shorter key is a placeholder such as `ollama`, and masking it would garble ordinary words. */
const MIN_SECRET_LENGTH = 8;
const DROPPED_CODES = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
const TOO_LARGE = `the reply is larger than ${MAX_REPLY_MEBIBYTES} MiB`;
const USED_HEADERS = /ratelimit|^retry-after/;
const DAY_MS = 86_400_000;

/** Some servers count no tokens. */
export const TokenCount = z.int().min(0).catch(0);

/** Passes through an SDK unread. A body would be a stream, which costs more than the request itself. */
class WholeResponse extends Response {
  constructor(
    readonly content: string,
    readonly limits: StatedLimit[],
  ) {
    super();
  }
}

/**
 * The options of both SDKs. All are given, or an SDK would read the process's own environment. Their `fetch` reads the
 * whole body, so that the timeout covers it, and follows no redirect, so that the key stays with its endpoint.
 */
export function clientOptions(endpoint: Endpoint, dispatcher: Dispatcher) {
  const { address, key } = endpoint;

  async function fetch(url: unknown, init: RequestInit = {}): Promise<Response> {
    const { origin, pathname, search } = new URL(String(url));
    const body = String(init.body);
    const request = { origin, path: pathname + search, method: 'POST', body, signal: init.signal } as const;
    const response = await dispatcher
      .request({ ...request, headers: Object.fromEntries(init.headers as Headers) })
      .then(async (reply) => ({ ...reply, text: await reply.body.text() }))
      .catch((error) => {
        if (codeOf(error) === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') throw new RequestError('rejected', TOO_LARGE);
        const kind = DROPPED_CODES.includes(codeOf(error) ?? '') ? 'failed' : 'unreachable';
        throw new RequestError(kind, describeConnectionError(error));
      });
    // A provider may quote the request that it was sent.
    const text = key && key.length >= MIN_SECRET_LENGTH ? response.text.replaceAll(key, '***') : response.text;
    const used = Object.entries(response.headers).filter(([name]) => USED_HEADERS.test(name));
    const headers = new Headers(
      used.map(([name, value]): [string, string] => [name, String(value).replace(/[^ -~]/g, '')]),
    );
    const error = errorIn({ status: response.statusCode, headers, text }, body, endpoint);
    if (error) throw error;
    return new WholeResponse(text, statedLimits(headers));
  }

  // Retries and timeouts are our own.
  return { baseURL: address, timeout: DAY_MS, maxRetries: 0, logLevel: 'off', fetch } as const;
}

/** The SDKs' types promise a shape that a compatible server may not keep to. */
export async function parseReply<T>(
  request: { asResponse(): Promise<Response> },
  shape: z.ZodType<Answer<T>['reply']>,
): Promise<Answer<T>> {
  try {
    const { content, limits } = (await request.asResponse()) as WholeResponse;
    const { data } = shape.safeParse(asStructure(content));
    return { reply: data ?? { unscored: `the reply does not fit this API: ${excerpt(content)}` }, limits };
  } catch (thrown) {
    // An SDK may wrap what its `fetch` throws.
    const error = thrown instanceof Error && thrown.cause instanceof RequestError ? thrown.cause : thrown;
    if (!(error instanceof RequestError && error.kind === 'invalid')) throw error;
    return { reply: { unscored: `the provider withheld the reply (${error.reason})` }, limits: error.limits };
  }
}
