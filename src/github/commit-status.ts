import { clip } from '../core/values.js';
import { type GitHub, orNull, PAGE_SIZE } from './api.js';
import { PENDING_HEADLINE, type Status, type StatusTarget } from './status.js';

const DESCRIPTION_LIMIT = 140;
const STATES = { passed: 'success', failed: 'failure', error: 'error' } as const;

/** GitHub refuses a status that holds a four-byte character. */
const replaceAstral = (text: string) => text.replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');

/** The commit's statuses under this name, newest first. Empty when GitHub cannot list them. */
export async function statusHistory({ api, repo }: GitHub, { commit, name }: StatusTarget) {
  const listing = api.paginate(api.rest.repos.listCommitStatusesForRef, { ...repo, ref: commit, per_page: PAGE_SIZE });
  const context = replaceAstral(name).toLowerCase();
  const statuses = (await orNull(listing)) ?? [];
  return statuses.filter((status) => status.context?.toLowerCase() === context).sort((a, b) => b.id - a.id);
}

export function commitStatus(github: GitHub, target: StatusTarget): Status {
  async function post(state: 'pending' | (typeof STATES)[keyof typeof STATES], headline: string) {
    await github.api.rest.repos.createCommitStatus({
      ...github.repo,
      sha: target.commit,
      context: replaceAstral(target.name),
      target_url: target.url,
      state,
      description: clip(replaceAstral(headline), DESCRIPTION_LIMIT),
    });
  }

  return {
    permission: 'statuses: write',
    start: () => post('pending', PENDING_HEADLINE),
    finish: ({ verdict, headline }) => post(STATES[verdict], headline),
    async state() {
      const history = await statusHistory(github, target);
      // Runs in the order of their first status, because an earlier run can finish after this one starts.
      const runs = [...new Set(history.map((status) => status.target_url).reverse())];
      if (!runs.includes(target.url)) return 'unknown';
      if (runs.at(-1) !== target.url) return 'superseded';
      return history.find((status) => status.target_url === target.url)?.state === 'pending' ? 'pending' : 'finished';
    },
  };
}
