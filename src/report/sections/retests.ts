import { withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import type { RetestResult } from '../../core/verdict.js';
import { worstFirst } from '../../gate/regression.js';
import type { CaseView, Summary } from '../summary.js';
import { itemCell, metricLookup, scopeNamer } from './scores.js';
import { listSection, type Section } from './section.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** A graded score can get worse without failing. */
function describe(retest: RetestResult, summary: Summary): string {
  const { outcome, tries } = retest;
  const isGraded = (metricLookup(summary.scores)(retest)?.raw_scale ?? 'binary') !== 'binary';
  if (outcome === 'undecided') return 'could not be retested';
  if (outcome === 'confirmed') return `${isGraded ? 'worse in' : 'failed'} ${tries} of ${tries}`;
  const when = ORDINALS[tries - 1] ? `the ${ORDINALS[tries - 1]} try` : `try ${tries}`;
  return `flaky: ${isGraded ? 'recovered' : 'passed'} on ${when}`;
}

/** Gives what an item's worst retest showed, if it had any: under the metric, where one is named. */
export function retestTagger(summary: Summary) {
  const byId = groupBy(worstFirst(summary.comparison?.retests ?? []), ({ item_id }) => item_id);
  return ({ scope, item_id }: Pick<CaseView, 'scope' | 'item_id'>, metric?: string | null): string[] => {
    const worst = byId.get(item_id)?.find((one) => one.scope === scope && (!metric || one.metric_name === metric));
    return worst ? [describe(worst, summary)] : [];
  };
}

export function retestsSection(summary: Summary, limit: number): Section | null {
  const retests = worstFirst(summary.comparison?.retests ?? []);
  if (retests.length === 0) return null;
  const counts = [...groupBy(retests, ({ outcome }) => outcome)].map(
    ([outcome, same]) => `${withCommas(same.length)} ${outcome}`,
  );
  const nameIn = scopeNamer(summary);
  return listSection(`Retests: ${counts.join(', ')}`, 'retest', retests, limit, (retest) => ({
    Item: itemCell(nameIn(retest.scope, retest.item_id)),
    Metric: retest.metric_name,
    Result: describe(retest, summary),
  }));
}
