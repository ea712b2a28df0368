import { Redis, type StandaloneConnectionOptions } from 'ioredis';
import { StandaloneConnector } from 'ioredis/built/connectors/index.js';
import type { ModelCache } from '../../models/cache.js';
import { FORMAT_VERSION } from '../job.js';

export const PREFIX = `scoregate:${FORMAT_VERSION}`;

const RECONNECT_MS = 500;
const KEEP_JUDGEMENTS_SECONDS = 30 * 24 * 3600;

/** Longer than BullMQ's blocking reads. A primary that vanished may never close its sockets. */
const SILENCE_MS = 15_000;
const RECONNECT_AND_RESEND = 2;

/** A replica counts as down, so the client dials again until the URL leads to a primary. */
class PrimaryConnector extends StandaloneConnector {
  constructor(options: unknown) {
    super(options as StandaloneConnectionOptions);
  }

  override check({ role }: { role?: string }): boolean {
    return role !== 'slave';
  }
}

/** Commands wait while Redis is down, as BullMQ's workers require, and the client reconnects by itself. */
export function connect(url: string, options: { lazyConnect?: boolean } = {}): Redis {
  return new Redis(url, {
    ...options,
    Connector: PrimaryConnector,
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_MS,
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the old primary keeps its connections open as a replica.
    reconnectOnError: ({ message }) => message.includes('READONLY') && RECONNECT_AND_RESEND,
  });
}

/** Changes nothing, yet fails where Redis takes no writes: on a replica, or with its memory or disk full. */
export const checkWritable = (redis: Redis) => redis.set(`${PREFIX}:probe`, '', 'XX');

export function redisCache(url: string): ModelCache {
  // The job store's connection reports outages.
  const redis = connect(url, { lazyConnect: true }).on('error', () => {});
  return {
    get: (key) => redis.get(`${PREFIX}:judge:${key}`),
    set: async (key, value) => void (await redis.set(`${PREFIX}:judge:${key}`, value, 'EX', KEEP_JUDGEMENTS_SECONDS)),
    close: async () => void (await redis.quit()),
  };
}
