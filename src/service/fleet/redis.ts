import { Redis } from 'ioredis';
import type { JudgeCache } from '../../models/cache.js';
import { FORMAT_VERSION } from '../job.js';

export const PREFIX = `scoregate:${FORMAT_VERSION}`;

const RECONNECT_MS = 500;
const KEEP_JUDGEMENTS_SECONDS = 30 * 24 * 3600;

/** Commands wait while Redis is down, as BullMQ's workers require, and the client reconnects by itself. */
export function connect(url: string, options: { lazyConnect?: boolean } = {}): Redis {
  return new Redis(url, { ...options, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
}

export function redisCache(url: string): JudgeCache {
  // The job store's connection reports outages.
  const redis = connect(url, { lazyConnect: true }).on('error', () => {});
  return {
    get: (key) => redis.get(`${PREFIX}:judge:${key}`),
    set: async (key, value) => void (await redis.set(`${PREFIX}:judge:${key}`, value, 'EX', KEEP_JUDGEMENTS_SECONDS)),
    close: async () => void (await redis.quit()),
  };
}
