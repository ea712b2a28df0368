import { join } from 'node:path';
import { treePath } from '../files/paths.js';
import { writeCommit } from '../files/write-commit.js';
import type { Base } from '../run/types.js';
import { findAcceptance } from './acceptance.js';
import { type GitHub, orNull } from './api.js';
import { reportFinder } from './baseline.js';
import type { Checkout } from './checkout.js';
import { branchOf } from './context.js';
import { changedPaths } from './history.js';
import type { Subject } from './subject.js';
import { openCommit, treeAt } from './trees.js';

const NO_PULL = "the merge queue's branch names no pull request in which to look for an acceptance";

/** Each entry of a merge queue adds one pull request to its base, on `gh-readonly-queue/<branch>/pr-<number>-<commit>`. */
function queuedPull({ context }: GitHub): number | undefined {
  const number = /\/pr-(\d+)-[^/]*$/.exec(context.payload.merge_group?.head_ref ?? context.ref)?.[1];
  return number === undefined ? undefined : Number(number);
}

export async function openBase(github: GitHub, checkout: Checkout, subject: Subject): Promise<Base | undefined> {
  const { base: commit, target } = subject;
  if (commit === null) return undefined;
  const { git, root } = checkout;
  const pullNumber = subject.pullNumber ?? queuedPull(github);
  return {
    commit,
    tree: await treeAt(github, checkout, commit),
    async changedFiles() {
      // GitHub's list comes first because it leaves out what earlier steps of the job have written.
      const paths =
        (await changedPaths(github, commit, subject.commit)) ??
        (git && (await git.resolve(commit)) ? await orNull(git.changedSince(commit)) : null);
      return paths?.map((path) => treePath(github.context.workspace, join(root, path))) ?? null;
    },
    acceptedBy: async (digest) =>
      pullNumber ? findAcceptance(github, pullNumber, digest) : { by: null, rejections: [NO_PULL] },
    reports: reportFinder(github, checkout, commit, target?.branch),
    checkout: async (into, signal) => writeCommit(await openCommit(github, checkout, commit), into, signal),
  };
}

/** Of the branch that the run is on, or would be merged into. No verdict rests on them, so nothing here warns. */
export function historyReports(github: GitHub, checkout: Checkout, { commit, base, target }: Subject): Base['reports'] {
  const { context, log } = github;
  const own = context.ref.startsWith('refs/heads/') ? branchOf(context.ref) : undefined;
  const quiet = { ...github, log: { ...log, warning: (text: string) => log.info(text) } };
  return reportFinder(quiet, checkout, base ?? commit, target?.branch ?? own);
}
