import { posix } from 'node:path';
import { compileGlob } from './paths.js';

export type Kind = 'file' | 'folder' | null;

/** Lets one search work on both a folder on disk and a commit. Links are followed. */
export interface Folders {
  kindOf(path: string): Promise<Kind>;
  /** `realPath` has its links resolved, to detect loops. */
  list(folder: string): Promise<{ realPath: string; children: { name: string; kind: Kind }[] }>;
}

const SKIPPED = new Set(['.git', 'node_modules', '.scoregate']);

/** The file itself, the files in a folder, or the files that a glob matches. */
export async function findFiles(folders: Folders, pattern: string): Promise<string[]> {
  if ((await folders.kindOf(pattern)) === 'file') return [pattern];
  const { start, glob } = await splitAtGlob(folders, pattern);
  const matches = compileGlob(glob);
  const depth = glob.includes('**') ? Infinity : glob.split('/').length;
  const found: string[] = [];

  async function search(folder: string, ancestors: string[]): Promise<void> {
    const { realPath, children } = await folders.list(posix.join(start, folder));
    if (ancestors.includes(realPath)) return;
    for (const { name, kind } of children) {
      const path = posix.join(folder, name);
      if (SKIPPED.has(name)) continue;
      if (kind === 'file' && matches(path)) found.push(posix.join(start, path));
      if (kind === 'folder' && ancestors.length + 1 < depth) await search(path, [...ancestors, realPath]);
    }
  }

  if (/[*?[{]/.test(glob)) await search('.', []);
  return found.sort();
}

/** Leading folders that exist are taken as written, whatever characters their names hold. */
async function splitAtGlob(folders: Folders, pattern: string): Promise<{ start: string; glob: string }> {
  const names = pattern.split('/');
  for (let count = names.length; count > 0; count--) {
    const start = `${names.slice(0, count).join('/')}/`;
    if ((await folders.kindOf(start)) === 'folder') return { start, glob: names.slice(count).join('/') || '**' };
  }
  return { start: '.', glob: pattern };
}
