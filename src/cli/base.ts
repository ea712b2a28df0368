import { InputError } from '../errors.js';
import { openRepository } from '../files/git.js';
import { writeCommit } from '../files/write-commit.js';
import type { RunDependencies } from '../run/types.js';

/** The base is where the branch left `ref`, so that what `ref` gained since is not held against it. */
export async function gitBase(
  directory: string,
  ref: string,
): Promise<Pick<RunDependencies, 'base' | 'commit' | 'committed'>> {
  const repository = await openRepository(directory);
  if (!repository) throw new InputError({ message: '--base needs git, and a folder inside a git repository' });
  const [tip, head] = await Promise.all([repository.resolve(ref), repository.resolve('HEAD')]);
  if (!tip) throw new InputError({ message: `--base: this clone has no commit "${ref}"; check the name, or fetch it` });
  const commit = (head && (await repository.mergeBase(tip, head))) ?? tip;
  return {
    commit: head ?? undefined,
    committed: async () => (head ? repository.tree(head) : null),
    base: {
      commit,
      tree: repository.tree(commit),
      changedFiles: () => repository.changedSince(commit),
      acceptedBy: async () => ({ by: null, rejections: [] }),
      async *reports() {},
      checkout: (into, signal) => writeCommit(repository.source(commit), into, signal),
    },
  };
}
