import type { RegressionSettings } from '../config/regression.js';
import { groupBy } from '../core/group-by.js';
import { TOLERANCE } from '../core/scale.js';
import type { MetricComparison, RetestResult } from '../core/verdict.js';
import type { ComparedMetric, Comparison, NewlyFailing } from '../gate/regression.js';
import { isUnproven, worstFirst } from '../gate/regression.js';
import { compareMetrics } from '../stats/comparison.js';
import type { Tally } from '../stats/tally.js';
import { type Change, changesIn } from './changes.js';
import { type Differences, differencesOf, type Movement, pairedMetric, SIDES, type Side } from './differences.js';
import type { Pair } from './pairs.js';
import { type AskAgain, type Retested, retest, type Suspect } from './retests.js';
import { confirmedDrop, failingItem, worsenedItems } from './suspects.js';

export interface Compared extends Comparison {
  /** For each of `metrics`, the items that moved. */
  differences: Differences[];
  changes: Change[];
  retests: RetestResult[];
}

type Tested = Record<Side, MetricComparison> & { differences: Differences };
type Retests = ReadonlyMap<Suspect, Retested>;

const UNGATED: RegressionSettings = { max_drop: 0, alpha: 0.05, retests: 0 };

async function testMetrics(pairs: readonly Pair[], tallies: readonly Tally[], settings: RegressionSettings) {
  const byScope = groupBy(pairs, ({ ours }) => ours.item.scope);
  const all = tallies
    .map((tally) => differencesOf(tally, byScope.get(tally.scope) ?? []))
    .filter(({ moved, steady }) => moved.length + steady.length > 0);
  const test = (side: Side) =>
    compareMetrics(
      all.map((one) => pairedMetric(one, side)),
      settings,
    );
  const shown = await test('shown');
  const isCertain = all.every(({ unknown }) => unknown.before + unknown.after === 0);
  const [atWorst, atBest] = isCertain ? [shown, shown] : [await test('atWorst'), await test('atBest')];
  return all.map(
    (differences, index) =>
      ({ differences, shown: shown[index], atWorst: atWorst[index], atBest: atBest[index] }) as Tested,
  );
}

function resultOf({ ours: { item }, metricName }: Suspect, { outcome, tries, cause }: Retested): RetestResult {
  const because = outcome === 'undecided' ? cause : null;
  return { scope: item.scope, item_id: item.id, metric_name: metricName, outcome, tries, cause: because };
}

function resultsOf(suspects: Iterable<Suspect>, retests: Retests): RetestResult[] {
  return [...suspects].map((suspect) => resultOf(suspect, retests.get(suspect) as Retested));
}

/** An unproven drop becomes a regression if enough of it is confirmed. */
function settle(
  tested: Tested,
  suspects: ReadonlyMap<Movement, Suspect>,
  retests: Retests,
  maxDrop: number,
): ComparedMetric {
  const { differences } = tested;
  function side(name: Side): MetricComparison {
    const comparison = tested[name];
    if (suspects.size === 0 || !isUnproven(comparison, maxDrop)) return comparison;
    const drop = confirmedDrop(differences, name, (item) => retests.get(suspects.get(item) as Suspect));
    return drop / comparison.paired_count > maxDrop + TOLERANCE ? { ...comparison, outcome: 'regressed' } : comparison;
  }
  const { tally, unknown } = differences;
  return {
    shown: side('shown'),
    atWorst: side('atWorst'),
    atBest: side('atBest'),
    unknown,
    retests: resultsOf(suspects.values(), retests),
    direction: tally.direction,
    rawScale: tally.rawScale,
  };
}

const itemsIn = (changes: readonly Change[]) => [...new Set(changes.map(({ pair }) => pair.ours.item))];

function newlyFailing(
  failing: readonly Change[],
  suspects: ReadonlyMap<Change, Suspect>,
  retests: Retests,
): NewlyFailing {
  const outcomeOf = (change: Change) => retests.get(suspects.get(change) as Suspect)?.outcome;
  const possible = failing.filter((change) => outcomeOf(change) !== 'flaky');
  const sure = possible.filter((change) => change.kind === 'newly_failing' && outcomeOf(change) !== 'undecided');
  return { sure: itemsIn(sure).map(({ id }) => id), atWorst: itemsIn(possible).length };
}

/** `askAgain` is given where there is a live predictor. */
export async function compare(
  pairs: readonly Pair[],
  tallies: readonly Tally[],
  settings = UNGATED,
  askAgain?: AskAgain,
): Promise<Compared> {
  const { max_drop: maxDrop, max_newly_failing: maxFailing = Number.POSITIVE_INFINITY } = settings;
  const canRetest = askAgain !== undefined && settings.retests > 0;
  const metrics = (await testMetrics(pairs, tallies, settings)).map((tested) => {
    const isOpen = canRetest && SIDES.some((side) => isUnproven(tested[side], maxDrop));
    return { tested, suspects: isOpen ? worsenedItems(tested.differences) : new Map<Movement, Suspect>() };
  });
  const changes = changesIn(pairs);
  const failing = changes.filter(({ kind }) => kind !== 'newly_fixed');
  const tooMany = canRetest && itemsIn(failing).length > maxFailing ? failing : [];
  const ofChanges = new Map(tooMany.map((change) => [change, failingItem(change)]));

  const suspects = [...metrics.flatMap((one) => [...one.suspects.values()]), ...ofChanges.values()];
  const retests: Retests = askAgain ? await retest(suspects, settings.retests, askAgain) : new Map();
  const results = groupBy(resultsOf(suspects, retests), (one) => [one.scope, one.item_id, one.metric_name].join('\0'));
  return {
    metrics: metrics.map((one) => settle(one.tested, one.suspects, retests, maxDrop)),
    newlyFailing: newlyFailing(failing, ofChanges, retests),
    differences: metrics.map(({ tested }) => tested.differences),
    changes,
    retests: [...results.values()].flatMap((same) => worstFirst(same).slice(0, 1)),
  };
}
