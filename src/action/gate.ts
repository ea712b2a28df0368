import type { Verdict } from '../core/verdict.js';
import { treePath } from '../files/paths.js';
import { workingTree } from '../files/working-tree.js';
import { type GitHub, orNull } from '../github/api.js';
import { uploadReport } from '../github/artifacts.js';
import { openBase } from '../github/base.js';
import { type Checkout, findCheckout } from '../github/checkout.js';
import { runUrl } from '../github/context.js';
import { labelOf, statusName } from '../github/names.js';
import { findSubject, isPrivileged } from '../github/subject.js';
import { identifyRun } from '../run/identity.js';
import type { RunOutcome } from '../run/types.js';
import { cacheKeeper } from './cache-keeper.js';
import { evaluate } from './evaluate.js';
import type { Inputs } from './inputs.js';
import { Poster } from './poster.js';
import { failureSummary, type Locate, lineLinker, locator, prepareReport } from './report.js';
import { concludeStep } from './step.js';

const NO_SECRETS =
  'Pull requests from forks and Dependabot get no secrets. If this run needs a key, ' +
  'a maintainer can re-run the gate by dispatch, or push the commits to a branch of this repository.';
const READ_ONLY =
  'Pull requests from forks and Dependabot get a read-only token: the verdict stands, the report is in the job ' +
  'summary, and a workflow_run workflow with `mode: publish` can post it';

/** A link to a file that an earlier step wrote would lead nowhere. */
async function committedOnly({ git, head }: Checkout, locate: Locate): Promise<Locate> {
  const files = git && head ? await orNull(git.entries(head)) : null;
  return (file) => (files?.has(locate(file) ?? '') === false ? null : locate(file));
}

export async function gate(github: GitHub, inputs: Inputs): Promise<Verdict> {
  const { context } = github;
  const { workspace, event } = context;
  const runFile = treePath(workspace, inputs.runFile);
  const tree = workingTree(workspace, { confineTo: [workspace, context.temp] });
  const checkout = await findCheckout(workspace, runFile);
  const subject = await findSubject(github, checkout, inputs.pullNumber);
  const base = openBase(github, checkout, subject);
  const identity = await identifyRun(tree, runFile, inputs.key, base?.tree);
  const label = labelOf(identity);

  const url = runUrl(context, context.run);
  const name = statusName(identity, base ? null : event);
  const poster = new Poster(github, inputs, { commit: subject.commit, name, url });
  const locate = locator(context, checkout);
  const [linkable] = await Promise.all([committedOnly(checkout, locate), poster.start()]);
  const links = { line: lineLinker(context, subject.commit, linkable), report: url };

  const cache = cacheKeeper(github, label);
  const evaluation = { runFile, checkout, subject, tree, base, links, judgeCacheDir: cache.restore };
  const { summary, reportDir, files, jobIds } = await evaluate(github, inputs, evaluation).catch(
    (error): RunOutcome => ({
      summary: failureSummary(github, inputs, identity, error),
      reportDir: '',
      files: [],
      jobIds: [],
    }),
  );

  const artifactUrl = files.length > 0 ? await uploadReport(github, label, reportDir, files) : null;
  const restricted = !isPrivileged(event) && (subject.fork || context.actor === 'dependabot[bot]');
  const note = restricted && summary.verdict === 'error' ? NO_SECRETS : undefined;
  const report = prepareReport(summary, locate, { ...links, report: artifactUrl ?? url }, note);
  const commentUrl = await poster.finish(report, subject.pullNumber, restricted ? READ_ONLY : undefined);
  await cache.save(summary);
  return concludeStep(github, report, { commentUrl, reportDir: files.length > 0 ? reportDir : '', jobIds });
}
