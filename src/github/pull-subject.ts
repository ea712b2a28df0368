import { shortCommit } from '../core/format.js';
import { messageOf } from '../errors.js';
import { type GitHub, orNull } from './api.js';
import { catchUp } from './catch-up.js';
import { parentsOf } from './checked-out.js';
import type { Checkout } from './checkout.js';
import { isForkPull, isPrivileged, type PullRequest, targetOf } from './context.js';
import { mergeBase, tipOf } from './history.js';
import type { Subject } from './subject.js';

/** Just after a retarget, the test merge can still be the one into the old base branch. */
async function isOnBaseBranch(
  github: GitHub,
  checkout: Checkout,
  { base }: PullRequest,
  commit: string,
): Promise<boolean> {
  if (commit === base.sha || github.context.payload.action !== 'edited') return true;
  const isAncestor = async (a: string, b: string) => (await mergeBase(github, checkout, a, b)) === a;
  return (await isAncestor(base.sha, commit)) && isAncestor(commit, await tipOf(github, base));
}

/** The base branch's newest commit in the checked-out one, or null when that is not the pull request's. */
async function findBaseCommit(github: GitHub, checkout: Checkout, pull: PullRequest, commit: string) {
  if (commit === pull.head.sha) {
    return (await orNull(mergeBase(github, checkout, pull.base.sha, commit))) ?? pull.base.sha;
  }
  const chosenByGitHub = commit === github.context.sha && !isPrivileged(github.context.event);
  const [first, second] = await parentsOf(github, checkout, commit);
  if (first === undefined || second === undefined) return chosenByGitHub ? pull.base.sha : null;
  const isTestMerge = chosenByGitHub || commit === pull.merge_commit_sha || first === pull.base.sha;
  return isTestMerge && second === pull.head.sha && (await orNull(isOnBaseBranch(github, checkout, pull, first)))
    ? first
    : null;
}

/** A test merge of an earlier head or base fails the head's own status, which would else be awaited for ever. */
async function refuse(
  github: GitHub,
  checkout: Checkout,
  pull: PullRequest,
  commit: string,
  ofHead: Subject,
): Promise<Subject> {
  const { sha, event } = github.context;
  const { number } = pull;
  const head = shortCommit(pull.head.sha);
  const isOfBranch = commit === pull.base.sha || (commit === sha && isPrivileged(event));
  if (!isOfBranch && (await parentsOf(github, checkout, commit)).length > 1) {
    const refusal =
      'the checkout is a stale test merge: push a commit, or dispatch the workflow on the branch. ' +
      'A re-run of this job may get the same merge';
    return { ...ofHead, refusal };
  }
  const refusal =
    `the checkout is commit ${shortCommit(commit)}, which is neither the head of pull request ${number} ` +
    `(${head}) nor its test merge; check out refs/pull/${number}/head or refs/pull/${number}/merge`;
  return { commit, pullNumber: null, target: null, base: null, fork: false, refusal };
}

/** GitHub has just merged for a pull request's own event. Any other can come long after the base branch moved on. */
async function currentBase(github: GitHub, checkout: Checkout, pull: PullRequest, commit: string, merged: string) {
  const target = targetOf(pull);
  const mayBeBehind = isPrivileged(github.context.event);
  if (!mayBeBehind && target.ref === pull.base.ref) return merged;
  const tip = mayBeBehind ? await tipOf(github, target) : target.sha;
  const since = tip === merged ? tip : ((await mergeBase(github, checkout, tip, commit)) ?? merged);
  if (!mayBeBehind || since === tip) return since;
  await catchUp(github, checkout, { pullNumber: pull.number, head: pull.head.sha, checkedOut: commit, since, tip });
  return tip;
}

export async function pullSubject(
  github: GitHub,
  checkout: Checkout,
  pull: PullRequest,
  commit: string,
): Promise<Subject> {
  const ofHead: Subject = {
    commit: pull.head.sha,
    pullNumber: pull.number,
    target: { branch: targetOf(pull).ref },
    base: null,
    fork: isForkPull(github.context, pull),
  };
  const merged = await findBaseCommit(github, checkout, pull, commit);
  if (merged === null) return refuse(github, checkout, pull, commit, ofHead);
  return currentBase(github, checkout, pull, commit, merged).then(
    (base) => ({ ...ofHead, base }),
    (error) => ({ ...ofHead, refusal: `cannot score against the base branch's tip: ${messageOf(error)}` }),
  );
}
