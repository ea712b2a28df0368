import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { openRepository, type Repository } from '../files/git.js';
import { isWithin, treePath } from '../files/paths.js';

/** The copy of the repository that holds the run file. */
export interface Checkout {
  root: string;
  /** Null where the files came without git, or git cannot read them. */
  git: Repository | null;
  head: string | null;
  /** A workspace file's path in the repository, or null for a file outside it. */
  repoPath(file: string): string | null;
}

/** A submodule has a `.git` file, not a folder, and so counts as part of the checkout around it. */
function findRoot(workspace: string, folder: string): string {
  if (folder === workspace || !isWithin(workspace, folder)) return workspace;
  return existsSync(join(folder, '.git', 'HEAD')) ? folder : findRoot(workspace, dirname(folder));
}

/** In a container job, git is often missing, or refuses a checkout that another user owns. */
async function readHead(root: string): Promise<string | null> {
  const read = (name: string) => readFile(join(root, '.git', name), 'utf8').catch(() => '');
  const head = await read('HEAD');
  const ref = /^ref: (.+)/.exec(head)?.[1];
  const packed = async () => (await read('packed-refs')).split('\n').find((line) => line.endsWith(` ${ref}`));
  const line = ref === undefined ? head : (await read(ref)) || (await packed());
  return /^[0-9a-f]{40,}/.exec(line ?? '')?.[0] ?? null;
}

export async function findCheckout(workspace: string, runFile: string): Promise<Checkout> {
  const root = findRoot(workspace, dirname(resolve(workspace, runFile)));
  const git = existsSync(join(root, '.git')) ? await openRepository(root) : null;
  const repoPath = (file: string) =>
    isWithin(root, resolve(workspace, file)) ? treePath(root, resolve(workspace, file)) : null;
  return { root, git, repoPath, head: git ? await git.resolve('HEAD') : await readHead(root) };
}
