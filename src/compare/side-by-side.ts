import { compare } from '../baseline/compare.js';
import { pairRuns } from '../baseline/pairs.js';
import { CURRENT_KEYS, type PastItem, pastItemsOf } from '../baseline/past-run.js';
import type { RunItem } from '../core/case.js';
import { isSame } from '../core/equality.js';
import type { MetricComparison } from '../core/verdict.js';
import { tallyScores } from '../stats/tally.js';
import type { Variant } from './variant.js';

/** A variant, with how it compares with the first. The first has no comparisons. */
export interface ComparedVariant extends Variant {
  comparisons: MetricComparison[];
}

export interface SideBySide {
  variants: ComparedVariant[];
  /** The items that some variant scores otherwise than the first: those with most such scores first, in each variant. */
  differing: (RunItem | undefined)[][];
}

/** Each variant is compared with the first just as a run is with its baseline. */
export async function sideBySide([first, ...others]: readonly [Variant, ...Variant[]]): Promise<SideBySide> {
  const baseline = { items: pastItemsOf(first.run), metricLabels: new Set<string>(), history: [], ...CURRENT_KEYS };
  const rows = new Map(baseline.items.map((past, index) => [past, { moves: 0, items: [first.run[index]] }]));
  const rowOf = (past: PastItem) => rows.get(past) ?? { moves: 0, items: [] };
  const variants: ComparedVariant[] = [{ ...first, comparisons: [] }];
  for (const variant of others) {
    const pairs = pairRuns(variant.run, baseline).filter((pair) => pair !== undefined);
    const { differences, metrics } = await compare(pairs, tallyScores(variant.run));
    for (const { past, ours } of pairs) rowOf(past).items[variants.length] = ours;
    for (const { moved } of differences) {
      // A result that is unscored on both sides may have moved, but shows no difference.
      for (const { pair, before, after } of moved) if (!isSame(before, after)) rowOf(pair.past).moves++;
    }
    variants.push({ ...variant, comparisons: metrics.map(({ shown }) => shown) });
  }
  const differing = [...rows.values()].filter(({ moves }) => moves > 0).sort((a, b) => b.moves - a.moves);
  return { variants, differing: differing.map(({ items }) => items) };
}
