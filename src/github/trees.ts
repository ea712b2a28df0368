import { createHash } from 'node:crypto';
import { lstat, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import picomatch from 'picomatch';
import { ScoregateError } from '../errors.js';
import { type CommitEntry, commitTree } from '../files/commit-tree.js';
import type { FileTree } from '../files/tree.js';
import { describeFailure, type GitHub, orNull } from './api.js';
import { type Checkout, pathWithin } from './checkout.js';
import { publishedParents } from './history.js';
import { type Listing, listFiles } from './listing.js';
import { statusOf } from './retry.js';

function unreadable(commit: string, error: unknown): ScoregateError {
  const cause = describeFailure(error, 'contents: read');
  return new ScoregateError(`cannot read commit ${commit.slice(0, 7)} from GitHub (${cause})`);
}

/** The raw media type is the only one that serves a file above 1 MB. */
async function download({ api, repo }: GitHub, commit: string, path: string): Promise<Uint8Array> {
  const { data } = await api.request('GET /repos/{owner}/{repo}/contents/{+path}', {
    ...repo,
    path: path.split('/').map(encodeURIComponent).join('/'),
    ref: commit,
    headers: { accept: 'application/vnd.github.raw+json' },
    request: { parseSuccessResponseBody: false },
  });
  return buffer(data);
}

/** The checked-out file's bytes, if they are that blob. */
async function workingCopy(path: string, { id, size }: CommitEntry): Promise<Uint8Array | null> {
  const stats = await lstat(path);
  if (!stats.isFile() || stats.size !== size) return null;
  const bytes = await readFile(path);
  return createHash('sha1').update(`blob ${size}\0`).update(bytes).digest('hex') === id ? bytes : null;
}

/** Only the files that differ from the checkout's cost a call. */
function listedTree(github: GitHub, { root, git }: Checkout, commit: string, files: Listing): FileTree {
  const blobs = new Map([...files].map(([path, entry]) => [entry.id, { ...entry, path }]));
  const downloads = new Map<string, Promise<Uint8Array>>();

  async function fetchBlob(id: string): Promise<Uint8Array> {
    const blob = blobs.get(id);
    if (blob && !blob.symlink) return download(github, commit, blob.path);
    // The contents API would follow the link.
    const { data } = await github.api.rest.git.getBlob({ ...github.repo, file_sha: id });
    return Buffer.from(data.content, 'base64');
  }

  async function* openBlob(id: string): AsyncIterable<Uint8Array> {
    const blob = blobs.get(id);
    const unchanged = blob && (await orNull(workingCopy(join(root, blob.path), blob)));
    if (unchanged) return yield unchanged;
    if (git && (await git.hasObject(id))) return yield* git.openBlob(id);
    const bytes = downloads.get(id) ?? fetchBlob(id).catch((error) => Promise.reject(unreadable(commit, error)));
    downloads.set(id, bytes);
    yield await bytes;
  }

  return commitTree({ directory: github.context.workspace, root, entries: async () => files, openBlob });
}

/** For a commit that GitHub would not list: files can still be read by name, but no glob can be expanded. */
function unlistedTree(github: GitHub, { root }: Checkout, commit: string, listingError: unknown): FileTree {
  const downloads = new Map<string, Promise<Uint8Array | null>>();

  async function fetchFile(path: string): Promise<Uint8Array | null> {
    const inRepository = pathWithin(root, resolve(github.context.workspace, path));
    try {
      return inRepository ? await download(github, commit, inRepository) : null;
    } catch (error) {
      // A commit that the token cannot see is a 404 too.
      if (statusOf(error) === 404 && (await publishedParents(github, commit))) return null;
      throw unreadable(commit, error);
    }
  }

  function read(path: string): Promise<Uint8Array | null> {
    const bytes = downloads.get(path) ?? fetchFile(path);
    downloads.set(path, bytes);
    return bytes;
  }

  return {
    size: async (path) => (await read(path))?.length ?? null,
    async *open(path) {
      yield (await read(path)) ?? (await Promise.reject(unreadable(commit, listingError)));
    },
    async find(pattern) {
      if (await read(pattern)) return [pattern];
      if (picomatch.scan(pattern).isGlob) throw unreadable(commit, listingError);
      return [];
    },
  };
}

async function openTree(github: GitHub, checkout: Checkout, commit: string): Promise<FileTree> {
  const { git, root } = checkout;
  if (git && (commit === checkout.head || (await git.resolve(commit)))) {
    const source = { entries: () => git.entries(commit), openBlob: (id: string) => git.openBlob(id) };
    return commitTree({ directory: github.context.workspace, root, ...source });
  }
  return listFiles(github, commit).then(
    (files) => listedTree(github, checkout, commit, files),
    (error) => unlistedTree(github, checkout, commit, error),
  );
}

/** A commit's files, from git if the checkout has the commit and else from GitHub. Reads nothing until asked. */
export function treeAt(github: GitHub, checkout: Checkout, commit: string): FileTree {
  let opening: Promise<FileTree> | undefined;
  const opened = () => {
    opening ??= openTree(github, checkout, commit);
    return opening;
  };
  return {
    size: async (path) => (await opened()).size(path),
    find: async (pattern) => (await opened()).find(pattern),
    async *open(path) {
      yield* (await opened()).open(path);
    },
  };
}
