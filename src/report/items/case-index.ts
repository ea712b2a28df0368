import { byScope, type Case, casesOf } from '../../core/case.js';
import { groupBy } from '../../core/group-by.js';
import { groupNames } from '../../core/groups.js';
import { mustPass } from '../../core/item.js';
import { metricLabel } from '../../core/metric.js';
import { valueAt } from '../../core/values.js';
import { countsEveryCase, forEachStanding, RATES } from '../../gate/rates.js';
import type { Tally } from '../../stats/tally.js';
import { scopeNamer } from '../sections/scores.js';
import type { Summary } from '../summary.js';
import { itemFacet, NOT_PASSED, resultFacet, type Span, widened } from './facet.js';
import type { CaseIndex, Facet } from './filter.js';
import { changeTags, metricFacets } from './metric-facets.js';
import { caseOutcome, type ScoredRun } from './scored.js';
import { groupFacet } from './terms.js';

/** The rates that each case counts against. */
function rateFacet(whole: Span, { run, settings }: ScoredRun): Facet {
  const labels = Object.fromEntries(RATES.map(({ name, label }) => [name, label]));
  const against = new Map<Case, string[]>();
  forEachStanding(run, countsEveryCase(settings), (rate, standing, scored) => {
    if (standing === null || standing === 'passed') return;
    against.set(scored, [...(against.get(scored) ?? []), labels[rate] as string]);
  });
  return resultFacet('against', whole, whole.cases, (scored) => against.get(scored));
}

/** Names only the items that a table names. */
function namedItemFacets(whole: Span, summary: Summary): Facet[] {
  const flaky = summary.agreement?.items.filter(({ unanimous }) => !unanimous) ?? [];
  const named = [...flaky, ...(summary.comparison?.retests ?? [])];
  if (named.length === 0) return [];
  const nameIn = scopeNamer(summary);
  const namesOf = (some: typeof named) => new Set(some.map(({ scope, item_id }) => nameIn(scope, item_id)));
  const flakyNames = namesOf(flaky);
  const names = namesOf(named);
  return [
    itemFacet('agreement', whole, ({ item }) => flakyNames.has(nameIn(item.scope, item.id)) && 'flaky'),
    itemFacet('item', whole, ({ item }) => names.has(nameIn(item.scope, item.id)) && nameIn(item.scope, item.id)),
  ];
}

function runFacets(whole: Span, scoredRun: ScoredRun, summary: Summary): Facet[] {
  const { settings, withheld, pairs } = scoredRun;
  const hasRule = (kind: string): boolean => summary.rules.some(({ rule }) => rule === kind);
  const groupsBy = (attribute: string): Facet => ({
    ...itemFacet(groupFacet(attribute), whole, ({ item }) => groupNames(valueAt(item.metadata, attribute))),
    unit: 'result',
  });
  return [
    widened(resultFacet('outcome', whole, whole.cases, caseOutcome), NOT_PASSED),
    ...(pairs ? [itemFacet('change', whole, ({ changes }) => changeTags(changes))] : []),
    ...(withheld ? [] : settings.aggregate_by).map(groupsBy),
    ...(hasRule('must_pass') ? [itemFacet('must pass', whole, ({ item }) => mustPass(item) && 'yes')] : []),
    ...(hasRule('case_rate') ? [rateFacet(whole, scoredRun)] : []),
    ...namedItemFacets(whole, summary),
  ];
}

/** Says of every case which figures it counts towards. It holds no text, so it stays small for any run. */
export function indexCases(scoredRun: ScoredRun, summary: Summary): CaseIndex {
  const { run, tallies } = scoredRun;
  const repeats = run[0]?.cases.length ?? 1;
  const whole = { items: run, cases: casesOf(run), start: 0, metric: null };
  const talliesOf = groupBy(tallies, ({ scope }) => scope);
  let start = 0;
  const ofMetrics = [...byScope(run)].flatMap(([scope, items]) => {
    const span = { items, start, cases: whole.cases.slice(start, start + items.length * repeats) };
    start += span.cases.length;
    const facetsOf = (tally: Tally) =>
      metricFacets(tally, { ...span, metric: metricLabel(scope, tally.name) }, scoredRun);
    return talliesOf.get(scope)?.flatMap(facetsOf) ?? [];
  });
  return { itemCount: run.length, repeats, facets: [...ofMetrics, ...runFacets(whole, scoredRun, summary)] };
}
