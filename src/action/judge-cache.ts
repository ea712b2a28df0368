import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { type GitHub, withTransferTimeout } from '../github/api.js';
import { defaultCacheDir } from '../models/cache-dir.js';
import { readState, writeState } from './state.js';

/** Restores the judge's cache from the Actions cache, if there is one, and returns its folder. */
export async function restoreJudgeCache(github: GitHub, label: string): Promise<string> {
  const { env, workspace } = github.context;
  const cache = env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL ? await import('@actions/cache') : null;
  if (!cache?.isFeatureAvailable()) return defaultCacheDir(env);

  // The path is part of an entry's identity, and only a relative one is the same on every runner.
  const path = env.SCOREGATE_CACHE_DIR || join('.scoregate', '.judge-cache', label);
  const directory = resolve(workspace, path);
  // A pull request could commit forged verdicts there.
  if (!env.SCOREGATE_CACHE_DIR) await rm(directory, { recursive: true, force: true });
  // Entries are immutable, so each run saves under a new key.
  const key = `${label}/${randomUUID()}`;
  await withTransferTimeout(github, () => cache.restoreCache([path], key, [`${label}/`])).catch((error) => {
    github.log.warning(`could not restore the judge's cache: ${messageOf(error)}`);
  });
  writeState('cache', { path, key });
  return directory;
}

/** Saves the cache that was restored. A cancelled step has no time for that, and leaves it to the post step. */
export async function saveJudgeCache(github: GitHub): Promise<void> {
  const entry = readState('cache');
  if (entry === null || github.signal.aborted) return;
  const save = async () => (await import('@actions/cache')).saveCache([entry.path], entry.key);
  await withTransferTimeout(github, save).catch((error) => {
    github.log.info(`The judge's cache is not saved: ${messageOf(error)}`);
  });
  writeState('cache', null);
}
