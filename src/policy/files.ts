import { isSame } from '../core/equality.js';
import { fileDigest, fileMeaning } from '../files/meaning.js';
import { matcher, splitGlobs } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import type { Change } from './change.js';

/** The files that the globs name, less those that a `!glob` does. A folder stands for all that it holds. */
export async function findAll(tree: FileTree, globs: readonly string[]): Promise<string[]> {
  const { wanted, excepted } = splitGlobs(globs);
  const isLeftOut = matcher(excepted);
  const found = await Promise.all(wanted.map((glob) => tree.find(glob)));
  return [...new Set(found.flat())].filter((path) => !isLeftOut(path)).sort();
}

export async function fileChanges(
  base: FileTree,
  head: FileTree,
  paths: Iterable<string>,
  signal?: AbortSignal,
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const path of paths) {
    signal?.throwIfAborted();
    if ((await fileDigest(base, path)) === (await fileDigest(head, path))) continue;
    const [old, now] = [await fileMeaning(base, path), await fileMeaning(head, path)];
    if (!isSame([old], [now])) changes.push({ subject: `file ${path}`, old, new: now });
  }
  return changes;
}
