import { resolve } from 'node:path';
import { connectService } from '../client/connect.js';
import type { Verdict } from '../core/verdict.js';
import { InputError, ScoregateError } from '../errors.js';
import { treePath } from '../files/paths.js';
import type { GitHub } from '../github/api.js';
import { uploadReport } from '../github/artifacts.js';
import { historyReports, openBase } from '../github/base.js';
import { findCheckout } from '../github/checkout.js';
import { isPrivileged, runUrl } from '../github/context.js';
import { gateLabel, statusName } from '../github/names.js';
import { findSubject, mayBeTestMerge, type Subject } from '../github/subject.js';
import { identifyRun } from '../run/identity.js';
import { runPipeline } from '../run/run.js';
import type { RunOptions, RunOutcome } from '../run/types.js';
import { mayHaveCached, protectWithheldText, restoreCache, saveCache } from './cache.js';
import { type Inputs, secretsOf } from './inputs.js';
import { progressLogger } from './log.js';
import { createPoster } from './post-report.js';
import { failureSummary, lineLinker, prepareReport } from './report.js';
import { writeState } from './state.js';
import { finishStep } from './step.js';
import { checkedOutTree, committedPaths, committedTree } from './workspace.js';

const NO_SECRETS =
  'Pull requests from forks and Dependabot get no secrets. If this run needs a key, ' +
  'a maintainer can re-run the gate by dispatch, or push the commits to a branch of this repository.';
const READ_ONLY =
  'Pull requests from forks and Dependabot get a read-only token: the verdict stands, the report is in the job ' +
  'summary, and a workflow_run workflow with `mode: publish` can post it';

/** Scores the checkout and reports the verdict on GitHub. */
export async function gate(github: GitHub, inputs: Inputs): Promise<Verdict> {
  const { context, log, signal } = github;
  const { workspace, event } = context;
  const runFile = treePath(workspace, inputs.runFile);
  const checkout = await findCheckout(workspace, runFile);
  const subject = await findSubject(github, checkout, inputs.pullNumber);
  const { commit } = subject;
  let listed: ReturnType<typeof committedTree> | undefined;
  const committed = () => (listed ??= committedTree(github, checkout, commit, runFile));
  const tree = checkedOutTree(github, checkout, committed);
  const base = await openBase(github, checkout, subject);
  const identity = await identifyRun(tree, runFile, inputs.key, base?.tree);
  const label = gateLabel(identity);

  const url = runUrl(context, context.run);
  const status = (await mayBeTestMerge(github, checkout, subject)) ? 'none' : inputs.status;
  const name = statusName(identity, subject.target, context);
  const poster = createPoster(github, { ...inputs, status }, { commit, name, url });
  const [committedPath] = await Promise.all([committedPaths(checkout), poster.start()]);
  const links = { line: lineLinker(github, commit, committedPath), report: url };

  async function run(): Promise<RunOutcome> {
    if (inputs.problems.length > 0) throw new InputError(inputs.problems);
    if (subject.refusal !== undefined) throw new ScoregateError(subject.refusal);
    return runPipeline(runOptions(github, inputs, runFile, subject), {
      directory: workspace,
      tree,
      commit,
      committed,
      base,
      historyReports: historyReports(github, checkout, subject),
      service: await connectService(inputs.serviceUrl, inputs.apiKey, log),
      env: context.env,
      secrets: secretsOf(inputs),
      cacheDir: () => restoreCache(github, checkout, subject, label),
      links,
      log,
      onTextWithheld: () => protectWithheldText(context),
      onProgress: progressLogger(log),
      signal,
    });
  }
  const { summary, reportDir, files, jobIds } = await run().catch((error): RunOutcome => {
    return { summary: failureSummary(github, inputs, identity, error), reportDir: '', files: [], jobIds: [] };
  });

  const artifactUrl = files.length > 0 ? await uploadReport(github, label, reportDir, files) : null;
  const restricted = !isPrivileged(event) && (subject.fork || context.actor === 'dependabot[bot]');
  const note = restricted && summary.verdict === 'error' ? NO_SECRETS : undefined;
  const report = prepareReport(summary, checkout.repoPath, { ...links, report: artifactUrl ?? url }, note);
  const commentUrl = await poster.finish(report, subject.pullNumber, restricted ? READ_ONLY : undefined);
  if (!mayHaveCached(summary) && !signal.aborted) writeState('cache', null);
  await saveCache(github);
  return finishStep(github, report, { commentUrl, reportDir: files.length > 0 ? reportDir : '', jobIds });
}

function runOptions({ context }: GitHub, inputs: Inputs, runFile: string, { fork }: Subject): RunOptions {
  const byDefault = context.payload.repository?.private ? 'always' : 'if-committed';
  const asked = inputs.showText ? 'always' : 'never';
  const refusal =
    `this is a fork's code, and a ${context.event} run can reach the repository's secrets; ` +
    'gate forks on pull_request, and post their reports with `mode: publish`';
  return {
    runFile,
    key: inputs.key,
    baselineDir: inputs.baseline && resolve(context.workspace, inputs.baseline),
    allowFailedPackage: inputs.allowFailedPackage,
    maxWaitSeconds: inputs.maxWaitSeconds,
    // A scheduled run is there to notice that the model behind a name has changed.
    cache: inputs.cache ?? context.event !== 'schedule',
    showText: inputs.showText === undefined ? byDefault : asked,
    refuseCode: fork && isPrivileged(context.event) ? refusal : undefined,
  };
}
