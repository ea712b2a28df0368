import { counted, formatScore, withCommas } from '../../core/format.js';
import { type Content, element } from '../markup.js';
import { caseOutcome, casePlace, caseTags, findingName } from '../sections/cases.js';
import { metricLookup, scopeNamer } from '../sections/scores.js';
import type { CaseView, Summary } from '../summary.js';
import type { PageItem } from './page-item.js';

export function pageItems(summary: Summary, cases: readonly CaseView[]): PageItem[] {
  const nameIn = scopeNamer(summary);
  const metricOf = metricLookup(summary.scores);
  return cases.map((view) => ({
    name: nameIn(view.scope, view.item_id),
    place: casePlace(view),
    tags: caseTags(view, summary.repeats),
    outcome: caseOutcome(view),
    change: view.change?.replace('_', ' ') ?? null,
    input: view.input,
    expected: view.expected,
    output: view.output,
    before: view.baseline_output,
    findings: view.findings.map((finding) => {
      const { outcome, score, raw_scale, justification } = finding;
      const ungated = metricOf({ scope: view.scope, metric_name: finding.metric_name })?.threshold === null;
      return {
        metric: findingName(finding),
        outcome,
        label: ungated && outcome === 'passed' ? 'no threshold' : outcome,
        score: score === null ? '' : formatScore(score, raw_scale),
        justification,
      };
    }),
  }));
}

/** The frame of the list of items. The page's script fills in the choices and the list. */
export function itemsFrame(listed: number, total: number, failing: number): Content {
  const field = (label: string, control: Content) => element('label', {}, element('span', {}, label), control);
  const select = (id: string) => element('select', { id }, element('option', { value: '' }, 'All'));
  const button = (id: string, label: string) => element('button', { id, type: 'button' }, label);
  const rest = `The other ${withCommas(total - listed)} are left out; results.jsonl has every result.`;
  const scope = total > listed ? `This page lists the worst ${withCommas(listed)}. ${rest}` : 'Failures come first.';
  return [
    element('p', { class: 'note' }, `${withCommas(failing)} of ${counted(total, 'case')} did not pass. ${scope}`),
    element('noscript', {}, element('p', {}, 'This list needs JavaScript. results.jsonl has the same results.')),
    element(
      'div',
      { id: 'filters', role: 'search' },
      field('Search', element('input', { id: 'search', type: 'search', placeholder: 'Id, text or justification' })),
      field('Metric', select('metric')),
      field('Outcome', select('outcome')),
      field('Change', select('change')),
    ),
    element('div', { id: 'list' }),
    element(
      'nav',
      { id: 'pages', 'aria-label': 'Pages of items' },
      button('previous', 'Previous'),
      element('span', { id: 'position', role: 'status' }),
      button('next', 'Next'),
    ),
  ];
}
