import { type ItemChange, itemChanges } from '../baseline/changes.js';
import { type Compared, compare } from '../baseline/compare.js';
import { fillGaps, type Pair, pairRuns } from '../baseline/pairs.js';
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
import type { Baseline } from './baseline.js';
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

async function pairsWith(baseline: Baseline, { loaded, run }: Scored, context: RunContext) {
  const pairs = pairRuns(run, baseline);
  const leftOut = await rescore(
    pairs.filter((pair) => pair !== undefined),
    baseline,
    {
      revisions: evaluatorRevisions(loaded.service?.revisions),
      quote: quoter(context.mask),
      score: (suite, predictor) => scoreAside({ ...loaded, suite }, predictor, context),
    },
  );
  return { pairs, leftOut };
}

/** Compares the run with the baseline, and with the spare one wherever that has no score. */
export async function compareRun(
  baseline: Baseline,
  spare: Baseline | undefined,
  scored: Scored,
  context: RunContext,
): Promise<RunComparison> {
  const first = await pairsWith(baseline, scored, context);
  const second = spare && (await pairsWith(spare, scored, context));
  const pairs = first.pairs.flatMap((pair, index) => fillGaps(pair, second?.pairs[index]) ?? []);
  const byMetric = groupBy(first.leftOut, ({ pair: { ours }, metric }) =>
    metricLabel(ours.item.scope, isCheck(metric) ? checksName(ours.metrics) : metric.name),
  );
  const notices = [...byMetric].map(([label, lost]) => {
    const items = counted(new Set(lost.map(({ pair }) => pair)).size, 'item');
    const evaluators = someOf([...new Set(lost.map(({ metric }) => metric.evaluator))]);
    return `${label} was not compared on ${items}: ${evaluators} scores differently since the baseline was made, and the baseline does not hold those answers whole. The next report of the base branch ends this`;
  });
  const compared = await compare(pairs, scored.tallies, scored.loaded.config.settings.regression, scored.askAgain);
  for (const { shown } of compared.metrics) byMetric.delete(metricLabel(shown.scope, shown.metric_name));
  return {
    ...compared,
    label: spare ? `${baseline.label} and, where that has no score, ${spare.label}` : baseline.label,
    pairs,
    itemChanges: itemChanges(compared.differences, compared.changes, scored.tallies),
    usage: compareUsage(pairs),
    notCompared: [...byMetric.keys()],
    notices,
  };
}
