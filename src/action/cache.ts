import { hash, randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf } from '../errors.js';
import { type GitHub, orNull, withTransferTimeout } from '../github/api.js';
import type { Checkout } from '../github/checkout.js';
import { type Context, isOnDefaultBranch, isPrivileged } from '../github/context.js';
import type { Subject } from '../github/subject.js';
import { openCommit } from '../github/trees.js';
import { defaultCacheDir } from '../models/cache-dir.js';
import type { Summary } from '../report/summary.js';
import { readState, writeState } from './state.js';

/**
 * An entry belongs to the ref that the workflow ran on. A job of one branch that scores another commit, as a dispatch
 * with `pull-request` does, must not leave that commit's answers for the branch to trust.
 */
function maySave(context: Context, { commit, target, pullNumber, fork }: Subject): boolean {
  if (pullNumber !== null && !isPrivileged(context.event)) return true;
  return commit === context.sha && !fork && !(target && isOnDefaultBranch(context));
}

/** A workflow decides which server answers as the model, so what it cached lapses once `.github/` changes. */
async function workflowsDigest(github: GitHub, checkout: Checkout): Promise<string> {
  const files = await orNull(openCommit(github, checkout, github.context.sha).then((commit) => commit.entries()));
  if (files === null) return randomUUID();
  const ids = [...files].flatMap(([path, { id }]) => (path.startsWith('.github/') ? `${path} ${id}` : []));
  return hash('sha256', ids.sort().join('\n')).slice(0, 16);
}

/** Restores predictions and grades from the Actions cache, if there is one, and returns their folder. */
export async function restoreCache(
  github: GitHub,
  checkout: Checkout,
  subject: Subject,
  label: string,
): Promise<string> {
  const { context } = github;
  const { env, workspace } = context;
  const cache = env.ACTIONS_RESULTS_URL || env.ACTIONS_CACHE_URL ? await import('@actions/cache') : null;
  if (!cache?.isFeatureAvailable()) return defaultCacheDir(env);

  // The path is part of an entry's identity, and only a relative one is the same on every runner.
  const path = env.SCOREGATE_CACHE_DIR || join('.scoregate', '.action-cache', label);
  const directory = resolve(workspace, path);
  // A pull request could commit forged answers there.
  if (!env.SCOREGATE_CACHE_DIR) await rm(directory, { recursive: true, force: true });
  const shared = `${label}/default-branch/`;
  const own = isOnDefaultBranch(context) ? shared : `${label}/${await workflowsDigest(github, checkout)}/`;
  // Entries are immutable, so each run saves under a new key.
  const key = own + randomUUID();
  await withTransferTimeout(github, () => cache.restoreCache([path], key, [...new Set([own, shared])])).catch(
    (error) => {
      github.log.warning(`could not restore the cache: ${messageOf(error)}`);
    },
  );
  if (maySave(context, subject)) writeState('cache', { path, key });
  return directory;
}

/** Answers and grades quote the items, and any fork's pull request can read the cache of a public repository's branch. */
export function protectWithheldText({ event, payload }: Context): void {
  if (!payload.repository?.private && isPrivileged(event)) writeState('keepsCacheLocal', true);
}

/** A run that ended early has no count of its calls, and may have paid for many. */
export function mayHaveCached({ judge_usage: judge, predictor_usage: predictor }: Summary): boolean {
  return (!judge && !predictor) || (judge?.calls ?? 0) + (predictor?.calls ?? 0) > 0;
}

/** Saves the cache that was restored. A cancelled step has no time for that, and leaves it to the post step. */
export async function saveCache(github: GitHub): Promise<void> {
  const entry = readState('cache');
  if (entry === null || readState('keepsCacheLocal') || github.signal.aborted) return;
  const save = async () => (await import('@actions/cache')).saveCache([entry.path], entry.key);
  await withTransferTimeout(github, save).catch((error) => {
    github.log.info(`The cache is not saved: ${messageOf(error)}`);
  });
  writeState('cache', null);
}
