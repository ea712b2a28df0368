import type { JsonObject } from '../core/values.js';
import type { Unscored } from './judge.js';

export interface ChatRequest {
  messages: ({ role: string; content?: unknown } & JsonObject)[];
  /** The JSON Schema that the reply's text should fit. A compatible server may ignore it. */
  schema?: { name: string; schema: JsonObject };
  /** Added to the request as they are, such as `temperature` or `tools`. */
  params?: JsonObject;
}

export interface Generation {
  text: string;
  toolCalls: { name: string; arguments: unknown }[];
  /** Why the reply is not whole: a refusal, a token limit or a content filter. */
  incomplete?: string | undefined;
  usage: TokenUsage;
  /** How long the request that was answered took, without time queued or retried. The cache keeps it. */
  seconds: number;
}

export type TokenUsage = { input_tokens: number; output_tokens: number };

export type Embeddings = { vectors: number[][]; usage: TokenUsage };

export type InvalidReply = Unscored & { usage?: TokenUsage };

/** Each method sends one request through the provider's SDK. */
export interface Provider {
  generate(
    model: string,
    request: ChatRequest,
    signal: AbortSignal,
  ): Promise<Omit<Generation, 'seconds'> | InvalidReply>;
  embed(model: string, texts: string[], signal: AbortSignal): Promise<Embeddings | InvalidReply>;
}
