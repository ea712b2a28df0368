import { resolve } from 'node:path';
import { compareWith } from '../baseline/compare.js';
import { loadRunFile } from '../config/load.js';
import { Problems } from '../core/problems.js';
import { InputError } from '../errors.js';
import { decide } from '../gate/gate.js';
import { baseShare } from '../policy/base-share.js';
import { reviewBar } from '../policy/review.js';
import { runStaticChecks } from '../release/static-checks.js';
import { analyse } from '../report/analysis.js';
import { quoter, selectCases } from '../report/case-views.js';
import { bareSummary } from '../report/empty-summary.js';
import type { Report } from '../report/write.js';
import { tallyScores } from '../stats/tally.js';
import { type LoadedSuite, loadSuite } from '../suite/load.js';
import { countByScope, gateResult } from '../wire/aggregate.js';
import { seekAcceptance } from './acceptance.js';
import { type Baseline, findBaseline, hasBasePredictions } from './baseline.js';
import type { RunContext } from './context.js';
import { IGNORED, isIgnored } from './ignore.js';
import { packageIfEarned } from './package.js';
import { mayShowText, TEXT_WITHHELD, withoutText } from './privacy.js';
import { type RunResources, runResources, serviceMetrics } from './resources.js';
import { scoreSuite } from './score.js';

const SAME_PREDICTIONS =
  "the predictions are the base's, unchanged: make them again if this change affects the application";
const NO_BASELINE = 'the regression rule was not applied, as there is no baseline to compare with';

/** Everything that the run is measured against is read here, before any of the application's code runs. */
async function readBase(loaded: LoadedSuite, given: Baseline | null, context: RunContext) {
  const { base, tree, signal, committed = async () => null } = context;
  const head = { tree, config: loaded.config, items: loaded.dataset.items };
  const review = base ? await reviewBar(base.tree, head, committed, signal) : null;
  const baseline = given ?? (await findBaseline(loaded, review?.base ?? null, context));
  const isStale = review?.base && (await hasBasePredictions(loaded, review.base, context));
  return { review, baseline, notices: [...(isStale ? [SAME_PREDICTIONS] : []), ...(review?.notices ?? [])] };
}

async function gateSuite(
  loaded: LoadedSuite,
  given: Baseline | null,
  resources: RunResources,
  context: RunContext,
): Promise<Report> {
  const { config, dataset } = loaded;
  const { settings } = config;
  const showsText = await mayShowText(loaded, context);
  const { review, baseline, notices } = await readBase(loaded, given, context);
  const scored = settings.predict
    ? await (await import('./predict.js')).predictAndScore(loaded, showsText, resources, context)
    : { ...(await scoreSuite(loaded, dataset, context)), usage: null };
  const run = showsText ? scored.run : withoutText(scored.run);

  const tallies = tallyScores(run);
  const compared = baseline && (await compareWith(baseline, run, tallies, settings.regression));
  const findings = { review, baseline, tallies, compared: compared?.metrics ?? [] };
  const accepting = await seekAcceptance(settings, findings, context);
  const decision = decide({
    settings,
    run,
    tallies,
    staticChecks: await runStaticChecks(context.tree, loaded.staticChecks),
    serviceObjections: scored.objections,
    compared: compared?.metrics,
    acceptance: accepting?.acceptance,
    baseShare: review ? baseShare(review, settings, run) : undefined,
  });
  const { stage, zip } = await packageIfEarned(config, decision.verdict, context);

  const analysis = await analyse(run, tallies, showsText ? settings : {});
  if (!showsText) notices.push(TEXT_WITHHELD);
  if (analysis.agreement?.items.every(({ values }) => values.every((value) => value === null))) {
    notices.push(`no prediction has "${analysis.agreement.field}", which \`agreement.field\` names`);
  }
  if (settings.regression && !baseline && !accepting?.acceptance?.baselineGaps.length) notices.push(NO_BASELINE);
  const quote = showsText ? quoter(context.mask) : () => null;
  const { highlights, ...cases } = selectCases(run, compared?.changes ?? new Map(), quote);
  const summary = {
    ...bareSummary(context.identity, decision.verdict, decision.reasons),
    ...analysis,
    description: settings.description ?? null,
    notices: [...(accepting?.notices ?? []), ...notices, ...decision.notices],
    rules: decision.rules,
    metrics: decision.rates,
    gate_result: gateResult(tallies, settings.gate, run.length),
    item_count_by_scope: countByScope(run.map(({ item }) => item)),
    repeats: dataset.repeats ?? 1,
    comparison: baseline &&
      compared && { baseline: baseline.label, metrics: compared.metrics.map(({ shown }) => shown) },
    policy: accepting?.policy ?? null,
    package: stage,
    highlights,
    judge_usage: await resources.judgeUsage(),
    predictor_usage: scored.usage,
  };
  return { summary, scored: { run, tallies, cases, quote, savesPredictions: showsText && !!settings.predict }, zip };
}

/** load → evaluate → compare → decide → package. `given` is the baseline that the user named. */
export async function runStages(given: Baseline | null, context: RunContext): Promise<Report> {
  const { tree, options } = context;
  const problems = new Problems();
  const config = await loadRunFile(tree, options.runFile, problems);
  if (await isIgnored(config, context)) {
    problems.throwIfAny();
    return { summary: { ...bareSummary(context.identity, 'passed', []), notices: [IGNORED] } };
  }
  if (config.settings.predict && options.refuseCode)
    throw new InputError({ ...config.placeOf('predict'), message: options.refuseCode });

  const resources = runResources(config.settings, context, options);
  try {
    const service = await serviceMetrics(config.settings, context);
    const loaded = await loadSuite({ config, tree, resources, service, problems });
    const { itemFiles, predictionFiles } = loaded.dataset;
    const inputs = [...itemFiles, ...predictionFiles].map((path) => resolve(context.directory, path));
    context.folder.refuseToOverwrite(inputs, config.settings.predict !== undefined);
    return await gateSuite(loaded, given, resources, context);
  } finally {
    await resources.close();
  }
}
