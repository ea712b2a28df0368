import { describeFailure, type GitHub } from './api.js';
import { type Comment, isByBot, listComments } from './comment.js';
import { statusOf } from './retry.js';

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

/** Any token that can comment can also edit another person's comment, so an edited one proves nothing. */
function isUneditedByPerson(comment: Comment): boolean {
  const edited = Date.parse(comment.updated_at) - Date.parse(comment.created_at) >= 1000;
  return !isByBot(comment) && !comment.performed_via_github_app && !edited;
}

async function canWrite({ api, repo }: GitHub, username: string): Promise<boolean> {
  return api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).then(
    ({ data }) => ['admin', 'maintain', 'write'].includes(data.permission),
    (error) => (statusOf(error) === 404 ? false : Promise.reject(error)),
  );
}

/** The person with write access who accepted the changes that have this digest, or null. */
export async function findAcceptance(github: GitHub, pullNumber: number, digest: string): Promise<string | null> {
  try {
    const comments = await listComments(github, pullNumber);
    const accepting = comments.filter(
      (it) => isUneditedByPerson(it) && acceptedDigests(it.body ?? '').includes(digest),
    );
    for (const login of new Set(accepting.flatMap(({ user }) => user?.login ?? []))) {
      if (await canWrite(github, login)) return login;
      github.log.info(`${login} has no write access, and so cannot accept a change to the bar`);
    }
    github.log.info(`To accept, post a new comment that starts with: /scoregate accept ${digest}`);
  } catch (error) {
    github.log.warning(`could not look for an acceptance (${describeFailure(error, 'pull-requests: read')})`);
  }
  return null;
}
