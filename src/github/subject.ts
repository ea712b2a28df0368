import { shortCommit } from '../core/format.js';
import { describeFailure, type GitHub, PAGE_SIZE } from './api.js';
import type { Checkout } from './checkout.js';
import { isForkPull, isForkRun, type PullRequest } from './context.js';
import { mergeBase, remoteParents } from './history.js';

/** What a run reports on. */
export interface Subject {
  /** The commit that gets the status. */
  commit: string;
  pullNumber: number | null;
  base: { commit: string; branch: string | undefined } | null;
  fork: boolean;
  /** Why the run must end without scoring. It then has no base, and so never posts the required status. */
  refusal?: string;
}

/** In these events a fork's pull request gets no secrets, and GitHub itself chooses its test merge. */
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];

export function isPrivileged(event: string): boolean {
  return !PULL_REQUEST_EVENTS.includes(event);
}

const withoutBase = (commit: string): Subject => ({ commit, pullNumber: null, base: null, fork: false });

/** If GitHub does not know the checked-out commit, an earlier step made it, so the event's commit is used. */
async function checkedOutCommit(github: GitHub, { head }: Checkout): Promise<string> {
  const { sha, payload } = github.context;
  if (head === null) return sha;
  const named = [sha, payload.pull_request?.head.sha, payload.pull_request?.base.sha, payload.merge_group?.base_sha];
  return named.includes(head) || (await remoteParents(github, head)) ? head : sha;
}

/** For a dispatch that names no pull request: the pull request of its branch, or of the checked-out commit. */
async function findDispatchPull({ api, repo, context }: GitHub, commit: string): Promise<PullRequest | undefined> {
  const branch = context.ref.replace('refs/heads/', '');
  const ownCommit = commit === context.sha;
  const filter = ownCommit ? { head: `${repo.owner}:${branch}` } : {};
  const { data } = await api.rest.pulls.list({ ...repo, ...filter, state: 'open', per_page: PAGE_SIZE });
  const pulls = ownCommit ? data.filter((pull) => pull.head.ref === branch && !isForkPull(context, pull)) : data;
  const evaluated = pulls.find((pull) => pull.head.sha === commit || pull.merge_commit_sha === commit);
  return evaluated ?? (ownCommit ? pulls[0] : undefined);
}

/** The commit to measure against, or null when the checked-out commit is not this pull request's. */
async function findBaseCommit(
  github: GitHub,
  checkout: Checkout,
  pull: PullRequest,
  commit: string,
): Promise<string | null> {
  if (commit === pull.head.sha) return (await mergeBase(github, checkout, pull.base.sha, commit)) ?? pull.base.sha;
  const chosenByGitHub = commit === github.context.sha && !isPrivileged(github.context.event);
  const { git, head } = checkout;
  const [first, second] = (await (git && commit === head ? git.parents(commit) : remoteParents(github, commit))) ?? [];
  if (first === undefined || second === undefined) return chosenByGitHub ? pull.base.sha : null;
  const isTestMerge = chosenByGitHub || commit === pull.merge_commit_sha || first === pull.base.sha;
  return isTestMerge && second === pull.head.sha ? first : null;
}

async function pullSubject(github: GitHub, checkout: Checkout, pull: PullRequest, commit: string): Promise<Subject> {
  const { number, head } = pull;
  const base = await findBaseCommit(github, checkout, pull, commit);
  if (base === null) {
    const refusal =
      `the checkout is commit ${shortCommit(commit)}, which is neither the head of pull request ${number} ` +
      `(${shortCommit(head.sha)}) nor its test merge; check out refs/pull/${number}/head or refs/pull/${number}/merge`;
    return { ...withoutBase(commit), refusal };
  }
  const fork = isForkPull(github.context, pull);
  return { commit: head.sha, pullNumber: number, base: { commit: base, branch: pull.base.ref }, fork };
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
    if (number || commit !== context.sha) return { ...withoutBase(commit), refusal };
    github.log.warning(refusal);
  }
  return pull ? pullSubject(github, checkout, pull, commit) : withoutBase(commit);
}

export async function findSubject(github: GitHub, checkout: Checkout, pullInput: number | undefined): Promise<Subject> {
  const { event, payload, sha } = github.context;
  const { pull_request: pull, merge_group: group, workflow_run: run, issue } = payload;
  if (pull) return pullSubject(github, checkout, pull, await checkedOutCommit(github, checkout));
  if (group) {
    const commit = await checkedOutCommit(github, checkout);
    const base = { commit: group.base_sha, branch: group.base_ref?.replace('refs/heads/', '') };
    const refusal = `the checkout is not the merge queue's commit ${shortCommit(sha)}; check out with no \`ref\``;
    return commit === sha ? { ...withoutBase(sha), base } : { ...withoutBase(commit), refusal };
  }
  const number = pullInput ?? (issue?.pull_request && issue.number);
  const subject =
    number || event === 'workflow_dispatch'
      ? await requestedSubject(github, checkout, number)
      : withoutBase(run ? (checkout.head ?? run.head_sha) : await checkedOutCommit(github, checkout));
  return run && isForkRun(github.context, run) ? { ...subject, fork: true } : subject;
}
