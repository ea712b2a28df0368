import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { defaultCacheDir } from '../models/cache-dir.js';
import type { GitHub } from './api.js';
import { boundedTransfer } from './transfer.js';

/** A folder to save to the Actions cache. Entries are immutable, so each run has a key of its own. */
export interface CacheEntry {
  path: string;
  key: string;
}

/** Gives the judge's cache folder, and the entry to save it as. Without an Actions cache there is no entry. */
export async function restoreJudgeCache(github: GitHub, label: string) {
  const { env, workspace } = github.context;
  const cache = env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL ? await import('@actions/cache') : null;
  if (!cache?.isFeatureAvailable()) return { directory: defaultCacheDir(env), entry: null };

  // The path is part of an entry's identity, and only a relative one is the same on every runner.
  const path = env.SCOREGATE_CACHE_DIR || join('.scoregate', '.judge-cache', label);
  const directory = resolve(workspace, path);
  // A pull request could commit verdicts of its own making there.
  if (!env.SCOREGATE_CACHE_DIR) await rm(directory, { recursive: true, force: true });
  const prefix = `${label}/`;
  const entry: CacheEntry = { path, key: prefix + randomUUID() };
  await boundedTransfer(github.signal, () => cache.restoreCache([path], entry.key, [prefix])).catch((error) => {
    github.log.warning(`could not restore the judge's cache: ${messageOf(error)}`);
  });
  return { directory, entry };
}

export async function saveJudgeCache({ signal, log }: GitHub, { path, key }: CacheEntry): Promise<void> {
  await boundedTransfer(signal, async () => (await import('@actions/cache')).saveCache([path], key)).catch((error) => {
    log.info(`The judge's cache is not saved: ${messageOf(error)}`);
  });
}
