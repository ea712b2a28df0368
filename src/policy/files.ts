import { createHash } from 'node:crypto';
import { ScoregateError } from '../errors.js';
import { readDocument } from '../files/document.js';
import { matcher, splitGlobs } from '../files/paths.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';
import { type Change, isSame } from './change.js';

/** The files that the globs name, less those that a `!glob` does. A folder stands for all that it holds. */
export async function findAll(tree: FileTree, globs: readonly string[]): Promise<string[]> {
  const { wanted, excepted } = splitGlobs(globs);
  const isLeftOut = matcher(excepted);
  const found = await Promise.all(wanted.map((glob) => tree.find(glob)));
  return [...new Set(found.flat())].filter((path) => !isLeftOut(path)).sort();
}

/** Of the file's bytes; null when there is no such file. */
export async function fileDigest(tree: FileTree, path: string): Promise<string | null> {
  if ((await tree.size(path)) === null) return null;
  const digest = createHash('sha256');
  for await (const chunk of tree.open(path)) digest.update(chunk);
  return digest.digest('hex');
}

/** A document's value, or a text without regard to its line ends. A file that is neither stands as its digest. */
export async function fileMeaning(tree: FileTree, path: string): Promise<unknown> {
  try {
    if (/\.(json|ya?ml)$/i.test(path)) return (await readDocument(tree, path)).value;
    return (await readText(tree, path)).replace(/\r\n?/g, '\n').trimEnd();
  } catch (error) {
    if (!(error instanceof ScoregateError)) throw error;
    const digest = await fileDigest(tree, path);
    return digest === null ? undefined : `sha256 ${digest}`;
  }
}

export async function fileChanges(base: FileTree, head: FileTree, paths: Iterable<string>): Promise<Change[]> {
  const changes: Change[] = [];
  for (const path of paths) {
    if ((await fileDigest(base, path)) === (await fileDigest(head, path))) continue;
    const [old, now] = [await fileMeaning(base, path), await fileMeaning(head, path)];
    if (!isSame([old], [now])) changes.push({ subject: `file ${path}`, old, new: now });
  }
  return changes;
}
