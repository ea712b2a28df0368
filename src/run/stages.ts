import { resolve } from 'node:path';
import { compareWith } from '../baseline/compare.js';
import { type Baseline, findBaseline, hasBasePredictions } from '../baseline/find.js';
import { loadRunFile } from '../config/load.js';
import { Problems } from '../core/problems.js';
import { countByScope } from '../engine/response.js';
import { InputError } from '../errors.js';
import { decide } from '../gate/gate.js';
import { gateResult } from '../gate/metrics.js';
import { baseShare } from '../policy/base-share.js';
import { reviewBar } from '../policy/review.js';
import { runStaticChecks } from '../release/static-checks.js';
import { analyse } from '../report/analysis.js';
import { selectCases } from '../report/case-views.js';
import { bareSummary } from '../report/empty-summary.js';
import { quoter } from '../report/quote.js';
import type { Report } from '../report/write.js';
import { type LoadedRun, loadRun } from '../suite/load.js';
import { seekAcceptance } from './acceptance.js';
import type { RunContext } from './context.js';
import { IGNORED, isIgnored } from './ignore.js';
import { packageIfEarned } from './package.js';
import { mayShowText, TEXT_WITHHELD, withoutText } from './privacy.js';
import { type RunResources, runResources } from './resources.js';
import { scoreItems } from './score.js';

const SAME_PREDICTIONS =
  "the predictions are the base's, unchanged: make them again if this change affects the application";
const NO_BASELINE = 'the regression rule was not applied, as there is no baseline to compare with';

/** Everything that the run is measured against is read here, before any of the application's code runs. */
async function readBase(run: LoadedRun, given: Baseline | null, context: RunContext) {
  const { base, tree, committed = async () => null } = context;
  const review = base
    ? await reviewBar(base.tree, { tree, config: run.config, items: run.dataset.items }, committed)
    : null;
  const baseline = given ?? (await findBaseline(run, review?.base ?? null, context));
  const isStale = review?.base && (await hasBasePredictions(run, review.base, context));
  return { review, baseline, notices: [...(isStale ? [SAME_PREDICTIONS] : []), ...(review?.notices ?? [])] };
}

async function predictAndScore(run: LoadedRun, showsText: boolean, context: RunContext) {
  const { predict } = run.config.settings;
  const predicted = predict
    ? await (await import('./predict.js')).predictItems(run, predict, showsText, context)
    : run.items;
  const { items, objections } = await scoreItems({ ...run, items: predicted, repeats: run.dataset.repeats }, context);
  return { items: showsText ? items : withoutText(items), objections };
}

async function gateRun(
  run: LoadedRun,
  given: Baseline | null,
  resources: RunResources,
  context: RunContext,
): Promise<Report> {
  const { config, dataset } = run;
  const { settings } = config;
  const showsText = await mayShowText(run, context);
  const { review, baseline, notices } = await readBase(run, given, context);
  const { items, objections } = await predictAndScore(run, showsText, context);

  const { tallies, ...analysis } = await analyse(run, items, showsText);
  const compared =
    baseline && (await compareWith(baseline, items, [...run.metrics.values()].flat(), settings.regression));
  const accepting = await seekAcceptance(run, { review, baseline, compared: compared?.metrics ?? [] }, context);

  const { verdict, reasons, rules, rates } = decide({
    settings,
    items,
    tallies,
    staticChecks: await runStaticChecks(context.tree, run.staticChecks),
    serviceObjections: objections,
    compared: compared?.metrics,
    acceptance: accepting?.acceptance,
    baseShare: review ? baseShare(review, settings, items) : undefined,
  });
  const { stage, zip } = await packageIfEarned(config, verdict, context);

  if (!showsText) notices.push(TEXT_WITHHELD);
  if (analysis.agreement?.items.every(({ values }) => values.every((value) => value === null))) {
    notices.push(`no prediction has "${analysis.agreement.field}", which \`agreement.field\` names`);
  }
  if (settings.regression && !baseline && !accepting?.acceptance?.baselineGaps.length) notices.push(NO_BASELINE);
  const quote = showsText ? quoter(context.redact) : null;
  const { highlights, ...cases } = selectCases(items, compared?.changes ?? new Map(), quote);
  const summary = {
    ...bareSummary(context.identity, verdict, reasons),
    ...analysis,
    description: settings.description ?? null,
    notices,
    rules,
    metrics: rates,
    gate_result: gateResult(tallies, settings.gate, items.length, new Date()),
    item_count_by_scope: countByScope(items.map(({ item }) => item)),
    repeats: dataset.repeats ?? 1,
    comparison: baseline &&
      compared && { baseline: baseline.label, metrics: compared.metrics.map(({ shown }) => shown) },
    policy: accepting?.policy ?? null,
    package: stage,
    highlights,
    judge_usage: (await resources.startedJudge())?.usage() ?? null,
  };
  return { summary, scored: { items, tallies, cases, quote }, zip };
}

/** load → predict → score → analyse → gate → package. `given` is the baseline that the user named. */
export async function runStages(given: Baseline | null, context: RunContext): Promise<Report> {
  const { tree, options, service, signal } = context;
  const problems = new Problems();
  const config = await loadRunFile(tree, options.runFile, problems);
  if (await isIgnored(config, context)) {
    problems.throwIfAny();
    return { summary: { ...bareSummary(context.identity, 'passed', []), notices: [IGNORED] } };
  }
  if (config.settings.predict && options.refuseCode)
    throw new InputError({ ...config.placeOf('predict'), message: options.refuseCode });

  const resources = runResources(config.settings, context, options.refuseCode);
  try {
    const catalogue = (await service?.listEvaluators({ signal }))?.entries ?? [];
    const run = await loadRun({ config, tree, resources, catalogue, problems });
    const inputs = [...run.dataset.itemFiles, ...run.dataset.predictionFiles].map((path) =>
      resolve(context.directory, path),
    );
    context.folder.refuseToOverwrite(inputs, config.settings.predict !== undefined);
    return await gateRun(run, given, resources, context);
  } finally {
    await (await resources.startedJudge())?.close();
  }
}
