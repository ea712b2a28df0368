import { messageOf } from '../errors.js';
import { diskCache, type ModelCache } from '../models/cache.js';
import { masksFor } from '../report/masking.js';
import type { RunDependencies } from './types.js';

/** The one cache of a run, for answers and grades alike. Without `reuse` every look-up misses, but results are stored. */
export async function openCache(
  { env, secrets, log, cacheDir }: Pick<RunDependencies, 'env' | 'secrets' | 'log' | 'cacheDir'>,
  reuse: boolean,
): Promise<ModelCache> {
  const disk = diskCache(await cacheDir());
  const { mask } = masksFor(env, secrets);
  let hasWarned = false;
  return {
    get: async (key) => (reuse ? disk.get(key) : null),
    async set(key, json) {
      if (mask(json) !== json) return;
      await disk.set(key, json).catch((error) => {
        if (!hasWarned) log.warning(`the cache cannot be written, so a re-run will pay again: ${messageOf(error)}`);
        hasWarned = true;
      });
    },
    close: disk.close,
  };
}
