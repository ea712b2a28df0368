import { isObject } from '../core/values.js';
import type { Endpoint } from './endpoint.js';
import { isUnscored } from './judge.js';
import { RateLimiter } from './rate-limit/rate-limiter.js';
import { isRetryable } from './rate-limit/retry.js';
import { RequestError } from './request-error.js';
import type { Call } from './shared-call.js';
import type { WithTimeout } from './timeouts.js';
import { PADDING, unlessTruncated } from './truncation.js';
import {
  type Answer,
  type ChatRequest,
  type Embeddings,
  type Generation,
  type NoResult,
  type Provider,
  SCHEMA_MODES,
  type SchemaMode,
  type TokenUsage,
} from './types.js';

const MAX_INVALID_REPLIES = 3;
/** In tokens. A lower count is never taken for a truncated input. */
const SMALLEST_CONTEXT = { chat: 1024, embedding: 128 };

/** On whose behalf a request is made. */
export interface Requester {
  call: Call;
  timeoutSeconds?: number | undefined;
  /** Hears of every reply that is paid for. */
  onReply(usage: TokenUsage | undefined): void;
}

/** A reply for which this gives Unscored is requested again. */
export type Validate = (reply: Generation) => unknown;

/** One model at one endpoint, behind its rate limiter. It gives a whole, valid reply, or the reason why there is none. */
export class RemoteModel {
  readonly limiter: RateLimiter;
  private schemaMode: SchemaMode = 'json_schema';

  constructor(
    private readonly name: string,
    private readonly endpoint: Endpoint,
    private readonly connect: () => Promise<Provider>,
    private readonly withTimeout: WithTimeout,
  ) {
    this.limiter = new RateLimiter(endpoint, name);
  }

  async generate(chat: ChatRequest, requester: Requester, validate?: Validate): Promise<Generation | NoResult> {
    const text = textOf(chat);
    let cutShort = 0;
    const send = (request: ChatRequest) => async (provider: Provider, signal: AbortSignal) => {
      const { schemaMode } = this;
      const sentAt = performance.now();
      const { reply, limits } = await provider
        .generate(this.name, request, { signal, schemaMode, cutShort })
        .catch((error) => Promise.reject(this.loosenSchema(error, request, schemaMode)));
      if (!isUnscored(reply) && reply.incomplete) cutShort++;
      return { reply: { ...reply, seconds: Math.round(performance.now() - sentAt) / 1000 }, limits };
    };
    const input = { text, smallestContext: SMALLEST_CONTEXT.chat };
    return untilValid(validate, async () => {
      const reply = await this.request<Generation>(requester, text, send(chat));
      return unlessTruncated(reply, input, () => this.request<Generation>(requester, text, send(padded(chat))));
    });
  }

  /** Only a text that is sent alone can be checked for truncation, since the server counts a batch's tokens together. */
  async embed(texts: string[], requester: Requester): Promise<Embeddings | NoResult> {
    const send = (inputs: string[]) =>
      untilValid<Embeddings>(undefined, () =>
        this.request(requester, inputs.join(''), (provider, signal) => provider.embed(this.name, inputs, signal)),
      );
    const [text = '', ...others] = texts;
    const reply = await send(texts);
    if (others.length > 0) return reply;
    return unlessTruncated(reply, { text, smallestContext: SMALLEST_CONTEXT.embedding }, () => send([text + PADDING]));
  }

  private async request<Reply extends { usage: TokenUsage }>(
    { call, onReply, timeoutSeconds }: Requester,
    text: string,
    send: (provider: Provider, signal: AbortSignal) => Promise<Answer<Reply>>,
  ): Promise<Reply | NoResult> {
    const provider = await this.connect();
    const timeoutMs = timeoutSeconds === undefined ? this.endpoint.timeoutMs : Math.ceil(timeoutSeconds * 1000);
    try {
      const { reply, usage } = await this.limiter.run(call, Buffer.byteLength(text) + 1, async () => {
        const answer = await this.withTimeout(timeoutMs, call.signal, (signal) => send(provider, signal));
        return { ...answer, usage: answer.reply.usage };
      });
      onReply(usage);
      return isUnscored(reply) ? { unscored: reply.unscored, invalid: true } : reply;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const rejected = !isRetryable(error);
      return {
        unscored: `the provider ${rejected ? 'rejected' : 'kept failing on'} the request (${error.reason})`,
        rejected,
      };
    }
  }

  /** Where the server takes no schema, the retry and all later requests ask in a looser way. */
  private loosenSchema(error: unknown, { schema }: ChatRequest, tried: SchemaMode): unknown {
    if (!(error instanceof RequestError && error.kind === 'no-schema')) return error;
    const looser = schema && SCHEMA_MODES[SCHEMA_MODES.indexOf(tried) + 1];
    if (!looser) return new RequestError('unexplained', error.reason);
    if (this.schemaMode === tried) this.schemaMode = looser;
    return new RequestError('failed', error.reason, 0);
  }
}

async function untilValid<Reply>(
  validate: ((reply: Reply) => unknown) | undefined,
  ask: () => Promise<Reply | NoResult>,
): Promise<Reply | NoResult> {
  for (let tries = 1; ; tries++) {
    const reply = await ask();
    if (isUnscored(reply) && !reply.invalid) return reply;
    const checked = isUnscored(reply) ? reply : validate?.(reply);
    if (!isUnscored(checked)) return reply;
    if (tries === MAX_INVALID_REPLIES) {
      return { unscored: `the model gave no valid reply in ${tries} tries; ${checked.unscored}` };
    }
  }
}

/** An image or a file counts by another measure than its length. */
function textOf({ messages }: ChatRequest): string {
  return messages
    .flatMap(({ content }) => content)
    .map((part) => (isObject(part) ? part.text : part))
    .filter((text) => typeof text === 'string')
    .join('\n');
}

/** The last message grows where it can, because some chat templates reject two user messages in a row. */
function padded(chat: ChatRequest): ChatRequest {
  const last = chat.messages.at(-1);
  const messages =
    typeof last?.content === 'string'
      ? chat.messages.with(-1, { ...last, content: last.content + PADDING })
      : [...chat.messages, { role: 'user', content: PADDING }];
  return { ...chat, messages };
}
