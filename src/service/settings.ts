import { BlockList, isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import type { Environment } from '../core/environment.js';
import { InputError } from '../errors.js';
import type { ProviderName } from '../models/judge.js';

export interface ServeOptions {
  host: string;
  port: number;
  dataDir: string;
  redisUrl?: string;
  keysFile?: string;
  enforceKeysFrom?: Date;
  judgeProvider?: ProviderName;
  judgeModel?: string;
  judgeMaxConcurrency?: number;
}

/** What a worker thread needs to make the judge. */
export interface JudgeSetup {
  settings: { provider: ProviderName; model: string; max_concurrency: number | undefined };
  cache: { redisUrl: string } | { directory: string };
}

function fail(message: string): never {
  throw new InputError({ message });
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

export function checkOptions({ host, keysFile, enforceKeysFrom, redisUrl }: ServeOptions): void {
  if (keysFile === undefined && !isLoopback(host)) {
    fail(`--host ${host} is not loopback, so anyone could call the service; add --keys-file`);
  }
  if (keysFile === undefined && enforceKeysFrom) fail('--enforce-keys-from has no keys to enforce; add --keys-file');
  if (redisUrl !== undefined && !(/^rediss?:\/\//.test(redisUrl) && URL.canParse(redisUrl))) {
    fail('--redis-url must be a URL such as redis://host:6379 or rediss://user:password@host:6380');
  }
}

export function judgeSetupOf(options: ServeOptions, env: Environment): JudgeSetup | undefined {
  const { judgeProvider: provider, judgeModel: model, judgeMaxConcurrency, redisUrl, dataDir } = options;
  if (provider === undefined && model === undefined && judgeMaxConcurrency === undefined) return undefined;
  if (!provider || !model) fail('a judge needs both --judge-provider and --judge-model');
  const directory = resolve(env.SCOREGATE_CACHE_DIR || join(dataDir, 'cache'));
  return {
    settings: { provider, model, max_concurrency: judgeMaxConcurrency },
    cache: redisUrl === undefined ? { directory } : { redisUrl },
  };
}
