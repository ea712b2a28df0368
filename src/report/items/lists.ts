import { counted } from '../../core/format.js';
import { mustPass } from '../../core/item.js';
import { goalOf, isCheck, type Metric, metricLabel } from '../../core/metric.js';
import { MAX_SCORE } from '../../core/scale.js';
import type { RuleResult } from '../../core/verdict.js';
import type { Tally } from '../../stats/tally.js';
import { scopeNamer } from '../sections/scores.js';
import { failuresFirst } from '../sections/section.js';
import type { CaseView, ItemList, Summary } from '../summary.js';
import { caseView } from './case-view.js';
import { type CaseIndex, itemsAt, matchingCases } from './filter.js';
import { VIEW_LENGTH } from './highlights.js';
import { heaviest } from './ranking.js';
import { changeUnder, pairsOf, type ReportItem, type ScoredRun, scoreUnder } from './scored.js';
import { otherSelections, type Selection, selectionsBehind } from './selections.js';
import { meritOf, tellingRepeat } from './telling-repeat.js';

const LIMITS = { lists: 12, shown: 10 };

/** Under a metric: what must pass, then the largest change, then the lowest score. */
function weightUnder(tally: Tally, one: ReportItem, isFix: boolean): number {
  const gain = changeUnder(tally, one)?.gain ?? 0;
  const merit = one.cases.reduce((sum, scored) => sum + meritOf(tally, scoreUnder(tally, scored)?.value), 0);
  const shortfall = MAX_SCORE - merit / one.cases.length;
  const isUrgent = mustPass(one.item) && one.severity > 0;
  return (isUrgent ? 1e6 : 0) + 1e3 * Math.max(0, isFix ? gain : -gain) + shortfall;
}

function viewsOf(items: ReportItem[], tally: Tally | undefined, isFix: boolean, scoredRun: ScoredRun): CaseView[] {
  const weightOf = (one: ReportItem) => (tally ? weightUnder(tally, one, isFix) : one.severity);
  const counts = (metric: Metric): boolean => !tally || (tally.metric ? metric === tally.metric : isCheck(metric));
  const worst = heaviest(items, LIMITS.shown, weightOf);
  const pairs = pairsOf(worst, scoredRun);
  return worst.map((one) => {
    const pair = pairs.get(one.item);
    const changes = one.changes.filter((it) => !tally || it.tally === tally);
    const change = changes.find(({ kind }) => kind === (isFix ? 'newly_fixed' : 'newly_failing'))?.kind ?? null;
    const scored = tellingRepeat(one, pair, { isFix, counts });
    return caseView(scored, { pair, change, length: VIEW_LENGTH, goalOf }, scoredRun);
  });
}

/**
 * The lists of the comment and the terminal, starting with the items behind the rules that do not hold. A list that
 * adds no item to those before it is left out.
 */
export function itemLists(scoredRun: ScoredRun, index: CaseIndex, summary: Summary): ItemList[] {
  const { run, tallies } = scoredRun;
  const nameIn = scopeNamer(summary);
  const lists: ItemList[] = [];
  const broke = new Uint8Array(run.length);
  const fixed = new Uint8Array(run.length);

  function add({ filter, says }: Selection, rule: RuleResult | null): void {
    const isFix = filter.change === 'newly fixed';
    const listed = isFix ? fixed : broke;
    const positions = lists.length < LIMITS.lists ? itemsAt(matchingCases(index, filter), index.repeats) : [];
    const fresh = positions.filter((position) => !listed[position]);
    if (fresh.length === 0) return;
    for (const position of fresh) listed[position] = 1;
    const tally = tallies.find(({ scope, name }) => metricLabel(scope, name) === filter.metric);
    const items = fresh.map((position) => run[position] as ReportItem);
    const whose = tally ? `${nameIn(tally.scope, tally.name)}: ` : '';
    lists.push({
      title: whose + counted(positions.length, `item ${says[0]}`, `items ${says[1]}`),
      rule: rule?.subject ?? null,
      metric_name: tally?.name ?? null,
      filter,
      count: positions.length,
      listed_earlier: positions.length - fresh.length,
      shown: viewsOf(items, tally, isFix, scoredRun),
    });
  }

  const broken = failuresFirst(summary.rules).filter(({ verdict }) => verdict !== 'passed');
  // What must pass comes first, and then what this change did.
  const urgency = ({ rule }: RuleResult): number => ['regression', 'must_pass'].indexOf(rule);
  for (const rule of broken.sort((a, b) => urgency(b) - urgency(a))) {
    for (const selection of selectionsBehind(rule, summary, index)) add(selection, rule);
  }
  for (const selection of otherSelections(summary)) add(selection, null);
  return lists;
}
