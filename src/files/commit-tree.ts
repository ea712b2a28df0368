import { posix, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { InputError } from '../errors.js';
import { type Folders, findFiles } from './find.js';
import { treePath } from './paths.js';
import type { FileTree } from './tree.js';

/** How git marks the kinds of file in a tree. */
export const MODES = { symlink: '120000', executable: '100755' };

export interface CommitEntry {
  id: string;
  size: number;
  mode: string;
}

export interface CommitSource {
  /** Absolute: what the tree's paths are relative to. */
  directory: string;
  /** Absolute: the top of the repository. */
  root: string;
  /** Every file of the commit, by its path from the top of the repository. */
  entries(): Promise<Map<string, CommitEntry>>;
  openBlob(entry: CommitEntry): AsyncIterable<Uint8Array>;
}

/** As on Linux: a longer chain of links is taken for a loop. */
const MAX_LINKS = 40;

/** There a run file that says `Items.csv` reads `items.csv` from disk, so it must find that in a commit too. */
const IGNORES_CASE = process.platform === 'win32' || process.platform === 'darwin';

const folded = (name: string): string => name.normalize().toLowerCase();

function storedName(written: string, names: Set<string> | undefined): string {
  if (names === undefined || names.has(written)) return written;
  return [...names].find((name) => folded(name) === folded(written)) ?? written;
}

/** The files of one commit, from git or from an API. Nothing is fetched until a file is asked for. */
export function commitTree(source: CommitSource, ignoresCase = IGNORES_CASE): FileTree {
  let loading: Promise<ReturnType<typeof indexOf>> | undefined;
  const linkTargets = new Map<string, string>();

  async function targetOf(link: CommitEntry): Promise<string> {
    const target = linkTargets.get(link.id) ?? (await text(source.openBlob(link)));
    linkTargets.set(link.id, target);
    return target;
  }

  /** What a path leads to, through any links. `file` and `names` are both undefined where there is nothing. */
  async function lookUp(path: string) {
    loading ??= source.entries().then(indexOf);
    const { files, folders } = await loading;
    const fromRoot = (from: string, to: string) => treePath(source.root, resolve(from, to)).split('/');
    const remaining = fromRoot(source.directory, path);
    let realPath = '.';
    let links = 0;
    for (let name = remaining.shift(); name !== undefined; name = remaining.shift()) {
      const next = posix.join(realPath, ignoresCase ? storedName(name, folders.get(realPath)) : name);
      const entry = files.get(next);
      if (entry?.mode === MODES.symlink) {
        if (++links > MAX_LINKS) return { realPath: next };
        remaining.unshift(...fromRoot(resolve(source.root, realPath), await targetOf(entry)));
        realPath = '.';
      } else realPath = next;
    }
    return { realPath, file: files.get(realPath), names: folders.get(realPath) };
  }

  const folders: Folders = {
    async kindOf(path) {
      const { file, names } = await lookUp(path);
      if (file) return 'file';
      return names ? 'folder' : null;
    },
    async list(folder) {
      const { realPath, names = [] } = await lookUp(folder);
      const children = [];
      for (const name of names) children.push({ name, kind: await folders.kindOf(posix.join(folder, name)) });
      return { realPath, children };
    },
  };

  return {
    size: async (path) => (await lookUp(path)).file?.size ?? null,
    async *open(path) {
      const { file } = await lookUp(path);
      if (!file) throw new InputError({ file: path, message: 'the commit has no such file' });
      yield* source.openBlob(file);
    },
    find: (pattern) => findFiles(folders, pattern),
  };
}

/** Adds the names in each folder. The top folder is `.`. */
function indexOf(files: Map<string, CommitEntry>) {
  const folders = new Map<string, Set<string>>();
  for (const file of files.keys()) {
    let folder = '.';
    for (const name of file.split('/')) {
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
      folder = posix.join(folder, name);
    }
  }
  return { files, folders };
}
