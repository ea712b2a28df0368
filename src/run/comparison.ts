import { type ItemChange, itemChanges } from '../baseline/changes.js';
import { type Compared, compare } from '../baseline/compare.js';
import { fillGaps, needsFilling, type Pair, pairRuns } from '../baseline/pairs.js';
import { rescore } from '../baseline/rescore.js';
import type { AskAgain } from '../baseline/retests.js';
import { compareUsage } from '../baseline/usage.js';
import { checksName, type Run } from '../core/case.js';
import { counted } from '../core/format.js';
import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import { isCheck, metricLabel } from '../core/metric.js';
import { someOf } from '../gate/rule.js';
import { quoter } from '../report/quote.js';
import type { UsageComparison } from '../report/summary.js';
import type { Tally } from '../stats/tally.js';
import { evaluatorRevisions } from '../suite/fingerprint.js';
import type { LoadedSuite } from '../suite/load.js';
import type { Baseline, NextBaseline } from './baseline.js';
import type { RunContext } from './context.js';
import { scoreAside } from './score.js';

export interface RunComparison extends Compared {
  /** Completes "compared with …". */
  label: string;
  pairs: Pair[];
  itemChanges: Map<Item, ItemChange[]>;
  usage: UsageComparison[];
  notices: string[];
}

export interface Scored {
  loaded: LoadedSuite;
  run: Run;
  tallies: readonly Tally[];
  askAgain: AskAgain | undefined;
}

const MAY_BE_THE_BASES =
  'the base commit has no report, so an item that newly fails may fail there too; re-run this once it has one';

async function pairsWith(baseline: Baseline, run: Run, loaded: LoadedSuite, context: RunContext) {
  const pairs = pairRuns(run, baseline).filter((pair) => pair !== undefined);
  const leftOut = await rescore(pairs, baseline, {
    revisions: evaluatorRevisions(loaded.service?.revisions),
    quote: quoter(context.mask),
    score: (suite, predictor) => scoreAside({ ...loaded, suite }, predictor, context),
  });
  return { pairs, leftOut };
}

/** Asks further baselines about the items that need it, until none is left. `labels` names those that had a score. */
async function withGapsFilled(first: Pair[], nextBaseline: NextBaseline, loaded: LoadedSuite, context: RunContext) {
  const byItem = new Map(first.filter(needsFilling).map((pair) => [pair.ours.item, pair]));
  const labels = new Set<string>();
  for (let open = [...byItem.values()]; open.length > 0; open = [...byItem.values()].filter(needsFilling)) {
    const run = open.map(({ ours }) => ours);
    const wanted = new Set(run.map(({ item }) => item));
    const spare = await nextBaseline(loaded.suite.filter(({ item }) => wanted.has(item)));
    if (!spare) break;
    for (const other of (await pairsWith(spare, run, loaded, context)).pairs) {
      const filled = fillGaps(byItem.get(other.ours.item) as Pair, other);
      if (!filled) continue;
      byItem.set(other.ours.item, filled);
      labels.add(spare.label);
    }
  }
  return { pairs: first.map((pair) => byItem.get(pair.ours.item) ?? pair), labels: [...labels] };
}

/** Compares the run with the baseline, and with later ones wherever that lacks a score that the run has. */
export async function compareRun(
  baseline: Baseline,
  nextBaseline: NextBaseline,
  scored: Scored,
  context: RunContext,
): Promise<RunComparison> {
  const first = await pairsWith(baseline, scored.run, scored.loaded, context);
  const { pairs, labels } = await withGapsFilled(first.pairs, nextBaseline, scored.loaded, context);
  const byMetric = groupBy(first.leftOut, ({ pair: { ours }, metric }) =>
    metricLabel(ours.item.scope, isCheck(metric) ? checksName(ours.metrics) : metric.name),
  );
  const notices = [...byMetric].map(([label, lost]) => {
    const items = counted(new Set(lost.map(({ pair }) => pair)).size, 'item');
    const evaluators = someOf([...new Set(lost.map(({ metric }) => metric.evaluator))]);
    return `${label} was not compared on ${items}: ${evaluators} scores differently since the baseline was made, and the baseline does not hold those answers whole. The next report of the base branch ends this`;
  });
  const compared = await compare(pairs, scored.tallies, scored.loaded.config.settings.regression, scored.askAgain);
  if (baseline.isEarlier && compared.newlyFailing.sure.length > 0) notices.push(MAY_BE_THE_BASES);
  for (const { shown } of compared.metrics) byMetric.delete(metricLabel(shown.scope, shown.metric_name));
  return {
    ...compared,
    label: [baseline.label, ...labels].join(' and, where that has no score, '),
    pairs,
    itemChanges: itemChanges(compared.differences, compared.changes, scored.tallies),
    usage: compareUsage(pairs),
    notCompared: [...byMetric.keys()],
    notices,
  };
}
