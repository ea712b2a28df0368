import { isSame } from '../core/equality.js';
import { fileDigest, fileMeaning } from '../files/meaning.js';
import { matcher, splitGlobs } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import type { Change } from './change.js';

const FILES_AT_ONCE = 16;

/** The files that the globs name, less those that a `!glob` does. A folder stands for all that it holds. */
export async function findAll(tree: FileTree, globs: readonly string[]): Promise<string[]> {
  const { wanted, excepted } = splitGlobs(globs);
  const isLeftOut = matcher(excepted);
  const found = await Promise.all(wanted.map((glob) => tree.find(glob)));
  return [...new Set(found.flat())].filter((path) => !isLeftOut(path)).sort();
}

async function fileChange(base: FileTree, head: FileTree, path: string): Promise<Change[]> {
  if ((await fileDigest(base, path)) === (await fileDigest(head, path))) return [];
  const old = await fileMeaning(base, path);
  const now = await fileMeaning(head, path);
  return isSame([old], [now]) ? [] : [{ subject: `file ${path}`, old, new: now }];
}

export async function fileChanges(
  base: FileTree,
  head: FileTree,
  files: Iterable<string>,
  signal?: AbortSignal,
): Promise<Change[]> {
  const paths = [...files];
  const changes: Change[] = [];
  for (let start = 0; start < paths.length; start += FILES_AT_ONCE) {
    signal?.throwIfAborted();
    const compared = paths.slice(start, start + FILES_AT_ONCE).map((path) => fileChange(base, head, path));
    changes.push(...(await Promise.all(compared)).flat());
  }
  return changes;
}
