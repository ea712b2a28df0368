import { join } from 'node:path';
import { treePath } from '../files/paths.js';
import { writeCommit } from '../files/write-commit.js';
import type { Base } from '../run/types.js';
import { findAcceptance } from './acceptance.js';
import type { GitHub } from './api.js';
import { reportFinder } from './baseline.js';
import type { Checkout } from './checkout.js';
import { changedPaths } from './history.js';
import type { Subject } from './subject.js';
import { openCommit, treeAt } from './trees.js';

export async function openBase(github: GitHub, checkout: Checkout, subject: Subject): Promise<Base | undefined> {
  if (subject.base === null) return undefined;
  const { commit, branch } = subject.base;
  const { git, root } = checkout;
  const { pullNumber } = subject;
  return {
    commit,
    tree: await treeAt(github, checkout, commit),
    async changedFiles() {
      // GitHub's list comes first because it leaves out what earlier steps of the job have written.
      const paths =
        (await changedPaths(github, commit, subject.commit)) ??
        (git && (await git.resolve(commit)) ? await git.changedSince(commit) : null);
      return paths?.map((path) => treePath(github.context.workspace, join(root, path))) ?? null;
    },
    // A pull request enters the merge queue only once its own gate has passed.
    acceptedBy: async (digest) =>
      pullNumber === null ? { by: 'the merge queue', rejections: [] } : findAcceptance(github, pullNumber, digest),
    reports: reportFinder(github, checkout, commit, branch),
    checkout: async (into, signal) => writeCommit(await openCommit(github, checkout, commit), into, signal),
  };
}
