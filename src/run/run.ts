import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { withDeadline } from '../client/deadline.js';
import { InputError, ScoregateError, WaitLimitError } from '../errors.js';
import { withLfsFiles } from '../files/lfs.js';
import { isWithin } from '../files/paths.js';
import { errorSummary } from '../report/empty-summary.js';
import { holdsFullReport, PARTIAL_FOLDER, ReportFolder } from '../report/folder.js';
import { maskAll, masksFor } from '../report/masking.js';
import type { Summary } from '../report/summary.js';
import { type Report, writeReport } from '../report/write.js';
import { openReport } from './baseline.js';
import type { RunContext } from './context.js';
import { defaultReportPath, identifyRun, REPORTS_FOLDER } from './identity.js';
import { type PastReports, runStages } from './stages.js';
import type { RunDependencies, RunIdentity, RunOptions, RunOutcome } from './types.js';

const fullReportPath = ({ outDir }: RunOptions, identity: RunIdentity): string => outDir ?? defaultReportPath(identity);

/** A partial run leaves the full report in place. */
async function reportPath(options: RunOptions, identity: RunIdentity, { tree }: RunDependencies): Promise<string> {
  const path = fullReportPath(options, identity);
  if (!options.select) return path;
  const isFree = options.outDir !== undefined && !(await holdsFullReport(tree, path));
  return isFree ? path : `${path}/${PARTIAL_FOLDER}`;
}

async function contextOf(options: RunOptions, deps: RunDependencies, signal: AbortSignal): Promise<RunContext> {
  const { mask, maskDiagnostics } = masksFor(deps.env, deps.secrets);
  const identity = await identifyRun(deps.tree, options.runFile, options.key, deps.base?.tree);
  const path = await reportPath(options, identity, deps);
  // The Action's tree refuses a path that leads out of the workspace, as a `.scoregate` committed as a link would.
  const folder = new ReportFolder(resolve(deps.directory, path), () => deps.tree.size(path));
  const log = {
    info: (text: string) => deps.log.info(mask(text)),
    warning: (text: string) => deps.log.warning(mask(text)),
  };
  const base = deps.base && { ...deps.base, tree: withLfsFiles(deps.base.tree, deps.tree) };
  return { ...deps, base, options, identity, folder, mask, maskDiagnostics, log, signal, jobIds: [] };
}

/** Clears the report folder as early as it can: first, unless the run has to read it. */
async function readPastAndClear({ options, identity, directory, folder }: RunContext): Promise<PastReports> {
  const { baselineDir, select } = options;
  const from = baselineDir === undefined ? undefined : resolve(directory, baselineDir);
  const fullReport = resolve(directory, fullReportPath(options, identity));
  const failures = select?.failed ? await (await import('./selection.js')).lastFailures(fullReport) : undefined;
  if (from !== folder.directory) await folder.clear();
  if (from === undefined) return { given: null, failures };
  const past = await openReport(from);
  await folder.clear();
  if (typeof past !== 'string') return { given: { ...past, label: `the report in ${baselineDir}` }, failures };
  throw new InputError({
    message: `the baseline folder ${baselineDir} ${past}; give the report folder of a full run that was scored`,
  });
}

function reasonOf({ reason }: AbortSignal): ScoregateError {
  return reason instanceof ScoregateError ? reason : new ScoregateError('the run was cancelled');
}

async function reportOn(context: RunContext): Promise<Report> {
  const { signal, identity } = context;
  try {
    const past = await readPastAndClear(context);
    signal.throwIfAborted();
    const report = await runStages(past, context);
    signal.throwIfAborted();
    return report;
  } catch (error) {
    return { summary: errorSummary(identity, signal.aborted ? reasonOf(signal) : error) };
  }
}

function finished(summary: Summary, { options, identity, commit, base, mask }: RunContext): Summary {
  const { select } = options;
  const flags = {
    '--key': identity.key,
    '--base': base?.commit.slice(0, 12),
    '--baseline': options.baselineDir,
    '--predictions': options.predictions,
    '--sample': select?.sample?.toString(),
  };
  const reproduce = [
    'run',
    options.runFile,
    ...Object.entries(flags).flatMap(([flag, value]) => (value ? [flag, value] : [])),
    ...(select?.failed ? ['--failed'] : []),
    ...(select?.only ? ['--only', ...select.only] : []),
  ];
  const commits = { commit: commit ?? null, base_commit: base?.commit ?? null };
  return maskAll({ ...summary, ...commits, partial: select !== undefined, reproduce }, mask);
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

/** The default folder ignores itself, so that no file of the user's has to change. */
function keepOutOfGit({ directory, folder }: RunContext): void {
  const home = resolve(directory, REPORTS_FOLDER);
  if (folder.written.size === 0 || !isWithin(home, folder.directory)) return;
  try {
    writeFileSync(resolve(home, '.gitignore'), '*\n', { flag: 'wx' });
  } catch {
    // There is one already, which may be the user's own.
  }
}

/** Never throws: every failure is a verdict of `error`. */
export function runPipeline(options: RunOptions, deps: RunDependencies): Promise<RunOutcome> {
  const { maxWaitSeconds: seconds = Number.POSITIVE_INFINITY } = options;
  const reason = () => new WaitLimitError(`the run was unfinished after ${seconds} s; raise max-wait-seconds`);
  // The caller's signal joins inside, since a run that is cancelled before it starts has a report too.
  return withDeadline({ seconds, reason, signal: undefined }, async (limit) => {
    const context = await contextOf(options, deps, deps.signal ? AbortSignal.any([limit, deps.signal]) : limit);
    const report = await reportOn(context);
    const summary = await publish(report, context);
    keepOutOfGit(context);
    const { folder, jobIds, mask } = context;
    const wholeCases = maskAll(report.scored?.wholeCases ?? null, mask) ?? undefined;
    return { summary, wholeCases, reportDir: folder.directory, files: [...folder.written], jobIds };
  });
}
