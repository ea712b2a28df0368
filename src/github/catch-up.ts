import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { counted, shortCommit } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import type { CommitEntry } from '../files/commit-tree.js';
import { isWithin } from '../files/paths.js';
import { writeEntry } from '../files/write-commit.js';
import type { GitHub } from './api.js';
import type { Checkout } from './checkout.js';
import { remoteParents } from './history.js';
import { openCommit } from './trees.js';
import { isOnDisk } from './working-copy.js';

/** GitHub makes a test merge in the background, once it is asked about the pull request. */
const MERGE_POLLS = 5;
const POLL_MILLISECONDS = 2000;

/** A checkout of a pull request that lacks the newest commits of its base branch. */
export interface Behind {
  pullNumber: number;
  head: string;
  checkedOut: string;
  /** The newest commit of the base branch that the checkout holds. */
  since: string;
  tip: string;
}

const isSameFile = (a?: CommitEntry, b?: CommitEntry) => a?.id === b?.id && a?.mode === b?.mode;

/** GitHub's merge of this very head into this very tip. Null when they conflict, or it has not made one. */
async function testMerge(github: GitHub, { pullNumber, head, tip }: Behind): Promise<string | null> {
  for (let poll = 1; ; poll++) {
    const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: pullNumber });
    const [first, second] = (data.merge_commit_sha && (await remoteParents(github, data.merge_commit_sha))) || [];
    if (first === tip && second === head) return data.merge_commit_sha ?? null;
    if (data.mergeable !== null || poll === MERGE_POLLS) return null;
    await sleep(POLL_MILLISECONDS, undefined, { signal: github.signal });
  }
}

/**
 * Writes what the base branch has gained into the checkout, so that a dispatch scores what a `pull_request` run would.
 * A file that an earlier step rewrote stays as it is: it may hold the predictions.
 */
export async function catchUp(github: GitHub, checkout: Checkout, behind: Behind): Promise<void> {
  const { root } = checkout;
  async function open(commit: string) {
    const source = await openCommit(github, checkout, commit);
    return { source, files: await source.entries() };
  }
  const [old, ours, theirs] = await Promise.all([open(behind.since), open(behind.checkedOut), open(behind.tip)]);
  const differs = (path: string, a: typeof old, b: typeof old) => !isSameFile(a.files.get(path), b.files.get(path));
  const paths = [...new Set([...old.files.keys(), ...theirs.files.keys()])].filter(
    (path) => differs(path, old, theirs) && differs(path, ours, theirs),
  );

  const ofBoth = paths.find((path) => differs(path, old, ours));
  const merge = ofBoth === undefined ? null : await testMerge(github, behind);
  if (ofBoth !== undefined && merge === null) {
    throw new ScoregateError(
      `the pull request and its base branch both changed ${ofBoth}, and GitHub has no merge of them; update the branch`,
    );
  }
  const { source, files } = merge === null ? theirs : await open(merge);
  // With `uses: ./`, the Action runs from the checkout, and still has parts of itself to load.
  const program = resolve(dirname(process.argv[1] ?? '.'), '..');
  // Removals come first, as a folder can take a file's place.
  for (const path of paths.sort((a, b) => Number(files.has(a)) - Number(files.has(b)))) {
    github.signal.throwIfAborted();
    const isUntouched = await isOnDisk(root, path, ours.files.get(path));
    if (isUntouched && !isWithin(program, join(root, path))) await writeEntry(source, root, path, files.get(path));
  }
  github.log.info(
    `Merged the base branch's tip ${shortCommit(behind.tip)} into the checkout: ${counted(paths.length, 'file')}`,
  );
}
