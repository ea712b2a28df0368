import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { shortCommit } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import { commitTree } from '../files/commit-tree.js';
import type { FileTree } from '../files/tree.js';
import { describeFailure, type GitHub } from './api.js';
import { blobReader, downloadFile } from './blobs.js';
import { type Checkout, pathWithin } from './checkout.js';
import { publishedParents } from './history.js';
import { type Listing, listFiles } from './listing.js';
import { statusOf } from './retry.js';

function unreadable(commit: string, error: unknown): ScoregateError {
  const cause = describeFailure(error, 'contents: read');
  return new ScoregateError(`cannot read commit ${shortCommit(commit)} from GitHub (${cause})`);
}

function listedTree(github: GitHub, checkout: Checkout, commit: string, files: Listing): FileTree {
  const read = blobReader(github, checkout, commit, files);
  return commitTree({
    directory: github.context.workspace,
    root: checkout.root,
    entries: async () => files,
    async *openBlob(id) {
      yield await read(id).catch((error) => Promise.reject(unreadable(commit, error)));
    },
  });
}

/** For a commit that GitHub would not list: files can still be read by name, but no glob can be expanded. */
function unlistedTree(github: GitHub, { root }: Checkout, commit: string, listingError: unknown): FileTree {
  const downloads = new Map<string, Promise<Uint8Array | null>>();

  async function fetchFile(path: string): Promise<Uint8Array | null> {
    const inRepository = pathWithin(root, resolve(github.context.workspace, path));
    try {
      return inRepository ? await downloadFile(github, commit, inRepository) : null;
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
