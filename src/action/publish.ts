import type { Verdict } from '../core/verdict.js';
import { InputError, ScoregateError } from '../errors.js';
import { treePath } from '../files/paths.js';
import { workingTree } from '../files/working-tree.js';
import type { GitHub } from '../github/api.js';
import { type Checkout, findCheckout } from '../github/checkout.js';
import { statusHistory } from '../github/commit-status.js';
import { isForkRun, runUrl, targetOf, type WorkflowRun } from '../github/context.js';
import { statusName } from '../github/names.js';
import { findPullOfRun } from '../github/pull-of-run.js';
import type { StatusTarget } from '../github/status.js';
import { treeAt } from '../github/trees.js';
import { fetchUntrustedReport } from '../github/untrusted-report.js';
import { identifyRun } from '../run/identity.js';
import type { RunIdentity } from '../run/types.js';
import type { Inputs } from './inputs.js';
import { createPoster } from './post-report.js';
import { failureSummary, lineLinker, prepareReport } from './report.js';
import { finishStep } from './step.js';

const FROM_FORK = "This report was produced by the fork's code, which could have altered it.";

/** The gate is named by the default branch's run file, never by the artifact or by a checkout of the fork. */
async function trustedIdentity(github: GitHub, checkout: Checkout, runFile: string, key?: string) {
  const { sha, workspace } = github.context;
  const local = workingTree(workspace, { confineTo: [workspace] });
  if (checkout.head === null && (await local.size(runFile)) !== null) return identifyRun(local, runFile, key);
  const committed = await treeAt(github, checkout, sha);
  if ((await committed.size(runFile)) !== null) return identifyRun(committed, runFile, key);
  throw new InputError({
    file: runFile,
    message: 'not on the default branch; give the run-file of the gate to publish',
  });
}

/** Whether the run posted its own verdict, as one with a write token does, or a later run has posted one. */
async function hasVerdict(github: GitHub, target: StatusTarget, run: WorkflowRun): Promise<boolean> {
  const [latest] = await statusHistory(github, target);
  if (latest?.target_url === target.url) return latest.state !== 'pending';
  return run.run_attempt === 1 && Number(latest?.target_url?.match(/\/actions\/runs\/(\d+)/)?.[1]) > run.id;
}

async function fetchReport(github: GitHub, inputs: Inputs, run: WorkflowRun, identity: RunIdentity) {
  try {
    if (inputs.problems.length > 0) throw new InputError(inputs.problems);
    return await fetchUntrustedReport(github, run.id, identity);
  } catch (error) {
    return { summary: failureSummary(github, inputs, identity, error), url: runUrl(github.context, run) };
  }
}

/** Posts the report of a run that had a read-only token. Null when the run is not a pull request's. */
export async function publish(github: GitHub, inputs: Inputs): Promise<Verdict | null> {
  const { context, log } = github;
  const run = context.payload.workflow_run;
  if (run === undefined) throw new ScoregateError(`mode: publish needs the workflow_run event, not ${context.event}`);
  if (run.event !== 'pull_request') {
    log.info(`A ${run.event} run posts its own report, so there is nothing to publish`);
    return null;
  }

  if (run.conclusion === 'skipped') {
    log.info('That run was skipped, so there is nothing to publish');
    return null;
  }

  const runFile = treePath(context.workspace, inputs.runFile);
  const checkout = await findCheckout(context.workspace, runFile);
  const identity = await trustedIdentity(github, checkout, runFile, inputs.key);
  const commit = run.head_sha;
  const fetched = await fetchReport(github, inputs, run, identity);
  // A maintainer may paste the command that reproduces the run, so it must not come from the fork.
  const summary = { ...fetched.summary, commit, reproduce: ['run', runFile] };
  const links = { line: lineLinker(github, commit, checkout.repoPath), report: fetched.url };
  const report = prepareReport(summary, checkout.repoPath, links, isForkRun(context, run) ? FROM_FORK : undefined);

  const pull = await findPullOfRun(github, checkout, run, summary.base_commit);
  const name = statusName(identity, pull ? { branch: targetOf(pull).ref } : null, context);
  const target = { commit, name, url: runUrl(context, run) };
  if (await hasVerdict(github, target, run)) {
    log.info('The commit already has the verdict of that run or a later one');
    return finishStep(github, report, { commentUrl: null });
  }
  const commentUrl = await createPoster(github, inputs, target).finish(
    report,
    pull?.head.sha === commit ? pull.number : null,
  );
  return finishStep(github, report, { commentUrl });
}
