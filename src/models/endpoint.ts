import type { Environment } from '../core/environment.js';
import { ModelError } from '../errors.js';
import type { ProviderName } from './judge.js';

const TIMEOUT_VARIABLE = 'SCOREGATE_JUDGE_TIMEOUT_SECONDS';
const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_TIMEOUT_SECONDS = 3600;
export const MAX_REPLY_MEBIBYTES = 64;

const HOSTED_URLS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };

export interface Endpoint {
  api: keyof typeof HOSTED_URLS;
  /** Without a final slash, and safe to show. */
  address: string;
  /** Null for a compatible server that was given none. */
  key: string | null;
  timeoutMs: number;
  /** The names to mention in a remedy. */
  variables: { key: string; url: string };
}

/** Throws a ModelError for settings with which no call could succeed. */
export function readEndpoint(provider: ProviderName, env: Environment): Endpoint {
  const api = provider.startsWith('anthropic') ? 'anthropic' : 'openai';
  const prefix = api.toUpperCase();
  const usesToken = api === 'anthropic' && !env.ANTHROPIC_API_KEY && env.ANTHROPIC_AUTH_TOKEN;
  const variables = { key: usesToken ? 'ANTHROPIC_AUTH_TOKEN' : `${prefix}_API_KEY`, url: `${prefix}_BASE_URL` };
  const url = readUrl(env[variables.url]?.trim() || HOSTED_URLS[api], variables.url);
  const isHosted = url.host === new URL(HOSTED_URLS[api]).host;
  if (isHosted && provider !== api) {
    throw new ModelError(
      `the provider \`${provider}\` needs a server other than ${url.host}: set ${variables.url} to its address, and ${variables.key} to its key if it has one`,
    );
  }

  const key = env[variables.key]?.trim() ?? null;
  const mayBeKeyless = api === 'openai' && !isHosted;
  // A secret that a workflow is denied arrives as an empty variable.
  if (key === '' || (key === null && !mayBeKeyless)) throw new ModelError(missingKey(variables.key));
  if (key !== null && /[^ -~]/.test(key)) {
    throw new ModelError(`${variables.key} holds a line break or another character that no key has; set it again`);
  }

  const seconds = Number(env[TIMEOUT_VARIABLE] || DEFAULT_TIMEOUT_SECONDS);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
    throw new ModelError(`${TIMEOUT_VARIABLE} must be a number above 0 and at most ${MAX_TIMEOUT_SECONDS}`);
  }
  return { api, address: url.href.replace(/\/+$/, ''), key, timeoutMs: Math.ceil(seconds * 1000), variables };
}

export function missingKey(variable: string): string {
  return `the model needs a key: set ${variable} (workflows run for forks and for Dependabot get no Actions secrets)`;
}

function readUrl(text: string, variable: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) return url;
  throw new ModelError(`${variable} must be a URL such as http://localhost:11434/v1, with no password or query`);
}
