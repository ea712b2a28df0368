import { shortCommit } from '../core/format.js';
import { type GitHub, isDenied, orNull, PAGE_SIZE, SEND_ONCE } from './api.js';
import { serverErrorDelay, withRetry } from './retry.js';

const COMMENT_LIMIT = 65_535;

export type Comment = Awaited<ReturnType<typeof listComments>>[number];

export function listComments({ api, repo }: GitHub, issue_number: number, request = {}) {
  return api.paginate(api.rest.issues.listComments, { ...repo, issue_number, per_page: PAGE_SIZE, request });
}

export const isByBot = ({ user }: Comment) => user?.type === 'Bot' || user?.login.endsWith('[bot]');

/** A person can paste the marker, so a person's comment is ours only if the token belongs to that person. */
async function findOwnComment(github: GitHub, pullNumber: number, marker: string): Promise<Comment | undefined> {
  const marked = (await listComments(github, pullNumber, SEND_ONCE)).filter(({ body }) => body?.startsWith(marker));
  const self = marked.every(isByBot) ? null : await orNull(github.api.rest.users.getAuthenticated());
  return marked.findLast((comment) => isByBot(comment) || (self !== null && comment.user?.login === self.data.login));
}

export interface CommentRequest {
  pullNumber: number;
  /** The commit that the text is about. */
  commit: string;
  label: string;
  render(maxBytes: number): string;
  /** When false, an earlier comment is updated, but no new one is created. */
  create: boolean;
}

/** Creates or updates the gate's one comment on a pull request. Returns its URL if it was written. */
export async function postComment(github: GitHub, request: CommentRequest): Promise<string | null> {
  const { api, repo, log } = github;
  const { pullNumber, commit, label, render, create } = request;
  const head = (await orNull(api.rest.pulls.get({ ...repo, pull_number: pullNumber })))?.data.head?.sha ?? commit;
  if (head !== commit) {
    log.info(`The pull request has moved on to ${shortCommit(head)}, so the comment is left to that commit's run`);
    return null;
  }

  const marker = `<!-- ${label} -->`;
  const body = `${marker}\n${render(COMMENT_LIMIT - Buffer.byteLength(marker) - 1)}`;
  // After an outage the comment may exist already, so each attempt starts by looking for it.
  return withRetry(github, serverErrorDelay, async () => {
    const existing = await findOwnComment(github, pullNumber, marker);
    const write = { ...repo, body, request: SEND_ONCE };
    try {
      if (existing) return (await api.rest.issues.updateComment({ ...write, comment_id: existing.id })).data.html_url;
    } catch (error) {
      // It was deleted just now, or belongs to an App that the workflow no longer uses.
      if (!isDenied(error)) throw error;
    }
    if (!create && !existing) return null;
    return (await api.rest.issues.createComment({ ...write, issue_number: pullNumber })).data.html_url;
  });
}
