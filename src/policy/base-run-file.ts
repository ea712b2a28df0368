import { posix } from 'node:path';
import { loadRunFile, type RunConfig } from '../config/load.js';
import { Problems } from '../core/problems.js';
import { InputError } from '../errors.js';
import { MIB } from '../files/limits.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';

const EXTENSIONS = ['yaml', 'yml', 'json'];

async function isRunFileOf(tree: FileTree, path: string, name: string): Promise<boolean> {
  try {
    if (((await tree.size(path)) ?? 0) > MIB || !(await readText(tree, path)).includes(name)) return false;
    return (await loadRunFile(tree, path, new Problems())).settings.name === name;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The repository can start in any folder above the run file, so the search widens one folder at a time. */
async function documentsAround(tree: FileTree, file: string): Promise<string[]> {
  const folder = posix.dirname(file);
  const found = await tree.find(posix.join(folder, `**/*.{${EXTENSIONS}}`));
  return posix.dirname(folder) === folder ? found : [...new Set([...found, ...(await documentsAround(tree, folder))])];
}

/** The base's run file for this gate. A gate is known by its `name`, so moving its file does not reset the bar. */
export async function findBaseRunFile(
  base: FileTree,
  head: FileTree,
  { file, settings }: RunConfig,
): Promise<string | null> {
  if ((await base.size(file)) !== null) return file;
  const isGone = async (path: string) => (await head.size(path)) === null;
  for (const extension of EXTENSIONS) {
    const sibling = file.replace(/(\.[^./]*)?$/, `.${extension}`);
    if ((await base.size(sibling)) !== null && (await isGone(sibling))) return sibling;
  }
  let copied: string | null = null;
  for (const path of await documentsAround(base, file)) {
    if (!(await isRunFileOf(base, path, settings.name))) continue;
    if (await isGone(path)) return path;
    copied ??= path;
  }
  return copied;
}
