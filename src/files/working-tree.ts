import { createReadStream, type Dirent, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, InputError } from '../errors.js';
import { type Folders, findFiles, type Kind } from './find.js';
import { isWithin } from './paths.js';
import type { FileTree } from './tree.js';

const CHUNK_BYTES = 1024 * 1024;
const NOT_FOUND = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'EINVAL', 'ERR_INVALID_ARG_VALUE']);
const CAUSES = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'this is a folder, not a file'],
  ['EACCES', 'permission to read it is denied'],
  ['EPERM', 'permission to read it is denied'],
  ['EBUSY', 'another program has locked it; close it there'],
]);

/** The files on disk. With `confineTo`, a path that leads outside those folders, through a link too, is refused. */
export function workingTree(directory: string, { confineTo }: { confineTo?: string[] } = {}): FileTree {
  function locate(path: string): string {
    const absolute = resolve(directory, path);
    if (confineTo === undefined) return absolute;
    const real = followLinks(absolute);
    const allowed = confineTo.map(followLinks);
    if (allowed.some((folder) => isWithin(folder, real))) return real;
    throw new InputError({ file: path, message: 'this path leads outside the workspace; keep the file inside it' });
  }

  const folders: Folders = {
    kindOf: async (path) => kindOf(statOf(path, resolve(directory, path))),
    async list(folder) {
      const realPath = followLinks(locate(folder));
      const children = entriesOf(folder, realPath).map((entry) => ({
        name: entry.name,
        kind: kindOf(entry.isSymbolicLink() ? statOf(folder, join(realPath, entry.name)) : entry),
      }));
      return { realPath, children };
    },
  };

  return {
    async size(path) {
      const stats = statOf(path, locate(path));
      return stats?.isFile() ? stats.size : null;
    },
    async *open(path) {
      const absolute = locate(path);
      try {
        // A stream costs more than reading a small file does.
        const size = statOf(path, absolute)?.size;
        if (size && size <= CHUNK_BYTES) yield readFileSync(absolute);
        else yield* createReadStream(absolute, { highWaterMark: CHUNK_BYTES });
      } catch (error) {
        throwReadError(path, error);
      }
    },
    async find(pattern) {
      locate(pattern);
      return findFiles(folders, pattern);
    },
  };
}

/** Resolves the links in as much of the path as exists. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
  }
}

function statOf(path: string, absolute: string): Stats | null {
  try {
    return statSync(absolute);
  } catch (error) {
    return NOT_FOUND.has(codeOf(error) ?? '') ? null : throwReadError(path, error);
  }
}

function entriesOf(folder: string, absolute: string): Dirent[] {
  try {
    return readdirSync(absolute, { withFileTypes: true });
  } catch (error) {
    return throwReadError(folder, error);
  }
}

function kindOf(entry: Stats | Dirent | null): Kind {
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : null;
}

function throwReadError(file: string, error: unknown): never {
  const code = codeOf(error);
  if (code === undefined) throw error;
  throw new InputError({ file, message: CAUSES.get(code) ?? `the system could not read it (${code})` });
}
