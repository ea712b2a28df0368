import * as z from 'zod';
import type { Environment } from '../../core/environment.js';
import { asStructure } from '../../core/values.js';
import type { Endpoint } from '../endpoint.js';
import { excerpt } from '../fault.js';
import type { Prompt, Unscored } from '../judge.js';

/** What a request was billed for, and what it gave. */
export interface Reply<Value> {
  value: Value | Unscored;
  inputTokens: number;
  outputTokens: number;
}

/** One request to a provider, through its SDK. */
export interface Provider {
  complete(model: string, prompt: Prompt, signal: AbortSignal): Promise<Reply<string>>;
  /** A vector for each text, in order. */
  embed(model: string, texts: string[], signal: AbortSignal): Promise<Reply<number[][]>>;
}

export interface Access {
  endpoint: Endpoint;
  env: Environment;
  fetch: typeof fetch;
}

/** The pacer does the retrying. Every option is given, or the SDK would look in the process's own environment. */
export function clientOptions({ endpoint, fetch }: Access) {
  return { baseURL: endpoint.address, timeout: endpoint.timeoutMs, maxRetries: 0, logLevel: 'off', fetch } as const;
}

/** A server that does not count tokens still grades. */
export const TokenCount = z.int().min(0).catch(0);

/** The SDKs' types promise a shape that a compatible server need not keep to. */
export async function readReply<Body, Value>(
  response: Promise<Response>,
  shape: z.ZodType<Body>,
  read: (body: Body) => Reply<Value>,
): Promise<Reply<Value>> {
  const text = await (await response).text();
  const body = shape.safeParse(asStructure(text));
  if (body.success) return read(body.data);
  return { value: { unscored: `the answer is not of this API: ${excerpt(text)}` }, inputTokens: 0, outputTokens: 0 };
}
