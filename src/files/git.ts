import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { type CommitEntry, type CommitSource, commitTree } from './commit-tree.js';
import { git, LOCAL_ONLY, objectReader, tryGit } from './git-process.js';
import { MIB } from './limits.js';
import { treePath } from './paths.js';

export type Repository = NonNullable<Awaited<ReturnType<typeof openRepository>>>;

/** The repository that holds this folder. Null when there is none, or no git to read it with. */
export async function openRepository(folder: string) {
  const top = await tryGit(folder, ['rev-parse', '--show-toplevel']);
  if (top === null) return null;
  const root = resolve(top);
  const directory = await realpath(folder);
  const list = async (args: string[], env = {}) => (await text(git(root, args, env))).split('\0').slice(0, -1);
  const catBlob = (id: string, env = {}) => git(root, ['cat-file', 'blob', '--end-of-options', id], env);
  const readObject = objectReader(root);

  /** A large file is streamed, and one that a partial clone lacks is fetched, by a process of its own. */
  async function* openBlob({ id, size }: CommitEntry) {
    const bytes = size <= MIB ? await readObject(id) : null;
    yield* bytes ? [bytes] : catBlob(id);
  }

  async function entries(commit: string): Promise<Map<string, CommitEntry>> {
    const listing = ['-r', '-z', '--end-of-options', commit];
    let localSizes = new Map<string, string | undefined>();
    const lines = await list(['ls-tree', '--long', ...listing], LOCAL_ONLY).catch(async () => {
      // A partial clone, as a sparse checkout makes, cannot give the size of a file that it has yet to fetch.
      const objects = await text(git(root, ['cat-file', '--batch-check', '--batch-all-objects']));
      localSizes = new Map(objects.split('\n').map((line) => [line.split(' ')[0] ?? '', line.split(' ')[2]]));
      return list(['ls-tree', ...listing]);
    });
    const files = new Map<string, CommitEntry>();
    for (const line of lines) {
      const tab = line.indexOf('\t');
      const [mode = '', type, id = '', size = localSizes.get(id)] = line.slice(0, tab).split(/ +/);
      if (type !== 'blob') continue;
      files.set(line.slice(tab + 1), { id, size: Number(size) || 0, mode });
    }
    return files;
  }

  const source = (commit: string): CommitSource => ({ directory, root, entries: () => entries(commit), openBlob });

  return {
    /** Absolute. */
    root,
    entries,
    source,
    /** The commit that a name stands for, or null when this clone has none. */
    resolve: (ref: string) => tryGit(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]),
    mergeBase: (a: string, b: string) => tryGit(root, ['merge-base', '--end-of-options', a, b]),
    tree: (commit: string) => commitTree(source(commit)),
    /** Null when the clone lacks it. */
    async localBlob({ id, size }: CommitEntry): Promise<Uint8Array | null> {
      return size <= MIB ? readObject(id) : buffer(catBlob(id, LOCAL_ONLY)).catch(() => null);
    },
    isPartial: async () =>
      (await tryGit(root, ['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$'])) !== null,
    /** The untracked files and folders that git ignores, as FileTree paths. */
    async ignored(): Promise<string[]> {
      const paths = await list(['ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z']);
      return paths.map((path) => treePath(directory, resolve(root, path)));
    },
    /** As the remote names it, else `main` or `master` where there is one, else the branch that is checked out. */
    async defaultBranch() {
      const remote = await tryGit(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
      const usual = await tryGit(root, ['branch', '--list', '--format=%(refname:short)', 'main', 'master']);
      const named = remote?.replace('origin/', '') || usual?.split('\n')[0];
      return named || tryGit(root, ['symbolic-ref', '--short', 'HEAD']);
    },
    /** Works in a clone of depth 1 too, which lacks the parents themselves. */
    async parents(commit: string): Promise<string[]> {
      const [header = ''] = (await text(git(root, ['cat-file', 'commit', '--end-of-options', commit]))).split('\n\n');
      return header.match(/(?<=^parent )\w+/gm) ?? [];
    },
    /** Where the working tree differs from the commit, as FileTree paths: untracked files too, but no ignored ones. */
    async changedSince(commit: string) {
      const changes = await Promise.all([
        list(['diff', '--name-only', '--no-renames', '-z', '--end-of-options', commit, '--']),
        list(['ls-files', '--others', '--exclude-standard', '-z']),
      ]);
      return [...new Set(changes.flat())]
        .filter((path) => !path.split('/').includes('.scoregate'))
        .map((path) => treePath(directory, resolve(root, path)))
        .sort();
    },
  };
}
