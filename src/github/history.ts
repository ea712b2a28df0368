import { type GitHub, orMissing, orNull } from './api.js';
import type { Checkout } from './checkout.js';
import type { PullRequest } from './context.js';

/** A comparison lists no more files than this. */
const COMPARED_FILES = 300;

async function compare({ api, repo }: GitHub, base: string, head: string) {
  return (await orMissing(api.rest.repos.compareCommits({ ...repo, base, head, per_page: 1 })))?.data;
}

/** A commit's parents as GitHub knows them, or null when it does not know the commit or cannot be asked. */
export async function remoteParents({ api, repo }: GitHub, commit: string): Promise<string[] | null> {
  const found = await orNull(api.rest.repos.getCommit({ ...repo, ref: commit, per_page: 1 }));
  return found && (found.data.parents?.map((parent) => parent.sha) ?? []);
}

/** A pull request's own record of its base can lag, so that is used only once the branch is gone. */
export async function tipOf({ api, repo }: GitHub, { ref, sha }: PullRequest['base']): Promise<string> {
  const found = ref ? await orMissing(api.rest.repos.getCommit({ ...repo, ref: `heads/${ref}`, per_page: 1 })) : null;
  return found?.data.sha ?? sha;
}

/** Null when the commits have none. Throws when GitHub cannot be asked. */
export async function mergeBase(github: GitHub, { git }: Checkout, a: string, b: string): Promise<string | null> {
  const local = git && (await orNull(git.mergeBase(a, b)));
  return local ?? (await compare(github, a, b))?.merge_base_commit?.sha ?? null;
}

/** The paths that differ between two commits, with both names of a renamed file. Null if GitHub cannot list all. */
export async function changedPaths(github: GitHub, base: string, head: string): Promise<string[] | null> {
  const files = (await orNull(compare(github, base, head)))?.files;
  if (files === undefined || files.length >= COMPARED_FILES) return null;
  return files.flatMap((file) => [file.filename, file.previous_filename].flatMap((path) => path || []));
}
