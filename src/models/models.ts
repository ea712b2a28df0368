import { openConnections } from '../client/connections.js';
import type { Environment, Log } from '../core/environment.js';
import { InputError, ModelError } from '../errors.js';
import type { ModelCache } from './cache.js';
import { type CachedCall, cachedCalls } from './cached-calls.js';
import { batchEmbeddings } from './embedding-batches.js';
import { type Endpoint, MAX_REPLY_MEBIBYTES, readEndpoint } from './endpoint.js';
import { isUnscored, type ProviderName, type Unscored } from './judge.js';
import { RemoteModel, type Validate } from './remote-model.js';
import type { Call } from './shared-call.js';
import { queueAwareTimeouts } from './timeouts.js';
import type { ChatRequest, Generation, NoResult, Provider, TokenUsage } from './types.js';

const MAX_RESPONSE_BYTES = MAX_REPLY_MEBIBYTES * 2 ** 20;

const SDKS = {
  openai: () => import('./providers/openai.js'),
  anthropic: () => import('./providers/anthropic.js'),
};

export type Models = ReturnType<typeof openModels>;
type ModelDependencies = { env: Environment; cache: ModelCache; log: Log };

export interface GenerateOptions {
  /** In place of the endpoint's. */
  timeoutSeconds?: number | undefined;
  /** Each repeat of a request is sent and cached by itself. */
  repeat?: number;
  signal?: AbortSignal | undefined;
  /** A reply for which this gives Unscored is requested again, and never cached. */
  validate?: Validate;
}

/** The next try may do better than a reply that is cut short or empty. */
function isWhole({ incomplete, text, toolCalls }: Generation): boolean {
  return !incomplete && (text.trim() !== '' || toolCalls.length > 0);
}

/** The models of one run or service. All clients share the cache, the connections, and each model's rate limiter. */
export function openModels({ env, cache, log }: ModelDependencies) {
  const providers = new Map<Endpoint['api'], Promise<Provider>>();
  const remotes = new Map<string, RemoteModel>();
  const closed = new AbortController();
  const cachedCall = cachedCalls(cache, log);
  // One for all models, since a local server has one queue for them.
  const withTimeout = queueAwareTimeouts();

  async function connect(endpoint: Endpoint): Promise<Provider> {
    const { api, address } = endpoint;
    const connecting =
      providers.get(api) ??
      Promise.all([SDKS[api](), openConnections(address, closed.signal, MAX_RESPONSE_BYTES)]).then(
        ([sdk, connections]) => sdk.connect(endpoint, connections, env),
      );
    providers.set(api, connecting);
    const provider = await connecting;
    closed.signal.throwIfAborted();
    return provider;
  }

  /** Throws a ModelError for a missing key. Each client counts its own usage, and the first call loads the SDK. */
  function client({ provider, max_concurrency }: { provider: ProviderName; max_concurrency?: number | undefined }) {
    const endpoint = readEndpoint(provider, env);
    const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };

    function onReply(tokens: TokenUsage | undefined): void {
      usage.calls++;
      usage.input_tokens += tokens?.input_tokens ?? 0;
      usage.output_tokens += tokens?.output_tokens ?? 0;
    }

    function remoteModel(model: string): RemoteModel {
      const key = `${endpoint.api} ${model}`;
      const remote = remotes.get(key) ?? new RemoteModel(model, endpoint, () => connect(endpoint), withTimeout);
      remotes.set(key, remote);
      remote.limiter.limitConcurrency(max_concurrency);
      return remote;
    }

    async function cached<T>(remote: RemoteModel, call: CachedCall<T>, signal?: AbortSignal): Promise<T | NoResult> {
      const { result, reused } = await cachedCall(call, signal);
      if (reused) {
        usage.cache_hits++;
        remote.limiter.noteCacheHit();
      }
      return result;
    }

    /** Rejects with a ModelError when no request to the model can succeed. */
    function generate(model: string, chat: ChatRequest, options: GenerateOptions = {}) {
      const { repeat = 1, signal, validate, timeoutSeconds } = options;
      const remote = remoteModel(model);
      const request = ['generate', endpoint.api, endpoint.address, model, chat, repeat];
      const send = (call: Call) => remote.generate(chat, { call, onReply, timeoutSeconds }, validate);
      // A reply that has passed its caller's own test may have all its content in the reasoning.
      return cached<Generation>(remote, { request, send, isWhole: validate ? undefined : isWhole }, signal);
    }

    /**
     * Gives a function that embeds texts, in batches with other calls, and reduces their vectors to the `name`d result.
     * Only that is cached: vectors are a hundred times larger, and would push everything else out.
     */
    function embed<T>(model: string, name: string, reduce: (vectors: number[][]) => T | Unscored) {
      if (endpoint.api === 'anthropic') {
        const message = 'the provider `anthropic` has no embeddings; use `openai`, or another evaluator';
        throw new InputError({ message });
      }
      const remote = remoteModel(model);
      const batched = batchEmbeddings((texts, call) => remote.embed(texts, { call, onReply }));
      return (texts: string[], signal?: AbortSignal) => {
        const send = (call: Call) => batched(texts, call.signal).then((got) => (isUnscored(got) ? got : reduce(got)));
        return cached<T>(remote, { request: [name, endpoint.address, model, ...texts], send }, signal);
      };
    }

    return { generate, embed, usage: () => ({ ...usage }) };
  }

  /** Stops the calls in flight, and closes the connections and the cache. */
  async function close(): Promise<void> {
    const error = new ModelError('the connection to the model was closed');
    for (const { limiter } of remotes.values()) limiter.abortAll(error);
    closed.abort(error);
    await cache.close();
  }

  return { client, close };
}
