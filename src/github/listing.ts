import { ScoregateError } from '../errors.js';
import type { CommitEntry } from '../files/commit-tree.js';
import { SYMLINK_MODE } from '../files/commit-tree.js';
import type { GitHub } from './api.js';

export type Listing = Map<string, CommitEntry>;

/** Every file of a commit, by repository path. One call, unless GitHub truncates it: then one for each folder in it. */
export async function listFiles(github: GitHub, tree_sha: string, prefix = '', files: Listing = new Map()) {
  const { api, repo } = github;
  const whole = (await api.rest.git.getTree({ ...repo, tree_sha, recursive: '1' })).data;
  const level = whole.truncated ? (await api.rest.git.getTree({ ...repo, tree_sha })).data : whole;
  if (level.truncated) throw new ScoregateError('a folder holds more files than GitHub lists');
  for (const { path, sha, type, mode, size = 0 } of level.tree) {
    if (type === 'blob') files.set(prefix + path, { id: sha, size, symlink: mode === SYMLINK_MODE });
    if (type === 'tree' && whole.truncated) await listFiles(github, sha, `${prefix}${path}/`, files);
  }
  return files;
}
