import { casesOf } from '../../core/case.js';
import type { CaseView, Summary } from '../summary.js';
import { caseView } from './case-view.js';
import { heaviest } from './ranking.js';
import { pairsOf, type ReportItem, type ScoredRun } from './scored.js';
import { tellingRepeat } from './telling-repeat.js';

const HIGHLIGHTS = 25;
const FEW_CASES = 10;
export const VIEW_LENGTH = 600;

const severityOf = ({ severity }: ReportItem): number => severity;

/** The items that newly fail, the others that fail and the newly fixed, under all their metrics together. */
export function highlightsOf(scoredRun: ScoredRun): Summary['highlights'] {
  function highlight(change: CaseView['change']) {
    const isFix = change === 'newly_fixed';
    const items = scoredRun.run.filter((one) => one.change === change && (isFix || severityOf(one)));
    const worst = heaviest(items, HIGHLIGHTS, severityOf);
    const pairs = pairsOf(change ? worst : [], scoredRun);
    const shown = worst.map((one) => {
      const pair = pairs.get(one.item);
      const scored = tellingRepeat(one, pair, { isFix, counts: () => change !== null });
      return caseView(scored, { pair, change, length: VIEW_LENGTH }, scoredRun);
    });
    return { count: items.length, shown };
  }
  return { newly_failing: highlight('newly_failing'), failing: highlight(null), newly_fixed: highlight('newly_fixed') };
}

/** Every case, uncut and worst first, where there are few. */
export function wholeCases(scoredRun: ScoredRun): CaseView[] | undefined {
  const { run } = scoredRun;
  if (casesOf(run).length > FEW_CASES) return undefined;
  const pairs = pairsOf(run, scoredRun);
  return heaviest(run, FEW_CASES, severityOf).flatMap((one) => {
    const options = { pair: pairs.get(one.item), change: one.change, length: Number.POSITIVE_INFINITY };
    return one.cases.map((scored) => caseView(scored, options, scoredRun));
  });
}
