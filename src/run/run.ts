import { resolve } from 'node:path';
import { withDeadline } from '../client/deadline.js';
import { InputError, ScoregateError, WaitLimitError } from '../errors.js';
import { withLfsFiles } from '../files/lfs.js';
import { errorSummary } from '../report/empty-summary.js';
import { ReportFolder } from '../report/folder.js';
import { maskAll, masksFor } from '../report/masking.js';
import type { Summary } from '../report/summary.js';
import { type Report, writeReport } from '../report/write.js';
import { type Baseline, openReport } from './baseline.js';
import type { RunContext } from './context.js';
import { defaultReportPath, identifyRun } from './identity.js';
import { runStages } from './stages.js';
import type { RunDependencies, RunOptions, RunOutcome } from './types.js';

async function contextOf(options: RunOptions, deps: RunDependencies, signal: AbortSignal): Promise<RunContext> {
  const { mask, maskDiagnostics } = masksFor(deps.env, deps.secrets);
  const identity = await identifyRun(deps.tree, options.runFile, options.key, deps.base?.tree);
  const path = options.outDir ?? defaultReportPath(identity);
  // The Action's tree refuses a path that leads out of the workspace, as a `.scoregate` committed as a link would.
  const folder = new ReportFolder(resolve(deps.directory, path), () => deps.tree.size(path));
  const log = {
    info: (text: string) => deps.log.info(mask(text)),
    warning: (text: string) => deps.log.warning(mask(text)),
  };
  const base = deps.base && { ...deps.base, tree: withLfsFiles(deps.base.tree, deps.tree) };
  return { ...deps, base, options, identity, folder, mask, maskDiagnostics, log, signal, jobIds: [] };
}

/** Clears the report folder as early as it can: first, unless it is itself the baseline. */
async function takeBaselineAndClear({
  options: { baselineDir },
  directory,
  folder,
}: RunContext): Promise<Baseline | null> {
  const from = baselineDir === undefined ? undefined : resolve(directory, baselineDir);
  if (from !== folder.directory) await folder.clear();
  if (from === undefined) return null;
  const past = await openReport(from);
  await folder.clear();
  if (typeof past !== 'string') return { ...past, label: `the report in ${baselineDir}` };
  throw new InputError({
    message: `the baseline folder ${baselineDir} ${past}; give the report folder of a run that was scored`,
  });
}

function reasonOf({ reason }: AbortSignal): ScoregateError {
  return reason instanceof ScoregateError ? reason : new ScoregateError('the run was cancelled');
}

async function reportOn(context: RunContext): Promise<Report> {
  const { signal, identity } = context;
  try {
    const given = await takeBaselineAndClear(context);
    signal.throwIfAborted();
    const report = await runStages(given, context);
    signal.throwIfAborted();
    return report;
  } catch (error) {
    return { summary: errorSummary(identity, signal.aborted ? reasonOf(signal) : error) };
  }
}

function finished(summary: Summary, { options, identity, commit, base, mask }: RunContext): Summary {
  const flags = { '--key': identity.key, '--base': base?.commit.slice(0, 12), '--baseline': options.baselineDir };
  const reproduce = [
    'run',
    options.runFile,
    ...Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : [])),
  ];
  return maskAll({ ...summary, commit: commit ?? null, base_commit: base?.commit ?? null, reproduce }, mask);
}

/** A report that cannot be written whole is an error, and leaves no other verdict behind. */
async function publish(report: Report, context: RunContext): Promise<Summary> {
  try {
    const summary = finished(report.summary, context);
    await writeReport({ ...report, summary }, context);
    return summary;
  } catch (error) {
    const summary = finished(errorSummary(context.identity, error), context);
    await writeReport({ summary }, context).catch(() => context.folder.clear().catch(() => undefined));
    return summary;
  }
}

/** Never throws: every failure is a verdict of `error`. */
export function runPipeline(options: RunOptions, deps: RunDependencies): Promise<RunOutcome> {
  // An endless timer still keeps the process alive, should a module leave a promise that nothing will ever settle.
  const { maxWaitSeconds: seconds = Number.POSITIVE_INFINITY } = options;
  const reason = () => new WaitLimitError(`the run was unfinished after ${seconds} s; raise max-wait-seconds`);
  // The caller's signal joins inside, since a run that is cancelled before it starts has a report too.
  return withDeadline({ seconds, reason, signal: undefined }, async (limit) => {
    const context = await contextOf(options, deps, deps.signal ? AbortSignal.any([limit, deps.signal]) : limit);
    const summary = await publish(await reportOn(context), context);
    return { summary, reportDir: context.folder.directory, files: [...context.folder.written], jobIds: context.jobIds };
  });
}
