import type { Environment } from '../core/environment.js';
import { JudgeError } from '../errors.js';
import type { JudgeUsage } from '../report/summary.js';
import type { Demand } from './demand.js';
import type { Endpoint } from './endpoint.js';
import { Fault } from './fault.js';
import { isUnscored, type ProviderName, type Unscored } from './judge.js';
import { Pacer } from './pacer.js';
import type { Provider, Reply } from './providers/provider.js';

const ASKS = 3;
const DEFAULT_MAX_CONCURRENCY = 256;

const SDKS = {
  openai: () => import('./providers/openai.js'),
  anthropic: () => import('./providers/anthropic.js'),
};

export interface Question<Raw, Value> {
  model: string;
  send(provider: Provider, signal: AbortSignal): Promise<Reply<Raw>>;
  read(raw: Raw): Value | Unscored;
}

/** `rejected` marks a request that the provider would not take as it is. */
export type Ask = <Raw, Value>(
  question: Question<Raw, Value>,
  demand: Demand,
) => Promise<Value | (Unscored & { rejected?: boolean })>;

/** A provider's models, asked until they give a valid reply. The SDK loads with the first question. */
export function openModels(
  settings: { provider: ProviderName; max_concurrency?: number | undefined },
  { endpoint, env, usage }: { endpoint: Endpoint; env: Environment; usage: JudgeUsage },
): { ask: Ask; close(): void } {
  const pacer = new Pacer(endpoint, settings.max_concurrency ?? DEFAULT_MAX_CONCURRENCY);
  const closed = new AbortController();
  let connecting: Promise<Provider> | undefined;

  async function connect(): Promise<Provider> {
    const [sdk, { transport }] = await Promise.all([SDKS[settings.provider](), import('./providers/transport.js')]);
    return sdk.connect({ endpoint, env, fetch: transport(endpoint, closed.signal) });
  }

  const ask: Ask = async ({ model, send, read }, demand) => {
    connecting ??= connect();
    const provider = await connecting;
    try {
      for (let asked = 1; ; asked++) {
        closed.signal.throwIfAborted();
        const reply = await pacer.run(model, demand, (signal) => send(provider, signal).catch(unwrapFault));
        usage.calls++;
        usage.input_tokens += reply.inputTokens;
        usage.output_tokens += reply.outputTokens;
        const value = isUnscored(reply.value) ? reply.value : read(reply.value);
        if (!isUnscored(value)) return value;
        if (asked === ASKS) return { unscored: `the judge gave no valid reply in ${ASKS} tries; ${value.unscored}` };
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const rejected = error.kind === 'rejected';
      return {
        unscored: `the judge ${rejected ? 'rejected' : 'kept failing on'} the request (${error.reason})`,
        rejected,
      };
    }
  };

  return { ask, close: () => closed.abort(pacer.halt(new JudgeError('the judge was closed'))) };
}

/** An SDK may wrap what its `fetch` throws. */
function unwrapFault(error: unknown): never {
  throw error instanceof Error && error.cause instanceof Fault ? error.cause : error;
}
