import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '../core/environment.js';

/** `SCOREGATE_CACHE_DIR`, else a folder in the user's own cache folder. */
export function defaultCacheDir(env: Environment): string {
  return resolve(env.SCOREGATE_CACHE_DIR || join(userCacheDir(env), 'scoregate'));
}

function userCacheDir(env: Environment): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return env.XDG_CACHE_HOME || join(homedir(), '.cache');
}
