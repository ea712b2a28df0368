import { shortCommit } from '../core/format.js';
import { describeFailure, type GitHub, PAGE_SIZE } from './api.js';
import { checkedOutCommit, commitOfFiles, parentsOf } from './checked-out.js';
import type { Checkout } from './checkout.js';
import { branchOf, isForkPull, isForkRun, isOnDefaultBranch, type PullRequest } from './context.js';
import { pullSubject } from './pull-subject.js';

/** What a run reports on. */
export interface Subject {
  /** The commit that gets the status. */
  commit: string;
  pullNumber: number | null;
  /** Where the change would be merged. Only a run that has one posts a status that a branch can require. */
  target: { branch: string | undefined } | null;
  /** The commit to measure against. */
  base: string | null;
  fork: boolean;
  /** Why the run must end without scoring. */
  refusal?: string;
}

const ofCommit = (commit: string): Subject => ({ commit, pullNumber: null, target: null, base: null, fork: false });

/** For a dispatch that names no pull request: the pull request of its branch, or of the checked-out commit. */
async function findDispatchPull({ api, repo, context }: GitHub, commit: string): Promise<PullRequest | undefined> {
  const branch = branchOf(context.ref);
  const ownCommit = commit === context.sha;
  // That renews the baseline, even while a pull request from the default branch is open.
  if (ownCommit && isOnDefaultBranch(context)) return undefined;
  const filter = ownCommit ? { head: `${repo.owner}:${branch}` } : {};
  const { data } = await api.rest.pulls.list({ ...repo, ...filter, state: 'open', per_page: PAGE_SIZE });
  const pulls = ownCommit ? data.filter((pull) => pull.head.ref === branch && !isForkPull(context, pull)) : data;
  const evaluated = pulls.filter((pull) => pull.head.sha === commit || pull.merge_commit_sha === commit);
  const intoDefault = evaluated.find((pull) => pull.base.ref === context.defaultBranch);
  return intoDefault ?? evaluated[0] ?? (ownCommit ? pulls[0] : undefined);
}

async function requestedSubject(github: GitHub, checkout: Checkout, number: number | undefined): Promise<Subject> {
  const { api, repo, context } = github;
  const commit = checkout.head ?? context.sha;
  let pull: PullRequest | undefined;
  try {
    pull = number
      ? (await api.rest.pulls.get({ ...repo, pull_number: number })).data
      : await findDispatchPull(github, commit);
  } catch (error) {
    const what = number ? `pull request ${number}` : "the checkout's pull request";
    const refusal = `cannot look up ${what} (${describeFailure(error, 'pull-requests: read')})`;
    if (number || commit !== context.sha) return { ...ofCommit(commit), refusal };
    github.log.warning(refusal);
  }
  if (!pull) return ofCommit(commit);
  const candidates = [commit, pull.head.sha, pull.merge_commit_sha ?? commit];
  return pullSubject(
    github,
    checkout,
    pull,
    checkout.head ?? (await commitOfFiles(github, checkout, candidates)) ?? commit,
  );
}

/** A checkout of a pull request that is behind its base branch may be brought up to date on the way. */
export async function findSubject(github: GitHub, checkout: Checkout, pullInput: number | undefined): Promise<Subject> {
  const { event, payload, sha } = github.context;
  const { pull_request: pull, merge_group: group, workflow_run: run, issue } = payload;
  if (pull) return pullSubject(github, checkout, pull, await checkedOutCommit(github, checkout));
  if (group) {
    const commit = await checkedOutCommit(github, checkout);
    const target = { branch: group.base_ref && branchOf(group.base_ref) };
    const refusal = `the checkout is not the merge queue's commit ${shortCommit(sha)}; check out with no \`ref\``;
    return commit === sha ? { ...ofCommit(sha), target, base: group.base_sha } : { ...ofCommit(commit), refusal };
  }
  const number = pullInput ?? (issue?.pull_request && issue.number);
  const subject =
    number || event === 'workflow_dispatch'
      ? await requestedSubject(github, checkout, number)
      : ofCommit(run ? (checkout.head ?? run.head_sha) : await checkedOutCommit(github, checkout));
  return run && isForkRun(github.context, run) ? { ...subject, fork: true } : subject;
}

/** Where a test merge has any status, GitHub judges the pull request by it in place of its head. So it gets none. */
export async function mayBeTestMerge(
  github: GitHub,
  checkout: Checkout,
  { commit, target }: Subject,
): Promise<boolean> {
  const { sha, ref, payload } = github.context;
  const isOfEvent = (commit === sha && !ref.startsWith('refs/pull/')) || commit === payload.workflow_run?.head_sha;
  return target === null && !isOfEvent && (await parentsOf(github, checkout, commit)).length > 1;
}
