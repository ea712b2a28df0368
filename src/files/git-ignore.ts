import { resolve } from 'node:path';
import { treePath } from './paths.js';
import type { FileTree } from './tree.js';

/** A tree on disk, where files such as `__pycache__` lie among the repository's own. */
export interface CheckedOutTree extends FileTree {
  /** The paths that git does not ignore. It ignores no file that it tracks. */
  withoutIgnored?(paths: string[]): Promise<string[]>;
}

/** `folder` lies in the repository, and the tree's paths are relative to `directory`. */
export function withGitIgnore(tree: FileTree, directory: string, folder = directory): CheckedOutTree {
  return {
    ...tree,
    async withoutIgnored(paths) {
      const repository = await (await import('./git.js')).openRepository(folder);
      const ignored = new Set(await repository?.ignored());
      const isIgnored = (path: string): boolean =>
        treePath(folder, resolve(directory, path))
          .split('/')
          .some((_, index, names) => ignored.has(names.slice(0, index + 1).join('/')));
      return paths.filter((path) => !isIgnored(path));
    },
  };
}
