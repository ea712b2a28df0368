import { isAbsolute, posix, relative, resolve, sep, win32 } from 'node:path';
import picomatch from 'picomatch';
import { InputError } from '../errors.js';

/** A glob becomes a regular expression that backtracks at every wildcard. */
const MAX_WILDCARDS = 6;

/** The FileTree path of a path or glob that `file` gives relative to itself. A glob's leading `!` stays in front. */
export function besideFile(file: string, path: string): string {
  if (path.startsWith('!')) return `!${besideFile(file, path.slice(1))}`;
  const written = path.replaceAll('\\', '/');
  return win32.isAbsolute(written) ? posix.normalize(written) : posix.join(posix.dirname(file), written);
}

/** The FileTree path of a path of this system, in the tree whose paths are relative to `directory`. */
export function treePath(directory: string, path: string): string {
  return relative(directory, resolve(directory, path)).replaceAll(sep, '/') || '.';
}

/** Whether a path is this folder or lies in it. Both are absolute. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep, 1)[0] !== '..' && !isAbsolute(way);
}

/** The globs that name files, and those that a leading `!` makes exceptions, without it. */
export function splitGlobs(globs: readonly string[]): { wanted: string[]; excepted: string[] } {
  return {
    wanted: globs.filter((glob) => !glob.startsWith('!')),
    excepted: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

/** Matches what any glob names, or what lies in a folder that it names, less what a `!glob` does. */
export function matcher(globs: string[]): (path: string) => boolean {
  const split = splitGlobs(globs);
  const wanted = split.wanted.map(pathOrFolder);
  const excepted = split.excepted.map(pathOrFolder);
  return (path) => wanted.some((matches) => matches(path)) && !excepted.some((matches) => matches(path));
}

function pathOrFolder(glob: string): (path: string) => boolean {
  const name = glob.replace(/\/$/, '');
  const matches = compileGlob(name === '.' ? '**' : name);
  return (path) => matches(path) || path.startsWith(`${name}/`);
}

export function compileGlob(glob: string): (path: string) => boolean {
  if ((glob.match(/\*+|\{/g)?.length ?? 0) > MAX_WILDCARDS) {
    throw new InputError({ message: `the glob "${glob}" has more than ${MAX_WILDCARDS} wildcards; split it up` });
  }
  // Parentheses are common in names, as in "data (copy)", and would let a regular expression in.
  return picomatch(glob.replace(/[()|+]/g, '\\$&'), { dot: true, nonegate: true, noextglob: true, windows: false });
}
