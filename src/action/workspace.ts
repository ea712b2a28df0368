import { type CheckedOutTree, withGitIgnore } from '../files/git-ignore.js';
import type { FileTree } from '../files/tree.js';
import { workingTree } from '../files/working-tree.js';
import { type GitHub, orNull } from '../github/api.js';
import type { Checkout } from '../github/checkout.js';
import { treeAt } from '../github/trees.js';

/** The workspace's files. Without git to say which it ignores, those are all that the commit lacks. */
export function checkedOutTree(
  { context }: GitHub,
  { git, root }: Checkout,
  committed: () => Promise<FileTree | null>,
): CheckedOutTree {
  const tree = workingTree(context.workspace, { confineTo: [context.workspace, context.temp] });
  if (git) return withGitIgnore(tree, context.workspace, root);
  return {
    ...tree,
    async withoutIgnored(paths) {
      const commit = await committed();
      const sizes = await Promise.all(paths.map((path) => commit?.size(path)));
      return paths.filter((_, index) => sizes[index] !== null);
    },
  };
}

/** Without git, GitHub's copy of the commit says what is committed. */
export async function committedTree(github: GitHub, checkout: Checkout, commit: string, runFile: string) {
  const tree = await treeAt(github, checkout, checkout.head ?? commit);
  return checkout.git !== null || (await orNull(tree.size(runFile))) !== null ? tree : null;
}

/** Like `repoPath`, but null for a file that an earlier step wrote, because a link to it would be broken. */
export async function committedPaths({ git, head, repoPath }: Checkout): Promise<Checkout['repoPath']> {
  const files = git && head ? await orNull(git.entries(head)) : null;
  return (file) => (files?.has(repoPath(file) ?? '') === false ? null : repoPath(file));
}
