import type { JsonObject } from '../core/values.js';
import type { Unscored } from './judge.js';
import type { StatedLimit } from './rate-limit/limit-headers.js';

export interface ChatRequest {
  messages: ({ role: string; content?: unknown } & JsonObject)[];
  /** The JSON Schema that the reply's text should fit. A compatible server may ignore it. */
  schema?: { name: string; schema: JsonObject };
  /** Added to the request as they are, such as `temperature` or `tools`. */
  params?: JsonObject;
}

export interface Generation {
  text: string;
  /** The model's thinking, kept only where the text is empty: some servers put the whole reply there. */
  reasoning?: string | undefined;
  toolCalls: { name: string; arguments: unknown }[];
  /** Why the reply is not whole: a refusal, a token limit or a content filter. Such a reply is not cached. */
  incomplete?: string | undefined;
  usage: TokenUsage;
  /** How long the request that was answered took, without time queued or retried. The cache keeps it. */
  seconds: number;
}

export type TokenUsage = { input_tokens: number; output_tokens: number };

export type Embeddings = { vectors: number[][]; usage: TokenUsage };

/** Why one request has no result. */
export interface NoResult extends Unscored {
  /** The cause lies in this request, such as its length. Otherwise the provider failed, and a re-run may succeed. */
  rejected?: boolean;
  /** The reply could not be read, so asking again may help. */
  invalid?: boolean;
}

export interface Answer<Reply> {
  reply: Reply | (Unscored & { usage?: TokenUsage });
  limits: StatedLimit[];
}

/** The ways to ask for a schema, from the strictest. */
export const SCHEMA_MODES = ['json_schema', 'json_object', 'none'] as const;
export type SchemaMode = (typeof SCHEMA_MODES)[number];

export interface SendOptions {
  signal: AbortSignal;
  schemaMode: SchemaMode;
  /** How many earlier replies to this request were cut short. */
  cutShort: number;
}

/** Each method sends one request through the provider's SDK. */
export interface Provider {
  generate(model: string, request: ChatRequest, options: SendOptions): Promise<Answer<Omit<Generation, 'seconds'>>>;
  embed(model: string, texts: string[], signal: AbortSignal): Promise<Answer<Embeddings>>;
}
