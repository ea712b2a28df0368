import { createHash } from 'node:crypto';
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type CommitEntry, MODES } from '../files/commit-tree.js';
import { type GitHub, orNull } from './api.js';
import type { Checkout } from './checkout.js';

/** After this many files, the rest are read from one archive of the commit, unless that is too large. */
const SINGLE_DOWNLOADS = 2;
const ARCHIVE_LIMIT = 256 * 1024 * 1024;
const STREAMED = { parseSuccessResponseBody: false };

export type Listing = Map<string, CommitEntry>;
type Blob = CommitEntry & { path: string };

/** The raw media type is the only one that serves a file above 1 MB. */
export async function downloadFile({ api, repo }: GitHub, commit: string, path: string): Promise<Uint8Array> {
  const { data } = await api.request('GET /repos/{owner}/{repo}/contents/{+path}', {
    ...repo,
    path: path.split('/').map(encodeURIComponent).join('/'),
    ref: commit,
    headers: { accept: 'application/vnd.github.raw+json' },
    request: STREAMED,
  });
  return buffer(data);
}

/** Returns a reader of the commit's files, which an archive keeps in one top folder. */
async function downloadArchive({ api, repo }: GitHub, commit: string) {
  const { unzipSync } = await import('fflate');
  const { data } = await api.rest.repos.downloadZipballArchive({ ...repo, ref: commit, request: STREAMED });
  const zip = await buffer(data as NodeJS.ReadableStream);
  return async (path: string) =>
    Object.values(unzipSync(zip, { filter: ({ name }) => name.slice(name.indexOf('/') + 1) === path }))[0];
}

/** A checkout or an archive can differ from the commit, by line ends or by git attributes. */
function ifHashMatches(bytes: Uint8Array | null | undefined, { id }: Blob): Uint8Array | null {
  return bytes && createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id ? bytes : null;
}

async function workingCopy(root: string, { path, size }: Blob): Promise<Uint8Array | null> {
  const stats = await lstat(join(root, path));
  return stats.isFile() && stats.size === size ? readFile(join(root, path)) : null;
}

/** Reads the blobs of a commit that the checkout lacks. Unchanged files are read from disk, with no API call. */
export function blobReader(github: GitHub, { root, git }: Checkout, commit: string, files: Listing) {
  const blobs = new Map([...files].map(([path, entry]) => [entry.id, { ...entry, path }]));
  const fitsArchive = [...files.values()].reduce((sum, { size }) => sum + size, 0) <= ARCHIVE_LIMIT;
  const downloads = new Map<string, Promise<Uint8Array>>();
  let archive: ReturnType<typeof downloadArchive> | undefined;

  async function download(id: string, blob: Blob | undefined): Promise<Uint8Array> {
    if (blob && fitsArchive && downloads.size >= SINGLE_DOWNLOADS) {
      archive ??= downloadArchive(github, commit);
      const bytes = ifHashMatches(await orNull(archive.then((read) => read(blob.path))), blob);
      if (bytes) return bytes;
    }
    if (blob && blob.mode !== MODES.symlink) return downloadFile(github, commit, blob.path);
    // The contents API would follow the link.
    const { data } = await github.api.rest.git.getBlob({ ...github.repo, file_sha: id });
    return Buffer.from(data.content, 'base64');
  }

  return async (id: string): Promise<Uint8Array> => {
    const blob = blobs.get(id);
    const unchanged = blob && ifHashMatches(await orNull(workingCopy(root, blob)), blob);
    if (unchanged) return unchanged;
    if (git && blob && !downloads.has(id) && (await git.hasObject(id))) return buffer(git.openBlob(blob));
    const bytes = downloads.get(id) ?? download(id, blob);
    downloads.set(id, bytes);
    return bytes;
  };
}
