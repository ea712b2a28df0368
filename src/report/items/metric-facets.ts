import type { ItemChange } from '../../baseline/changes.js';
import { type Case, outcomeOf, type RunItem } from '../../core/case.js';
import { goalOf } from '../../core/metric.js';
import type { Score } from '../../core/score.js';
import { weakGroups } from '../../gate/floors/each.js';
import { expectedLabels, isClassifier } from '../../stats/expected-labels.js';
import { resultsOf } from '../../stats/results.js';
import type { Tally } from '../../stats/tally.js';
import { itemFacet, NOT_PASSED, resultFacet, type Span, widened } from './facet.js';
import type { Facet } from './filter.js';
import { type ReportItem, type ScoredRun, scoreUnder } from './scored.js';
import { NO_LABEL, nearestStep, SCORE_STEPS, shortScore } from './terms.js';

const BROADER_OUTCOMES = { ...NOT_PASSED, failed: ['not passed', 'scored'], passed: ['scored'] };

const KINDS = { newly_failing: 'newly failing', newly_fixed: 'newly fixed' };

export function changeTags(changes: readonly ItemChange[]): string[] | undefined {
  if (changes.length === 0) return undefined;
  const tags: string[] = [];
  const add = (tag: string) => tags.includes(tag) || tags.push(tag);
  for (const { kind, gain } of changes) {
    if (kind) add(KINDS[kind]);
    if (gain !== 0) add(gain < 0 ? 'worse' : 'better');
  }
  return tags;
}

function labelFacets({ metric }: Tally, span: Span, { settings, withheld }: ScoredRun): Facet[] {
  if (!metric || !isClassifier(metric) || withheld) return [];
  const results = resultsOf(span.items, metric);
  const params = settings.evaluators[span.items[0]?.item.scope ?? '']?.metrics[metric.name]?.evaluator_params;
  const labelOf = expectedLabels(results, params ?? {});
  // As in the confusion matrix, an unscored result has no label on either side.
  const isCounted = (scored: Case): boolean => results.scoreOf(scored).status !== 'unscored';
  function predicted(scored: Case): string {
    const label = results.scoreOf(scored).details?.predicted_label;
    return typeof label === 'string' ? label : NO_LABEL;
  }
  const expected = span.items.flatMap((one) => one.cases.map((scored) => isCounted(scored) && labelOf(one)));
  return [
    resultFacet('expected', span, expected, (label) => label),
    resultFacet('predicted', span, span.cases, (scored) => isCounted(scored) && predicted(scored)),
  ];
}

/** The groups that miss the metric's `each` floor, weakest first. */
function weakGroupFacet({ scope, name, metric }: Tally, span: Span, { settings, withheld }: ScoredRun): Facet[] {
  const setting = settings.evaluators[scope]?.metrics[name];
  if (!metric || !setting?.each) return [];
  const items = withheld?.filter(({ item }) => item.scope === scope) ?? span.items;
  const input = { ...resultsOf(items, metric), metric, setting, subject: name, showsText: !withheld };
  const groups = weakGroups(input, setting.each).map((group, rank) => ({
    name: withheld ? `group ${rank + 1}` : group.name,
    members: group.members,
  }));
  const namesOf = new Map<RunItem['item'], string[]>();
  for (const group of groups) {
    for (const { item } of group.members) namesOf.set(item, [...(namesOf.get(item) ?? []), group.name]);
  }
  const facet = itemFacet('weak group', span, ({ item }) => namesOf.get(item));
  return [{ ...facet, order: groups.map((group) => group.name) }];
}

export function metricFacets(tally: Tally, span: Span, scoredRun: ScoredRun): Facet[] {
  const goal = goalOf(tally);
  const steps = SCORE_STEPS.map((score) => shortScore(score, tally.rawScale));
  const scores = span.cases.map((scored) => scoreUnder(tally, scored));
  const outcome = (score: Score | undefined) =>
    score && (goal.threshold === null && score.value !== null ? 'scored' : outcomeOf(goal, score));
  const step = (score: Score | undefined) => typeof score?.value === 'number' && steps[nearestStep(score.value)];
  function repeats({ cases }: RunItem): string {
    const passes = cases.filter((scored) => outcome(scoreUnder(tally, scored)) === 'passed').length;
    return passes === cases.length ? 'all pass' : passes > 0 ? 'some pass' : 'none passes';
  }
  const change = ({ changes }: ReportItem) =>
    changes.length > 0 && changeTags(changes.filter((it) => it.tally === tally));
  const hasRepeats = goal.threshold !== null && span.items[0]?.cases.length !== 1;
  return [
    widened(resultFacet('outcome', span, scores, outcome), BROADER_OUTCOMES),
    ...(scoredRun.pairs ? [itemFacet('change', span, change)] : []),
    { ...resultFacet('score', span, scores, step), order: steps },
    ...(hasRepeats ? [itemFacet('repeats', span, repeats)] : []),
    ...labelFacets(tally, span, scoredRun),
    ...weakGroupFacet(tally, span, scoredRun),
  ];
}
