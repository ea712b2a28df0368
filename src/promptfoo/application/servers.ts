import { asText, type JsonObject } from '../../core/values.js';
import type { Reading } from '../suite/reading.js';
import type { Provider } from './providers.js';

/** Where a model is served. Any but OpenAI's and Anthropic's own is reached through a variable with its address. */
export interface Server {
  provider: 'openai' | 'anthropic';
  url?: string | undefined;
  /** The variable in which promptfoo looks for the key. */
  key?: string | undefined;
  /** promptfoo asks it for a temperature of 0 and at most 1,024 tokens, unless told otherwise. */
  hasDefaults: boolean;
}

function compatible(url: string, key?: string, hasDefaults = true): Server {
  return { provider: 'openai', url, key, hasDefaults };
}

const GEMINI = compatible('https://generativelanguage.googleapis.com/v1beta/openai/', 'GEMINI_API_KEY', false);
const AZURE = compatible('https://YOUR-RESOURCE.openai.azure.com/openai/v1/', 'AZURE_API_KEY');

export const OPENAI: Server = { provider: 'openai', key: 'OPENAI_API_KEY', hasDefaults: true };
/** Stands for one that we cannot call, so that no hosted API takes its place unasked. */
export const UNKNOWN_SERVER = compatible('https://YOUR-SERVER/v1');

/** By the first part of a provider's id. */
const SERVERS = new Map<string, Server>([
  ['openai', OPENAI],
  ['anthropic', { provider: 'anthropic', key: 'ANTHROPIC_API_KEY', hasDefaults: true }],
  ['azure', AZURE],
  ['azureopenai', AZURE],
  ['google', GEMINI],
  ['palm', GEMINI],
  ['ollama', compatible('http://localhost:11434/v1', undefined, false)],
  ['localai', compatible('http://localhost:8080/v1', undefined, false)],
  ['docker', compatible('http://localhost:12434/engines/v1')],
  ['litellm', compatible('http://localhost:4000', 'LITELLM_API_KEY')],
  ['openrouter', compatible('https://openrouter.ai/api/v1', 'OPENROUTER_API_KEY')],
  ['groq', compatible('https://api.groq.com/openai/v1', 'GROQ_API_KEY')],
  ['mistral', compatible('https://api.mistral.ai/v1', 'MISTRAL_API_KEY')],
  ['deepseek', compatible('https://api.deepseek.com/v1', 'DEEPSEEK_API_KEY')],
  ['togetherai', compatible('https://api.together.xyz/v1', 'TOGETHER_API_KEY')],
  ['fireworks', compatible('https://api.fireworks.ai/inference/v1', 'FIREWORKS_API_KEY')],
  ['cerebras', compatible('https://api.cerebras.ai/v1', 'CEREBRAS_API_KEY')],
  ['xai', compatible('https://api.x.ai/v1', 'XAI_API_KEY')],
  ['perplexity', compatible('https://api.perplexity.ai', 'PERPLEXITY_API_KEY')],
  ['github', compatible('https://models.github.ai/inference', 'GITHUB_TOKEN')],
  ['cohere', compatible('https://api.cohere.ai/compatibility/v1', 'COHERE_API_KEY', false)],
  ['nvidia', compatible('https://integrate.api.nvidia.com/v1', 'NVIDIA_API_KEY')],
  ['alibaba', compatible('https://dashscope-intl.aliyuncs.com/compatible-mode/v1', 'DASHSCOPE_API_KEY')],
  ['hyperbolic', compatible('https://api.hyperbolic.xyz/v1', 'HYPERBOLIC_API_KEY')],
  ['vercel', compatible('https://ai-gateway.vercel.sh/v1', 'VERCEL_AI_GATEWAY_API_KEY')],
]);

/** The address of the compatible API, where a provider's `config` or an `env` gives one. For some, it is only the host. */
function urlIn(config: JsonObject, env: JsonObject, prefix: string): string | undefined {
  const variable = (suffix: string) => env[`${prefix.toUpperCase()}_${suffix}`];
  const apiHost = config.apiHost ?? variable('API_HOST');
  const apiBaseUrl = config.apiBaseUrl ?? variable('API_BASE_URL') ?? variable('BASE_URL');
  if ((apiBaseUrl ?? apiHost) === undefined) return undefined;
  const written = asText(apiBaseUrl ?? `https://${apiHost}`);
  const host = written.replace(/(\/v1)?\/*$/, '');
  if (prefix.startsWith('azure')) return `${host}/openai/v1/`;
  return prefix === 'ollama' || (prefix === 'openai' && apiBaseUrl === undefined) ? `${host}/v1` : written;
}

/** A known server with what the provider and the suite change. Undefined for one that we cannot call. */
export function serverOf(provider: Pick<Provider, 'id' | 'config' | 'env'>, reading: Reading): Server | undefined {
  const [prefix = ''] = provider.id.split(':');
  const known = SERVERS.get(prefix);
  if (known === undefined) return undefined;
  const { apiKeyEnvar, apiKey } = provider.config;
  const written = urlIn(provider.config, { ...reading.env, ...provider.env }, prefix);
  const isElsewhere = written !== undefined && !`${written}/`.startsWith(`https://api.${known.provider}.com/`);
  const named = apiKeyEnvar ?? /\benv\.(\w+)|^\$\{(\w+)\}$/.exec(asText(apiKey))?.slice(1).join('');
  // The key of OpenAI itself must not go to a server that had its own.
  const usual = isElsewhere && !known.url && apiKey !== undefined ? 'MODEL_API_KEY' : known.key;
  const url = isElsewhere ? reading.secrets.textWithout(written) : known.url;
  return { ...known, url, key: named ? asText(named) : usual };
}
