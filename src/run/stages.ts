import { resolve } from 'node:path';
import { loadRunFile, type RunConfig } from '../config/load.js';
import { Problems } from '../core/problems.js';
import { InputError } from '../errors.js';
import { decide } from '../gate/gate.js';
import { baseShare } from '../policy/base-share.js';
import { runStaticChecks } from '../release/static-checks.js';
import { bareSummary } from '../report/empty-summary.js';
import type { Report } from '../report/write.js';
import { tallyScores } from '../stats/tally.js';
import { type LoadedSuite, loadSuite } from '../suite/load.js';
import { seekAcceptance, stopWithoutBaseline } from './acceptance.js';
import type { Baseline } from './baseline.js';
import type { Scored } from './comparison.js';
import type { RunContext } from './context.js';
import { IGNORED, isIgnored } from './ignore.js';
import { requireRoomForResults } from './memory.js';
import { withOverrides } from './overrides.js';
import { packageIfEarned, refuseOversizedPackage } from './package.js';
import { mayShowText, withoutDataFaults, withoutText } from './privacy.js';
import { type BaseFindings, readBase } from './read-base.js';
import { type RunResources, runResources, serviceMetrics } from './resources.js';
import { scoreSuite } from './score.js';
import { SideRuns } from './side-runs.js';
import { summarize } from './summarize.js';

/** What is read from the report folders before this run replaces its own. */
export interface PastReports {
  /** The baseline that the user named. */
  given: Baseline | null;
  /** For `--failed`. */
  failures: ReadonlySet<string> | undefined;
}

async function compareIfPossible({ baseline, nextBaseline }: BaseFindings, scored: Scored, context: RunContext) {
  return baseline ? (await import('./comparison.js')).compareRun(baseline, nextBaseline, scored, context) : null;
}

/** Whether the run may show its text. If not, it is also kept from the log and from a public cache. */
async function settlePrivacy(config: RunConfig, resources: RunResources, context: RunContext): Promise<boolean> {
  if (await mayShowText(config, context)) return true;
  resources.withholdOutput();
  context.onTextWithheld?.();
  return false;
}

async function gateSuite(
  prepared: { loaded: LoadedSuite; written: RunConfig; given: Baseline | null; showsText: boolean },
  resources: RunResources,
  context: RunContext,
): Promise<Report> {
  const { loaded, showsText } = prepared;
  const { settings } = loaded.config;
  const sideRuns = new SideRuns(loaded, showsText, resources, context);
  // Reading the base may pay for a run of it, and takes memory too.
  requireRoomForResults(loaded);
  const base = await readBase(prepared, sideRuns, context);
  requireRoomForResults(loaded);
  const hasJudge = (await resources.judgeUsage()) !== null;
  const makesCalls = settings.predict !== undefined || hasJudge;
  const stopped = makesCalls && (await stopWithoutBaseline(loaded, { base, showsText }, context));
  if (stopped) return { summary: stopped };

  const scored = settings.predict
    ? await (await import('./predict.js')).predictAndScore(loaded, showsText, resources, context)
    : { ...(await scoreSuite(loaded, loaded.dataset, context)), usage: null };
  const run = showsText ? scored.run : withoutText(scored.run);
  const withheld = showsText ? undefined : scored.run;
  const tallies = tallyScores(run);

  const toCompare = { loaded, run, tallies, askAgain: settings.predict && sideRuns.askAgain };
  const compared = await compareIfPossible(base, toCompare, context).finally(() => sideRuns.close());
  const accepting = await seekAcceptance(settings, { base, run, tallies, compared, showsText }, context);
  const decision = decide({
    settings,
    run,
    withheld,
    tallies,
    staticChecks: await runStaticChecks(context.tree, loaded.staticChecks),
    serviceObjections: scored.objections,
    compared,
    acceptance: accepting?.acceptance,
    baseShare: base.review ? baseShare(base.review, settings, run) : undefined,
  });
  const packaged = await packageIfEarned(loaded.config, decision.verdict, context);
  const usage = { judge_usage: await resources.judgeUsage(), predictor_usage: sideRuns.usageWith(scored.usage) };
  return summarize({ loaded, withheld, base, run, tallies, compared, accepting, decision, packaged, usage }, context);
}

/** load → evaluate → compare → decide → package. */
export async function runStages({ given, failures }: PastReports, context: RunContext): Promise<Report> {
  const { tree, options } = context;
  const problems = new Problems();
  const written = await loadRunFile(tree, options.runFile, problems);
  if (await isIgnored(written, context)) {
    problems.throwIfAny();
    return { summary: { ...bareSummary(context.identity, 'passed', []), notices: [IGNORED] } };
  }
  const config = withOverrides(written, options);
  if (config.settings.predict && options.refuseCode)
    throw new InputError({ ...config.placeOf('predict'), message: options.refuseCode });

  const resources = runResources(config.settings, context, options);
  try {
    const service = await serviceMetrics(config.settings, context);
    const showsText = await settlePrivacy(config, resources, context);
    const loaded = await loadSuite({ config, tree, resources, service, problems }).catch(async (error) => {
      throw showsText || !(error instanceof InputError) ? error : await withoutDataFaults(error, config, tree);
    });
    if (options.select) loaded.suite = (await import('./selection.js')).select(loaded.suite, options.select, failures);
    const { itemFiles, predictionFiles } = loaded.dataset;
    const inputs = [...itemFiles, ...predictionFiles].map((path) => resolve(context.directory, path));
    context.folder.refuseToOverwrite(inputs, config.settings.predict !== undefined);
    await refuseOversizedPackage(config, context);
    return await gateSuite({ loaded, written, given, showsText }, resources, context);
  } finally {
    await resources.close();
  }
}
