import { byScope, type Run } from '../core/case.js';
import { counted, withCommas } from '../core/format.js';
import type { Decision } from '../gate/gate.js';
import { unprovenDrops } from '../gate/regression.js';
import { analyse } from '../report/analysis.js';
import { bareSummary } from '../report/empty-summary.js';
import { extendHistory } from '../report/history.js';
import { pageData } from '../report/html/page-items.js';
import { indexCases } from '../report/items/case-index.js';
import { highlightsOf, wholeCases } from '../report/items/highlights.js';
import { itemLists } from '../report/items/lists.js';
import { reportItem } from '../report/items/ranking.js';
import type { ScoredRun } from '../report/items/scored.js';
import { quoter } from '../report/quote.js';
import { storedLength } from '../report/stored-answer.js';
import type { Summary } from '../report/summary.js';
import type { Report } from '../report/write.js';
import type { Tally } from '../stats/tally.js';
import { evaluatorRevisions } from '../suite/fingerprint.js';
import type { LoadedSuite } from '../suite/load.js';
import { countByScope, gateResult } from '../wire/aggregate.js';
import type { Accepting } from './acceptance.js';
import type { RunComparison } from './comparison.js';
import type { RunContext } from './context.js';
import type { Packaged } from './package.js';
import { TEXT_WITHHELD } from './privacy.js';
import type { BaseFindings } from './read-base.js';

/** What the stages of a run that was scored came to. */
interface Outcomes {
  loaded: LoadedSuite;
  /** The run as it was scored, where `run` has its text withheld. */
  withheld: Run | undefined;
  base: BaseFindings;
  run: Run;
  tallies: Tally[];
  compared: RunComparison | null;
  accepting: Accepting | null;
  decision: Decision;
  packaged: Packaged;
  usage: Pick<Summary, 'judge_usage' | 'predictor_usage'>;
}

const NO_BASELINE = 'the regression rule was not applied, as there is no baseline to compare with';

/** The most pressing first. */
function noticesOf(outcomes: Outcomes, agreement: Summary['agreement'], { options }: RunContext): string[] {
  const { loaded, base, run, compared, accepting, decision } = outcomes;
  const { regression } = loaded.config.settings;
  const share = `${withCommas(run.length)} of ${counted(loaded.dataset.items.length, 'item')}`;
  const lacksField = agreement?.items.every(({ values }) => values.every((value) => value === null));
  return [
    options.select && `this is a partial run, of ${share}; it is no verdict on the others`,
    compared && decision.verdict === 'passed' && unprovenDrops(compared, regression?.max_drop),
    accepting?.notices,
    base.notices,
    compared?.notices,
    outcomes.withheld && TEXT_WITHHELD,
    lacksField && `no prediction has "${agreement?.field}", which \`agreement.field\` names`,
    regression && !compared && !accepting?.acceptance?.baselineGaps.length && NO_BASELINE,
    !compared && base.runFailure,
    decision.notices,
  ].flatMap((notice) => notice || []);
}

function scoredRunOf({ loaded, withheld, run, tallies, compared }: Outcomes, { mask }: RunContext): ScoredRun {
  const inScopeOrder = [...byScope(run).values()].flat();
  return {
    run: inScopeOrder.map((one) => reportItem(one, compared?.itemChanges.get(one.item))),
    withheld,
    settings: loaded.config.settings,
    tallies,
    pairs: compared?.pairs ?? null,
    quote: withheld ? () => null : quoter(mask),
  };
}

/** The summary, without what it says of single items. */
async function figuresOf(outcomes: Outcomes, context: RunContext): Promise<Summary> {
  const { loaded, withheld, run, tallies, compared, decision, packaged } = outcomes;
  const { settings } = loaded.config;
  const analysis = await analyse(run, tallies, settings, withheld);
  const repeats = loaded.dataset.repeats ?? 1;
  return {
    ...bareSummary(context.identity, decision.verdict, decision.reasons),
    ...analysis,
    ...outcomes.usage,
    description: settings.description ?? null,
    notices: noticesOf(outcomes, analysis.agreement, context),
    rules: decision.rules,
    metrics: decision.rates,
    gate_result: gateResult(tallies, settings.gate, run.length),
    item_count_by_scope: countByScope(run.map(({ item }) => item)),
    repeats,
    stored_answer_length: storedLength(run.length * repeats),
    evaluator_revisions: evaluatorRevisions(loaded.service?.revisions),
    comparison: compared && {
      baseline: compared.label,
      metrics: compared.metrics.map(({ shown }) => shown),
      retests: compared.retests,
      usage: compared.usage,
    },
    policy: outcomes.accepting?.policy ?? null,
    package: packaged.stage,
  };
}

export async function summarize(outcomes: Outcomes, context: RunContext): Promise<Report> {
  const { loaded, withheld, base, run, packaged } = outcomes;
  const partial = context.options.select !== undefined;
  const figures = await figuresOf(outcomes, context);
  const scoredRun = scoredRunOf(outcomes, context);
  const index = indexCases(scoredRun, figures);
  const summary: Summary = {
    ...figures,
    highlights: highlightsOf(scoredRun),
    item_lists: itemLists(scoredRun, index, figures),
    history: base.history ? extendHistory(base.history, { ...figures, partial, commit: context.commit ?? null }) : [],
  };
  const scored = {
    run,
    quote: scoredRun.quote,
    page: pageData(scoredRun, index, figures),
    wholeCases: partial ? wholeCases(scoredRun) : undefined,
    savesPredictions: !withheld && loaded.config.settings.predict !== undefined,
  };
  return { summary, scored, zip: packaged.zip };
}
