import { createHash } from 'node:crypto';
import { MemoryError, ScoregateError } from '../errors.js';
import { readDocument } from './document.js';
import { readFreeText } from './read.js';
import type { FileTree } from './tree.js';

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
    return (await readFreeText(tree, path)).replace(/\r\n?/g, '\n').trimEnd();
  } catch (error) {
    if (error instanceof MemoryError || !(error instanceof ScoregateError)) throw error;
    const digest = await fileDigest(tree, path);
    return digest === null ? undefined : `sha256 ${digest}`;
  }
}
