import { counted, formatScore, withCommas } from '../../core/format.js';
import { type Content, markup } from '../markup.js';
import { caseHeading, caseOutcome, findingName } from '../sections/cases.js';
import { metricLookup } from '../sections/scores.js';
import type { CaseView, Summary } from '../summary.js';
import type { PageItem } from './page-item.js';

export function pageItems(summary: Summary, cases: readonly CaseView[]): PageItem[] {
  const metricOf = metricLookup(summary.scores);
  return cases.map((view) => ({
    ...caseHeading(summary, view),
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

/** The page's script fills in the filters' options and the list. */
export function itemsSection(listed: number, total: number, failing: number): Content {
  const field = (label: string, control: Content) => markup`<label><span>${label}</span>${control}</label>`;
  const select = (id: string) => markup`<select id="${id}"><option value="">All</option></select>`;
  const rest = `The other ${withCommas(total - listed)} are left out; results.jsonl has every result.`;
  const scope = total > listed ? `This page lists the worst ${withCommas(listed)}. ${rest}` : 'Failures come first.';
  return markup`<section id="items"><h2>Items</h2>
    <p class="note">${withCommas(failing)} of ${counted(total, 'case')} did not pass. ${scope}</p>
    <noscript><p>This list needs JavaScript. results.jsonl has the same results.</p></noscript>
    <div id="filters" role="search">
      ${field('Search', markup`<input id="search" type="search" placeholder="Id, text or justification">`)}
      ${['Metric', 'Outcome', 'Change'].map((label) => field(label, select(label.toLowerCase())))}
    </div>
    <div id="list"></div>
    <nav id="pages" aria-label="Pages of items">
      <button id="previous" type="button">Previous</button>
      <span id="position" role="status"></span>
      <button id="next" type="button">Next</button>
    </nav>
  </section>`;
}
