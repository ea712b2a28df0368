import { resolve } from 'node:path';
import { connectService } from '../client/connect.js';
import { InputError, ScoregateError } from '../errors.js';
import { type GitHub, orNull } from '../github/api.js';
import type { Checkout } from '../github/checkout.js';
import { isPrivileged, type Subject } from '../github/subject.js';
import { treeAt } from '../github/trees.js';
import { runPipeline } from '../run/run.js';
import type { RunDependencies, RunOptions, RunOutcome } from '../run/types.js';
import { type Inputs, secretsOf } from './inputs.js';
import { progressLogger } from './log.js';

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
    showText: inputs.showText === undefined ? byDefault : asked,
    refuseCode: fork && isPrivileged(context.event) ? refusal : undefined,
  };
}

/** Without git, GitHub's copy of the commit says what is committed. */
async function committedTree(github: GitHub, checkout: Checkout, commit: string, runFile: string) {
  const tree = treeAt(github, checkout, checkout.head ?? commit);
  return checkout.git !== null || (await orNull(tree.size(runFile))) !== null ? tree : null;
}

export interface Evaluation extends Pick<RunDependencies, 'tree' | 'base' | 'links' | 'judgeCacheDir'> {
  runFile: string;
  checkout: Checkout;
  subject: Subject;
}

/** Runs the pipeline. Throws only when the run cannot start. */
export async function evaluate(github: GitHub, inputs: Inputs, evaluation: Evaluation): Promise<RunOutcome> {
  const { runFile, checkout, subject, ...dependencies } = evaluation;
  const { context, log, signal } = github;
  if (inputs.problems.length > 0) throw new InputError(inputs.problems);
  if (subject.refusal !== undefined) throw new ScoregateError(subject.refusal);
  return runPipeline(runOptions(github, inputs, runFile, subject), {
    ...dependencies,
    directory: context.workspace,
    commit: subject.commit,
    committed: () => committedTree(github, checkout, subject.commit, runFile),
    service: await connectService(inputs.serviceUrl, inputs.apiKey, log),
    env: context.env,
    secrets: secretsOf(inputs),
    log,
    onProgress: progressLogger(log),
    signal,
  });
}
