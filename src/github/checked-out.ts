import { type GitHub, orNull } from './api.js';
import type { Checkout } from './checkout.js';
import { remoteParents } from './history.js';
import { openCommit } from './trees.js';
import { isOnDisk } from './working-copy.js';

const SAMPLED_FILES = 200;

/**
 * Where a container has no git, actions/checkout unpacks an archive, which does not name its commit. This gives the
 * candidate whose files are on disk, or else the first.
 */
export async function commitOfFiles(
  github: GitHub,
  checkout: Checkout,
  candidates: string[],
): Promise<string | undefined> {
  const commits = [...new Set(candidates)];
  const list = async (commit: string) => (await openCommit(github, checkout, commit)).entries();
  const listings = commits.length > 1 ? await orNull(Promise.all(commits.map(list))) : null;
  if (listings === null) return commits[0];
  const telling = [...new Set(listings.flatMap((files) => [...files.keys()]))]
    .filter((path) => new Set(listings.map((files) => files.get(path)?.id)).size > 1)
    .slice(0, SAMPLED_FILES);
  const matches: number[] = [];
  for (const files of listings) {
    const found = await Promise.all(telling.map((path) => isOnDisk(checkout.root, path, files.get(path))));
    matches.push(found.filter(Boolean).length);
  }
  return commits[matches.indexOf(Math.max(...matches))];
}

/** If GitHub does not know the checked-out commit, an earlier step made it, so the event's commit is used. */
export async function checkedOutCommit(github: GitHub, checkout: Checkout): Promise<string> {
  const { sha, payload } = github.context;
  const { head } = checkout;
  const pull = payload.pull_request;
  if (head === null) return (pull && (await commitOfFiles(github, checkout, [sha, pull.head.sha]))) ?? sha;
  const named = [sha, pull?.head.sha, pull?.base.sha, payload.merge_group?.base_sha];
  return named.includes(head) || (await remoteParents(github, head)) ? head : sha;
}

/** Empty when they cannot be learned. */
export async function parentsOf(github: GitHub, { git, head }: Checkout, commit: string): Promise<string[]> {
  return (await (git && commit === head ? git.parents(commit) : remoteParents(github, commit))) ?? [];
}
