import { metricLabel } from '../../core/metric.js';
import type { RuleResult } from '../../core/verdict.js';
import { floorSubject } from '../../gate/floors/rules.js';
import { NEWLY_FAILING_SUBJECT } from '../../gate/regression.js';
import { quoteName } from '../../gate/rule.js';
import type { MetricOverview } from '../metric-overview.js';
import type { Summary } from '../summary.js';
import type { CaseIndex, Filter } from './filter.js';
import { ofMetric } from './terms.js';

/** Some items, and what is said of one and of several: "3 items newly fail". */
export interface Selection {
  filter: Filter;
  says: readonly [one: string, several: string];
}

const GROUPS_NAMED = 3;

const failing = (filter: Filter, where = ''): Selection => ({
  filter: { ...filter, outcome: 'failed' },
  says: [`fails${where}`, `fail${where}`],
});
const unscored = (filter: Filter): Selection => ({
  filter: { ...filter, outcome: 'unscored' },
  says: ['could not be scored', 'could not be scored'],
});
const missing = (filter: Filter): Selection => ({
  filter: { ...filter, outcome: 'missing' },
  says: ['has no prediction', 'have no prediction'],
});
const changed = (metric: MetricOverview, change: string, one: string, several = one): Selection => ({
  filter: ofMetric(metric, { change }),
  says: [one, several],
});
const newlyFailing = (metric: MetricOverview) => changed(metric, 'newly failing', 'newly fails', 'newly fail');
const worse = (metric: MetricOverview) => changed(metric, 'worse', 'got worse');
const newlyFixed = (metric: MetricOverview) => changed(metric, 'newly fixed', 'is newly fixed', 'are newly fixed');

/** An undecided rule hangs on what is unscored. */
function notPassing(filter: Filter, { verdict }: RuleResult): Selection[] {
  return verdict === 'error' ? [unscored(filter)] : [failing(filter), missing(filter)];
}

function inWeakGroups(metric: MetricOverview, { facets }: CaseIndex): Selection[] {
  const own = ofMetric(metric);
  const groups = facets.find((facet) => facet.metric === own.metric && facet.name === 'weak group')?.order ?? [];
  return groups.slice(0, GROUPS_NAMED).map((name): Selection => {
    const filter = { ...own, 'weak group': name };
    const where = `in the weak group ${quoteName(name)}`;
    if (metric.raw_scale !== 'binary') return { filter, says: [`is ${where}`, `are ${where}`] };
    return { filter: { ...filter, outcome: 'not passed' }, says: [`does not pass ${where}`, `do not pass ${where}`] };
  });
}

function ofWeakestLabel(metric: MetricOverview): Selection[] {
  const [expected] = Object.entries(metric.labels ?? {}).sort(([, a], [, b]) => a.f1 - b.f1)[0] ?? [];
  if (expected === undefined) return [];
  return [failing(ofMetric(metric, { expected }), ` under the weakest label, ${quoteName(expected)}`)];
}

function behindMetricRule(rule: RuleResult, metric: MetricOverview, index: CaseIndex): Selection[] {
  const { scope, metric_name: name } = metric;
  const own = notPassing(ofMetric(metric), rule);
  const news = rule.verdict === 'failed' ? [newlyFailing(metric)] : [];
  const bySubject = new Map([
    [metricLabel(scope, name), () => (rule.rule === 'regression' ? [...news, worse(metric)] : [...news, ...own])],
    [floorSubject(scope, name, 'each'), () => inWeakGroups(metric, index)],
    [floorSubject(scope, name, 'macro_f1'), () => [...ofWeakestLabel(metric), ...news, ...own]],
    [floorSubject(scope, name, 'every_repeat'), () => [...news, ...own]],
    [NEWLY_FAILING_SUBJECT, () => [newlyFailing(metric)]],
  ]);
  return bySubject.get(rule.subject)?.() ?? [];
}

/** The items that a rule's figure rests on, the most telling first. Some of the selections may be empty. */
export function selectionsBehind(rule: RuleResult, { scores }: Summary, index: CaseIndex): Selection[] {
  if (rule.rule === 'must_pass') {
    const says = ['must pass, and does not', 'must pass, and do not'] as const;
    return [{ filter: { 'must pass': 'yes', outcome: 'not passed' }, says }];
  }
  if (rule.rule === 'case_rate') {
    const says = [`counts against the ${rule.subject}`, `count against the ${rule.subject}`] as const;
    return [{ filter: { against: rule.subject }, says }];
  }
  return scores.flatMap((metric) => behindMetricRule(rule, metric, index));
}

/** All the items that a rule's figure rests on. */
export function filterBehind(rule: RuleResult, summary: Summary, index: CaseIndex): Filter | undefined {
  if (rule.subject === NEWLY_FAILING_SUBJECT) return { change: 'newly failing' };
  const filters = selectionsBehind(rule, summary, index).map(({ filter }) => filter);
  const filter = filters.find((one) => 'weak group' in one) ?? filters.at(-1);
  return filter?.outcome ? { ...filter, outcome: 'not passed' } : filter;
}

/** What is worth a look whatever the rules say. */
export function otherSelections({ scores, comparison }: Summary): Selection[] {
  const dropped = comparison?.metrics.filter(({ mean_difference }) => (mean_difference ?? 0) < 0) ?? [];
  const hasDropped = (metric: MetricOverview): boolean =>
    dropped.some(({ scope, metric_name }) => scope === metric.scope && metric_name === metric.metric_name);
  return [
    ...scores.map(newlyFailing),
    ...scores.filter(hasDropped).map(worse),
    ...[missing({}), failing({}, scores.length > 1 ? ' some metric' : ''), unscored({})],
    ...scores.map(newlyFixed),
  ];
}
