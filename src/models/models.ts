import { openConnections } from '../client/connections.js';
import type { Environment, Log } from '../core/environment.js';
import { InputError, ModelError } from '../errors.js';
import type { JudgeCache } from './cache.js';
import { cachedCalls } from './cached-calls.js';
import { batchEmbeddings } from './embedding-batches.js';
import { readEndpoint } from './endpoint.js';
import { isUnscored, type ProviderName, type Unscored } from './judge.js';
import { RateLimiter } from './rate-limit/rate-limiter.js';
import { RequestError } from './request-error.js';
import type { Call } from './shared-call.js';
import type { ChatRequest, Generation, InvalidReply, Provider, TokenUsage } from './types.js';

const MAX_INVALID_REPLIES = 3;
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;

const SDKS = {
  openai: () => import('./providers/openai.js'),
  anthropic: () => import('./providers/anthropic.js'),
};

export type Models = ReturnType<typeof openModels>;
export type ModelDependencies = { env: Environment; cache: JudgeCache; log: Log };

export interface GenerateOptions {
  /** Each repeat of a request is sent and cached by itself. */
  repeat?: number;
  signal?: AbortSignal | undefined;
  /** A reply for which this gives Unscored is requested again, and never cached. */
  validate?: (reply: Generation) => unknown;
}

/** The models of one run or service. All clients share the cache, and one rate limiter for each endpoint and model. */
export function openModels({ env, cache, log }: ModelDependencies) {
  const limiters = new Map<string, RateLimiter>();
  const closed = new AbortController();
  const cachedCall = cachedCalls(cache, log);

  /** Throws a ModelError for a missing key. Each client counts its own usage, and loads its SDK with the first call. */
  function client(settings: { provider: ProviderName; max_concurrency?: number | undefined }) {
    const endpoint = readEndpoint(settings.provider, env);
    const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };
    let connecting: Promise<Provider> | undefined;

    async function connect(): Promise<Provider> {
      const sdk = await SDKS[settings.provider]();
      return sdk.connect(endpoint, await openConnections(endpoint.address, closed.signal, MAX_RESPONSE_BYTES), env);
    }

    async function request<Reply extends { usage: TokenUsage }>(
      model: string,
      call: Call,
      send: (provider: Provider) => Promise<Reply | InvalidReply>,
      validate?: (reply: Reply) => unknown,
    ): Promise<Reply | (Unscored & { rejected?: boolean })> {
      connecting ??= connect();
      const provider = await connecting;
      const name = `${endpoint.address} ${model}`;
      const limiter = limiters.get(name) ?? new RateLimiter(endpoint, model);
      limiters.set(name, limiter);
      limiter.limitConcurrency(settings.max_concurrency);
      try {
        for (let tries = 1; ; tries++) {
          closed.signal.throwIfAborted();
          const reply = await limiter.run(call, () => send(provider));
          usage.calls++;
          usage.input_tokens += reply.usage?.input_tokens ?? 0;
          usage.output_tokens += reply.usage?.output_tokens ?? 0;
          const checked = isUnscored(reply) ? reply : validate?.(reply);
          if (!isUnscored(checked)) return reply;
          if (tries === MAX_INVALID_REPLIES) {
            return { unscored: `the model gave no valid reply in ${tries} tries; ${checked.unscored}` };
          }
        }
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        const rejected = error.kind === 'rejected';
        const failure = rejected ? 'rejected' : 'kept failing on';
        return { unscored: `the provider ${failure} the request (${error.reason})`, rejected };
      }
    }

    async function cached<T>(key: unknown[], send: (call: Call) => Promise<T | Unscored>, signal?: AbortSignal) {
      const { result, reused } = await cachedCall(key, send, signal);
      if (reused) usage.cache_hits++;
      return isUnscored(result) ? { unscored: result.unscored } : result;
    }

    function generate(model: string, chat: ChatRequest, { repeat = 1, signal, validate }: GenerateOptions = {}) {
      const key = ['generate', settings.provider, endpoint.address, model, chat, repeat];
      const send = (call: Call) =>
        request<Generation>(model, call, (sdk) => timed(() => sdk.generate(model, chat, call.signal)), validate);
      return cached<Generation>(key, send, signal);
    }

    /**
     * Gives a function that embeds texts, in batches with other calls, and reduces their vectors to the `name`d result.
     * Only that is cached: vectors are a hundred times larger, and would push everything else out.
     */
    function embed<T>(model: string, name: string, reduce: (vectors: number[][]) => T | Unscored) {
      if (settings.provider === 'anthropic') {
        const message = 'the provider `anthropic` has no embeddings; use `openai`, or another evaluator';
        throw new InputError({ message });
      }
      const batched = batchEmbeddings((texts, call) =>
        request(model, call, (sdk) => sdk.embed(model, texts, call.signal)),
      );
      return (texts: string[], signal?: AbortSignal) => {
        const send = (call: Call) => batched(texts, call.signal).then((got) => (isUnscored(got) ? got : reduce(got)));
        return cached<T>([name, endpoint.address, model, ...texts], send, signal);
      };
    }

    return { generate, embed, usage: () => ({ ...usage }) };
  }

  /** Stops the calls in flight, and closes the connections and the cache. */
  async function close(): Promise<void> {
    const error = new ModelError('the connection to the model was closed');
    for (const limiter of limiters.values()) limiter.abortAll(error);
    closed.abort(error);
    await cache.close();
  }

  return { client, close };
}

async function timed<Reply>(send: () => Promise<Reply>): Promise<Reply & { seconds: number }> {
  const sentAt = performance.now();
  const reply = await send();
  return { ...reply, seconds: Math.round(performance.now() - sentAt) / 1000 };
}
