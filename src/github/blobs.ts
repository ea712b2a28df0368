import { buffer } from 'node:stream/consumers';
import { type CommitEntry, MODES } from '../files/commit-tree.js';
import { MIB } from '../files/limits.js';
import { type GitHub, orNull } from './api.js';
import type { Checkout } from './checkout.js';
import { isBlob, workingCopy } from './working-copy.js';

/** After this many files, the rest are read from one archive of the commit, unless that is too large. */
const SINGLE_DOWNLOADS = 2;
const ARCHIVE_LIMIT = 256 * MIB;
const STREAMED = { parseSuccessResponseBody: false };

export type Listing = Map<string, CommitEntry>;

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

/** The commit's files by path. An archive keeps them in one top folder. */
async function downloadArchive({ api, repo }: GitHub, commit: string): Promise<Map<string, Uint8Array>> {
  const { unzipSync } = await import('fflate');
  const { data } = await api.rest.repos.downloadZipballArchive({ ...repo, ref: commit, request: STREAMED });
  const files = Object.entries(unzipSync(await buffer(data as NodeJS.ReadableStream)));
  return new Map(files.map(([name, bytes]) => [name.slice(name.indexOf('/') + 1), bytes]));
}

/** Reads the blobs of a commit that the checkout lacks. Unchanged files are read from disk, with no API call. */
export function blobReader(github: GitHub, { root, git }: Checkout, commit: string, files: Listing) {
  const paths = new Map([...files].map(([path, { id }]) => [id, path]));
  const fitsArchive = [...files.values()].reduce((sum, { size }) => sum + size, 0) <= ARCHIVE_LIMIT;
  const downloads = new Map<string, Promise<Uint8Array>>();
  let archive: ReturnType<typeof downloadArchive> | undefined;

  async function download(path: string, entry: CommitEntry): Promise<Uint8Array> {
    if (fitsArchive && downloads.size >= SINGLE_DOWNLOADS) {
      archive ??= downloadArchive(github, commit);
      const bytes = (await orNull(archive))?.get(path);
      if (bytes && isBlob(bytes, entry)) return bytes;
    }
    if (files.get(path)?.mode !== MODES.symlink) return downloadFile(github, commit, path);
    // The contents API would follow the link.
    const { data } = await github.api.rest.git.getBlob({ ...github.repo, file_sha: entry.id });
    return Buffer.from(data.content, 'base64');
  }

  return async (entry: CommitEntry): Promise<Uint8Array> => {
    const path = paths.get(entry.id) ?? '';
    // Once there is an archive, it is quicker than asking git for a file that a partial clone lacks.
    const isRemote = archive !== undefined || downloads.has(entry.id);
    const local = (await orNull(workingCopy(root, path, entry))) ?? (isRemote ? null : await git?.localBlob(entry));
    if (local) return local;
    const bytes = downloads.get(entry.id) ?? download(path, entry);
    downloads.set(entry.id, bytes);
    return bytes;
  };
}
