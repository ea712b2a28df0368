import { lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ScoregateError } from '../errors.js';
import { type CommitEntry, type CommitSource, MODES } from './commit-tree.js';
import { isWithin } from './paths.js';

/** Names that git itself refuses to check out. */
const UNSAFE_NAME = process.platform === 'win32' ? /^\.*$|^\.git$|[\\:]/i : /^\.{0,2}$|^\.git$/i;

/** Where a file of a commit goes. Its folders are made on the way, and none may be a link, which could lead outside. */
function prepare(root: string, path: string): string {
  const names = path.split('/');
  let place = root;
  for (const name of names) {
    const folder = place === root || lstatSync(place, { throwIfNoEntry: false })?.isDirectory();
    if (folder === false || UNSAFE_NAME.test(name)) throw new ScoregateError(`cannot safely check out ${path}`);
    if (folder === undefined) mkdirSync(place);
    place = join(place, name);
  }
  return place;
}

/** Writes one file of a commit under `root`, in place of any that is there. With no entry, removes it. */
export async function writeEntry(source: CommitSource, root: string, path: string, entry: CommitEntry | undefined) {
  const bytes = entry && (await buffer(source.openBlob(entry)));
  const place = prepare(root, path);
  rmSync(place, { force: true, recursive: true });
  if (!bytes) return;
  // As git does by default on Windows, where making a link needs a privilege, a link becomes a plain file.
  if (entry.mode === MODES.symlink && process.platform !== 'win32') symlinkSync(bytes, place);
  else writeFileSync(place, bytes, { flag: 'wx', mode: entry.mode === MODES.executable ? 0o777 : 0o666 });
}

/** Writes the whole commit into an empty folder. Returns the folder there that stands for `source.directory`. */
export async function writeCommit(source: CommitSource, into: string, signal?: AbortSignal): Promise<string> {
  // The Action's workspace can lie above the repository, and the CLI's folder below it.
  let top = source.root;
  while (!isWithin(top, source.directory)) top = dirname(top);
  const root = join(into, relative(top, source.root));
  const directory = join(into, relative(top, source.directory));
  for (const folder of [root, directory]) mkdirSync(folder, { recursive: true });
  for (const [path, entry] of await source.entries()) {
    signal?.throwIfAborted();
    await writeEntry(source, root, path, entry);
  }
  return directory;
}
