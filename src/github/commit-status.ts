import { clip } from '../core/values.js';
import { type GitHub, orNull, PAGE_SIZE } from './api.js';
import { PENDING_HEADLINE, type Status, type StatusTarget } from './status.js';

const DESCRIPTION_LIMIT = 140;
const STATES = { passed: 'success', failed: 'failure', error: 'error' } as const;

/** GitHub refuses a status that holds a four-byte character. */
const narrow = (text: string) => text.replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');

/** The commit's statuses under this name, newest first. Empty when GitHub cannot list them. */
export async function statusHistory({ api, repo }: GitHub, { commit, name }: StatusTarget) {
  const listing = api.paginate(api.rest.repos.listCommitStatusesForRef, { ...repo, ref: commit, per_page: PAGE_SIZE });
  const context = narrow(name).toLowerCase();
  const statuses = (await orNull(listing)) ?? [];
  return statuses.filter((status) => status.context?.toLowerCase() === context).sort((a, b) => b.id - a.id);
}

export function commitStatus(github: GitHub, target: StatusTarget): Status {
  async function post(state: 'pending' | (typeof STATES)[keyof typeof STATES], headline: string) {
    await github.api.rest.repos.createCommitStatus({
      ...github.repo,
      sha: target.commit,
      context: narrow(target.name),
      target_url: target.url,
      state,
      description: clip(narrow(headline), DESCRIPTION_LIMIT),
    });
  }

  return {
    permission: 'statuses: write',
    start: () => post('pending', PENDING_HEADLINE),
    finish: ({ verdict, headline }) => post(STATES[verdict], headline),
    async standing() {
      const history = await statusHistory(github, target);
      // Runs in the order that they first spoke, since an earlier run's verdict can land after this one's start.
      const runs = [...new Set(history.map((status) => status.target_url).reverse())];
      if (!runs.includes(target.url)) return 'unknown';
      if (runs.at(-1) !== target.url) return 'overtaken';
      return history.find((status) => status.target_url === target.url)?.state === 'pending' ? 'pending' : 'finished';
    },
  };
}
