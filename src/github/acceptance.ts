import type { AcceptanceAnswer } from '../run/types.js';
import { describeFailure, type GitHub } from './api.js';
import { type Comment, isByBot, listComments } from './comment.js';
import { statusOf } from './retry.js';

/** GitHub can stamp a comment that nobody edited as updated one second after it was created. */
const STAMP_MILLISECONDS = 1000;
const MAX_REJECTIONS = 5;
/** Someone tried to accept, whether or not it counts. */
const ATTEMPT = /^[^>\n]*\/scoregate\s+accept/im;
const COMMAND = /^ {0,3}\/scoregate[ \t]+accept[ \t]+(\w+)(?![\w-])/i;

/** The digests that a comment accepts. The commands must be its first words, so that no quote or paste counts. */
export function acceptedDigests(body: string): string[] {
  const digests: string[] = [];
  let quoting = false;
  for (const line of body.split(/\r?\n/)) {
    const blank = line.trim() === '';
    // A quote runs on to the next blank line, whether or not its lines repeat the `>`.
    quoting = !blank && (quoting || line.trimStart().startsWith('>'));
    if (blank || quoting) continue;
    const digest = COMMAND.exec(line)?.[1];
    if (digest === undefined) break;
    digests.push(digest.toLowerCase());
  }
  return digests;
}

async function canWrite({ api, repo }: GitHub, username: string): Promise<boolean> {
  return api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).then(
    ({ data }) => ['admin', 'maintain', 'write'].includes(data.permission),
    (error) => (statusOf(error) === 404 ? false : Promise.reject(error)),
  );
}

/** Why a comment that holds the command does not accept this digest, or null when it does. */
async function faultOf(github: GitHub, comment: Comment, digest: string): Promise<string | null> {
  const digests = acceptedDigests(comment.body ?? '');
  if (digests.length === 0) return 'the command and its digest must be its first words, and not be formatted as code';
  if (!digests.includes(digest)) return `it accepts other changes than these, whose digest is ${digest}`;
  if (isByBot(comment) || comment.performed_via_github_app) return 'a bot or an App posted it, and a person must';
  // Any token that can comment can also edit another person's comment.
  const isEdited = Date.parse(comment.updated_at) - Date.parse(comment.created_at) > STAMP_MILLISECONDS;
  if (isEdited) return 'it has been edited; post a new one';
  return comment.user && (await canWrite(github, comment.user.login)) ? null : 'its author has no write access';
}

/** The person with write access who accepted the changes that have this digest, or why no comment counts. */
export async function findAcceptance(github: GitHub, pullNumber: number, digest: string): Promise<AcceptanceAnswer> {
  const rejections = new Set<string>();
  try {
    for (const comment of (await listComments(github, pullNumber)).reverse()) {
      const body = comment.body ?? '';
      const login = comment.user?.login ?? 'a deleted account';
      // A gate's own report shows the command too.
      if (body.startsWith('<!-- scoregate-') || !ATTEMPT.test(body)) continue;
      const fault = await faultOf(github, comment, digest);
      if (fault === null) return { by: login, rejections: [] };
      rejections.add(`the comment by ${login} is no acceptance: ${fault}`);
    }
  } catch (error) {
    const failure = `could not look for an acceptance (${describeFailure(error, 'pull-requests: read')})`;
    github.log.warning(failure);
    return { by: null, rejections: [failure] };
  }
  github.log.info(
    `To accept, post a new comment on pull request ${pullNumber} that starts with: /scoregate accept ${digest}`,
  );
  return { by: null, rejections: [...rejections].slice(0, MAX_REJECTIONS) };
}
