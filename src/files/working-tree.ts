import { createReadStream, type Dirent, type Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, InputError } from '../errors.js';
import { type Folders, findFiles, type Kind } from './find.js';
import { isWithin } from './paths.js';
import type { FileTree } from './tree.js';

const CHUNK_BYTES = 1024 * 1024;
const NOT_THERE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'EINVAL', 'ERR_INVALID_ARG_VALUE']);
const CAUSES = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'this is a folder, not a file'],
  ['EACCES', 'permission to read it is denied'],
  ['EBUSY', 'another program has locked it; close it there'],
]);

/** The files on disk. With `confineTo`, a path that leads outside those folders, through a link too, is refused. */
export function workingTree(directory: string, { confineTo }: { confineTo?: string[] } = {}): FileTree {
  async function locate(path: string): Promise<string> {
    const absolute = resolve(directory, path);
    if (confineTo === undefined) return absolute;
    const [real, allowed] = await Promise.all([followLinks(absolute), Promise.all(confineTo.map(followLinks))]);
    if (allowed.some((folder) => isWithin(folder, real))) return real;
    throw new InputError({ file: path, message: 'this path leads outside the workspace; keep the file inside it' });
  }

  const folders: Folders = {
    kindOf: async (path) => kindOf(await statOf(path, resolve(directory, path))),
    async list(folder) {
      const realPath = await followLinks(await locate(folder));
      const entries = await readdir(realPath, { withFileTypes: true }).catch((error) => refuse(folder, error));
      const children = entries.map(async (entry) => ({
        name: entry.name,
        kind: entry.isSymbolicLink() ? await folders.kindOf(join(realPath, entry.name)) : kindOf(entry),
      }));
      return { realPath, children: await Promise.all(children) };
    },
  };

  return {
    async size(path) {
      const stats = await statOf(path, await locate(path));
      return stats?.isFile() ? stats.size : null;
    },
    async *open(path) {
      const absolute = await locate(path);
      try {
        yield* createReadStream(absolute, { highWaterMark: CHUNK_BYTES });
      } catch (error) {
        refuse(path, error);
      }
    },
    async find(pattern) {
      await locate(pattern);
      return findFiles(folders, pattern);
    },
  };
}

/** Resolves the links in as much of the path as exists. */
async function followLinks(path: string): Promise<string> {
  const folder = dirname(path);
  return realpath(path).catch(async () => (folder === path ? path : join(await followLinks(folder), basename(path))));
}

function statOf(path: string, absolute: string): Promise<Stats | null> {
  return stat(absolute).catch((error) => (NOT_THERE.has(codeOf(error) ?? '') ? null : refuse(path, error)));
}

function kindOf(entry: Stats | Dirent | null): Kind {
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : null;
}

function refuse(file: string, error: unknown): never {
  const code = codeOf(error);
  if (code === undefined) throw error;
  throw new InputError({ file, message: CAUSES.get(code) ?? `the system could not read it (${code})` });
}
