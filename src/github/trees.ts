import picomatch from 'picomatch';
import { shortCommit } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import { type CommitEntry, type CommitSource, commitTree } from '../files/commit-tree.js';
import type { FileTree } from '../files/tree.js';
import { describeFailure, type GitHub } from './api.js';
import { blobReader, downloadFile, type Listing } from './blobs.js';
import type { Checkout } from './checkout.js';
import { remoteParents } from './history.js';
import { statusOf } from './retry.js';

/** A commit, from git if the checkout has it, and else from GitHub. Throws when GitHub will not list it. */
export async function openCommit(github: GitHub, checkout: Checkout, commit: string): Promise<CommitSource> {
  const { git, root } = checkout;
  const location = { directory: github.context.workspace, root };
  // A partial clone, as a sparse checkout makes, fetches files on demand, which it cannot do without credentials.
  const isLocal = git && (commit === checkout.head || (!(await git.isPartial()) && (await git.resolve(commit))));
  if (isLocal) return { ...git.source(commit), ...location };
  const files = await listFiles(github, commit).catch((error) => throwUnreadable(commit, error));
  const read = blobReader(github, checkout, commit, files);
  async function* openBlob(entry: CommitEntry) {
    yield await read(entry).catch((error) => throwUnreadable(commit, error));
  }
  return { ...location, entries: async () => files, openBlob };
}

export function treeAt(github: GitHub, checkout: Checkout, commit: string): Promise<FileTree> {
  return openCommit(github, checkout, commit).then(commitTree, (error) =>
    unlistedTree(github, checkout, commit, error),
  );
}

/** Every file of a commit, by repository path. One call, unless GitHub truncates it: then one for each folder in it. */
async function listFiles(github: GitHub, tree_sha: string, prefix = '', files: Listing = new Map()) {
  const { api, repo } = github;
  const whole = (await api.rest.git.getTree({ ...repo, tree_sha, recursive: '1' })).data;
  const level = whole.truncated ? (await api.rest.git.getTree({ ...repo, tree_sha })).data : whole;
  if (level.truncated) throw new ScoregateError('a folder holds more files than GitHub lists');
  for (const { path, sha, type, mode, size = 0 } of level.tree) {
    if (type === 'blob') files.set(prefix + path, { id: sha, size, mode });
    if (type === 'tree' && whole.truncated) await listFiles(github, sha, `${prefix}${path}/`, files);
  }
  return files;
}

/** For a commit that GitHub would not list: files can still be read by name, but no glob can be expanded. */
function unlistedTree(github: GitHub, checkout: Checkout, commit: string, listingError: unknown): FileTree {
  const downloads = new Map<string, Promise<Uint8Array | null>>();

  async function nullIfAbsent(error: unknown): Promise<null> {
    // A commit that the token cannot see is a 404 too.
    return statusOf(error) === 404 && (await remoteParents(github, commit)) ? null : throwUnreadable(commit, error);
  }

  async function read(file: string): Promise<Uint8Array | null> {
    const path = checkout.repoPath(file);
    if (path && !downloads.has(file)) downloads.set(file, downloadFile(github, commit, path).catch(nullIfAbsent));
    return downloads.get(file) ?? null;
  }

  return {
    size: async (path) => (await read(path))?.length ?? null,
    async *open(path) {
      const bytes = await read(path);
      if (!bytes) throw listingError;
      yield bytes;
    },
    async find(pattern) {
      if (await read(pattern)) return [pattern];
      if (picomatch.scan(pattern).isGlob) throw listingError;
      return [];
    },
  };
}

function throwUnreadable(commit: string, error: unknown): never {
  const cause = describeFailure(error, 'contents: read');
  throw new ScoregateError(`cannot read commit ${shortCommit(commit)} from GitHub (${cause})`);
}
