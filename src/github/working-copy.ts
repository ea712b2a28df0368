import { createHash } from 'node:crypto';
import { lstat, readFile, readlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommitEntry } from '../files/commit-tree.js';

/** A checkout or an archive can differ from the commit, by line ends or by git attributes. */
export function isBlob(bytes: Uint8Array, { id }: CommitEntry): boolean {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/** The commit's file from disk, or null where the checkout holds something else. */
export async function workingCopy(root: string, path: string, entry: CommitEntry): Promise<Uint8Array | null> {
  const place = join(root, path);
  const stats = await lstat(place).catch(() => null);
  if (stats?.isSymbolicLink()) {
    const link = await readlink(place, 'buffer');
    return isBlob(link, entry) ? link : null;
  }
  if (!stats?.isFile() || stats.size < entry.size || stats.size > 2 * entry.size) return null;
  const bytes = await readFile(place);
  // Windows runners check text out with CRLF.
  const stored =
    stats.size === entry.size ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return isBlob(stored, entry) ? stored : null;
}

/** Whether the checkout has this file at the path or, for no entry, has no file there. */
export async function isOnDisk(root: string, path: string, entry: CommitEntry | undefined): Promise<boolean> {
  if (entry) return (await workingCopy(root, path, entry)) !== null;
  return (await lstat(join(root, path)).catch(() => null))?.isDirectory() ?? true;
}
