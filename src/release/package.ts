import { posix } from 'node:path';
import { withCommas } from '../core/format.js';
import { InputError } from '../errors.js';
import { MIB } from '../files/limits.js';
import { matcher, splitGlobs } from '../files/paths.js';
import { readBytes } from '../files/read.js';
import type { FileTree } from '../files/tree.js';

export interface PackageOptions {
  /** Paths and globs of the FileTree. A `!glob` leaves out what it names. */
  include: string[];
  /** The folder that entry names are relative to. */
  root: string;
  exclude(path: string): boolean;
}

const MAX_MEBIBYTES = 256;
/** The most that a zip without 64-bit extensions can list. */
const MAX_FILES = 65_535;
const PLAIN_UNIX_FILE = { os: 3, attrs: 0o100644 << 16 };

/** A zip whose bytes depend on nothing but the names and contents of its files. */
export async function buildPackage(tree: FileTree, options: PackageOptions): Promise<Uint8Array> {
  const entries = await listEntries(tree, options);
  await checkPackageLimits(tree, options);
  const { Zip, ZipDeflate } = await import('fflate');
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, path] of [...entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
    // A zip holds local time, so a date built in local time is written the same in every zone.
    const entry = Object.assign(new ZipDeflate(name), PLAIN_UNIX_FILE, { mtime: new Date(1980, 0, 1, 12) });
    zip.add(entry);
    entry.push(await readBytes(tree, path), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** Pattern → paths. */
async function findIncluded(tree: FileTree, { include, exclude }: PackageOptions): Promise<Map<string, string[]>> {
  const { wanted, excepted } = splitGlobs(include);
  const isLeftOut = matcher(excepted);
  const isKept = (path: string): boolean => !exclude(path) && !isLeftOut(path);
  const found = new Map<string, string[]>();
  for (const pattern of wanted) found.set(pattern, (await tree.find(pattern)).filter(isKept));
  return found;
}

/** Entry name → path. */
async function listEntries(tree: FileTree, options: PackageOptions): Promise<Map<string, string>> {
  const folder = posix.join(options.root, '.', '/').replace(/^\.\/$/, '');
  const entries = new Map<string, string>();
  for (const [pattern, paths] of await findIncluded(tree, options)) {
    if (paths.length === 0) {
      throw refusal(`"${pattern}" matches no file; correct it or remove it`);
    }
    for (const path of paths) {
      const name = path.slice(folder.length);
      if (!path.startsWith(folder) || /^(\/|[a-z]:)|(^|[\\/])\.\.([\\/]|$)/i.test(name)) {
        throw refusal(`"${path}" is outside the run file's folder; move the file in, or the run file up`);
      }
      entries.set(name, path);
    }
  }
  if (entries.size === 0) throw refusal('it names no file to include; add a path or a glob');
  return entries;
}

/** Of the files that exist now. The application may yet make others. */
export async function checkPackageLimits(tree: FileTree, options: PackageOptions): Promise<void> {
  const paths = new Set([...(await findIncluded(tree, options)).values()].flat());
  if (paths.size > MAX_FILES) throw refusal(`it names more than ${withCommas(MAX_FILES)} files; include fewer`);
  let bytes = 0;
  for (const path of paths) bytes += (await tree.size(path)) ?? 0;
  if (bytes > MAX_MEBIBYTES * MIB) throw refusal(`its files hold more than ${MAX_MEBIBYTES} MiB; include fewer`);
}

function refusal(fault: string): InputError {
  return new InputError({ message: `package.include: ${fault}` });
}
