import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { ScoregateError } from '../errors.js';
import type { Base, StoredReport } from '../run/types.js';
import { describeFailure, type GitHub, orMissing, orNull, PAGE_SIZE } from './api.js';
import { downloadArtifact, hasArtifacts } from './artifacts.js';
import type { Checkout } from './checkout.js';
import { isForkRun } from './context.js';
import { mergeBase } from './history.js';
import { gateLabel } from './names.js';

const MAX_PAGES = 10;
const MAX_RUNS = 30;
const MAX_REPORTS = 5;
/** Other events can carry the base branch's name although a pull request started them. */
const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

// Only what is read here, so that reports of other format versions stay baselines.
const Provenance = z.object({
  commit: z.string().nullable(),
  base_commit: z.string().nullable(),
  item_count_by_scope: z.record(z.string(), z.int()),
});

interface Candidate {
  id: number;
  runId: number;
  commit: string;
  expired: boolean;
}

/** The artifacts of this name from runs on the repository's own branches, newest first, to a few past the commit's. */
async function listCandidates({ api, repo }: GitHub, name: string, branches: string[], commit: string) {
  const candidates: Candidate[] = [];
  // Older reports stand in when the commit's own is not whole.
  const hasEnough = () => candidates.slice(0, -MAX_REPORTS).some((it) => it.commit === commit);
  for (let page = 1; page <= MAX_PAGES && !hasEnough(); page++) {
    const { data } = await api.rest.actions.listArtifactsForRepo({ ...repo, name, page, per_page: PAGE_SIZE });
    for (const { id, expired, workflow_run: run, ...artifact } of data.artifacts) {
      if (artifact.name !== name || !run?.id || !run.head_sha || !branches.includes(run.head_branch ?? '')) continue;
      if (run.head_repository_id !== run.repository_id) continue;
      candidates.push({ id, runId: run.id, commit: run.head_sha, expired });
    }
    if (data.artifacts.length < PAGE_SIZE) break;
  }
  return candidates.sort((a, b) => b.id - a.id);
}

async function isBranchRun({ api, repo, context }: GitHub, { runId }: Candidate): Promise<boolean> {
  const { data: run } = await api.rest.actions.getWorkflowRun({ ...repo, run_id: runId });
  return BRANCH_EVENTS.includes(run.event) && !isForkRun(context, run);
}

async function fetchReport(github: GitHub, { id, runId, commit }: Candidate): Promise<StoredReport | null> {
  const directory = await downloadArtifact(github, runId, id);
  const reading = readFile(join(directory, 'summary.json'), 'utf8').then((text) => Provenance.parse(JSON.parse(text)));
  const summary = await orNull(reading);
  // A dispatch on this branch can have checked out and scored a pull request.
  const isOfBranch = summary?.base_commit === null && (summary.commit ?? commit) === commit;
  return isOfBranch && Object.keys(summary.item_count_by_scope).length > 0 ? { directory, commit } : null;
}

/** The candidates that are ancestors of the commit, nearest first. */
async function* ancestorsAmong(github: GitHub, checkout: Checkout, candidates: Candidate[], commit: string) {
  const others = candidates.filter((candidate) => candidate.commit !== commit);
  if (others.length === 0) return;
  const history = await orMissing(
    github.api.rest.repos.listCommits({ ...github.repo, sha: commit, per_page: PAGE_SIZE }),
  );
  const recent = history?.data.map(({ sha }) => sha) ?? [];
  yield* recent.flatMap((ancestor) => others.filter((candidate) => candidate.commit === ancestor));
  const distant = others.filter((candidate) => !recent.includes(candidate.commit)).sort((a, b) => b.runId - a.runId);
  for (const candidate of distant.slice(0, MAX_REPORTS)) {
    if ((await mergeBase(github, checkout, candidate.commit, commit)) === candidate.commit) yield candidate;
  }
}

/** A branch that is stacked on the default branch has no reports of its own, but its ancestors there have. */
export function reportFinder(github: GitHub, checkout: Checkout, commit: string, branch?: string): Base['reports'] {
  const { context, log } = github;
  let listed: Candidate[] | undefined;
  return async function* (identity, of) {
    if (branch === undefined || github.token === '' || !hasArtifacts(context)) return;
    try {
      listed ??= await listCandidates(github, gateLabel(identity), [branch, context.defaultBranch ?? branch], commit);
      const kept = listed.filter(({ expired }) => !expired);
      if (of === 'earlier' && kept.length === 0 && listed.length > 0) {
        log.warning(`the base branch's reports have expired; dispatch this workflow on ${branch} to store a new one`);
      }
      const candidates =
        of === 'base' ? kept.filter((it) => it.commit === commit) : ancestorsAmong(github, checkout, kept, commit);
      let runs = 0;
      let downloads = 0;
      for await (const candidate of candidates) {
        if (++runs > MAX_RUNS) return;
        if (!(await isBranchRun(github, candidate))) continue;
        const report = await fetchReport(github, candidate);
        if (report) yield report;
        if (++downloads === MAX_REPORTS) return;
      }
    } catch (error) {
      throw new ScoregateError(`could not fetch the base branch's report (${describeFailure(error, 'actions: read')})`);
    }
  };
}
