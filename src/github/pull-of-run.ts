import { describeFailure, type GitHub, PAGE_SIZE } from './api.js';
import type { Checkout } from './checkout.js';
import { type PullRequest, targetOf, type WorkflowRun } from './context.js';
import { mergeBase, tipOf } from './history.js';

/** One branch can have pull requests into several others, and each can be retargeted while its run is under way. */
async function measuredAgainst(github: GitHub, checkout: Checkout, pulls: PullRequest[], base: string) {
  const descendants: PullRequest[] = [];
  for (const pull of pulls) {
    const tip = await tipOf(github, targetOf(pull));
    if (tip === base) return pull;
    if ((await mergeBase(github, checkout, base, tip)) === base) descendants.push(pull);
  }
  return descendants.length === 1 ? descendants[0] : undefined;
}

/** The event lists no pull request for a fork's run, so it is found by its branch, and by the base of its report. */
export async function findPullOfRun(
  github: GitHub,
  checkout: Checkout,
  run: WorkflowRun,
  base: string | null,
): Promise<PullRequest | undefined> {
  const { api, repo, log } = github;
  const source = run.head_repository?.full_name ?? '';
  const head = `${source.split('/')[0]}:${run.head_branch}`;
  try {
    const { data } = await api.rest.pulls.list({ ...repo, head, state: 'open', per_page: PAGE_SIZE });
    const pulls = data.filter((pull) => pull.head.repo?.full_name === source);
    const pull = base === null ? pulls[0] : await measuredAgainst(github, checkout, pulls, base);
    if (!pull) log.info("No open pull request has that run's branch and base");
    return pull;
  } catch (error) {
    log.warning(`could not find the run's pull request (${describeFailure(error, 'pull-requests: write')})`);
    return undefined;
  }
}
