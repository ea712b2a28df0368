import { scoreChart } from './html/charts.js';
import { itemsSection, pageItems } from './html/items.js';
import { page } from './html/page.js';
import { type Content, markup } from './markup.js';
import { sectionsOf } from './sections/all.js';
import { type Overview, overviewOf } from './sections/overview.js';
import { rulesSection } from './sections/rules.js';
import { metricLookup, scopeNamer } from './sections/scores.js';
import { type Cell, failuresFirst, type Section, type Table } from './sections/section.js';
import type { CaseView, Summary } from './summary.js';

/** Enough for most golden sets whole, and few enough to write in milliseconds and to open at once. */
export const HTML_CASE_LIMIT = 1500;
const ROW_LIMIT = 500;
const CHART_LIMIT = 60;

interface HtmlDetails {
  /** The worst HTML_CASE_LIMIT at most, failures first. */
  cases: CaseView[];
  caseCount: number;
  failingCount: number;
  /** How many scores lie nearest to 1, 1.5 … 5. */
  distributions: { scope: string; metric_name: string; counts: number[] }[];
}

export function renderHtml(summary: Summary, details: HtmlDetails): string {
  const { cases, caseCount, failingCount } = details;
  const overview = overviewOf(summary);
  const { metrics, bar, details: detailSections } = sectionsOf(summary, ROW_LIMIT, ROW_LIMIT);
  const sections = [rulesSection('Rules', summary.rules, ROW_LIMIT), bar, ...detailSections];
  const content = markup`<main>
    ${banner(summary, overview, cases.length > 0)}
    ${metrics.tables.length > 0 && showSection(metrics, charts(summary, details))}
    ${sections.map((section) => section && showSection(section))}
    ${cases.length > 0 && itemsSection(cases.length, caseCount, failingCount)}
  </main>`;
  return page(`${overview.name}: ${overview.outcome}`, content, pageItems(summary, cases));
}

function banner({ verdict, description, reasons }: Summary, overview: Overview, hasItems: boolean): Content {
  const { name, pendingDigest: digest, unsafeWarning: unsafe, notes, facts, command } = overview;
  const comment = markup`<code>/scoregate accept ${digest}</code> on the pull request`;
  const accept = markup`To accept the changes to the bar, comment ${comment}, or pass <code>--accept ${digest}</code>.`;
  return markup`<header class="${verdict}">
    <h1>${name} <span class="badge ${verdict}">${verdict.toUpperCase()}</span></h1>
    ${description && note(description)}
    ${reasons.length > 0 && markup`<ul>${reasons.map((reason) => markup`<li>${reason}</li>`)}</ul>`}
    ${unsafe && markup`<p><strong>${unsafe}</strong></p>`}
    ${digest && markup`<p>${accept}</p>`}
    ${notes.map((text) => markup`<p>${text}</p>`)}
    ${note(facts.join(' · '))}
    ${command && note(markup`Reproduce with <code>${command}</code>`)}
    ${hasItems && markup`<p><a href="#items">Go to the items</a></p>`}
  </header>`;
}

function charts(summary: Summary, { distributions }: HtmlDetails): Content {
  const distributionOf = metricLookup(distributions);
  const nameIn = scopeNamer(summary);
  const metrics = failuresFirst(summary.scores).slice(0, CHART_LIMIT);
  const figures = metrics.map((metric) => {
    const caption = showCell({ text: nameIn(metric.scope, metric.metric_name), aside: metric.evaluator });
    const chart = scoreChart(metric, distributionOf(metric)?.counts ?? []);
    return markup`<figure><figcaption>${caption}</figcaption>${chart}</figure>`;
  });
  const legend = 'Bars count the scores. The dot is their mean, on its 95% interval. The dashed line is the threshold.';
  return markup`<div class="charts">${figures}</div>${note(legend)}`;
}

function showSection({ title, tables, notes }: Section, more?: Content): Content {
  const shown = tables.map((table) => showTable(table, title));
  return markup`<section><h2>${title}</h2>${shown}${notes.map(note)}${more}</section>`;
}

/** A table scrolls in its own frame, which takes focus so that a keyboard can scroll it too. */
function showTable({ caption, columns, rows }: Table, title: string): Content {
  const head = columns.map((label) => markup`<th scope="col">${label}</th>`);
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${showCell(cell)}</td>`)}</tr>`);
  return markup`${caption !== undefined && markup`<h3>${caption}</h3>`}
    <div class="table" role="region" aria-label="${caption ?? title}" tabindex="0">
      <table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>
    </div>`;
}

function showCell({ text, aside, verdict }: Cell): Content {
  const label = verdict && markup` role="img" aria-label="${verdict}"`;
  const mark = verdict !== undefined && markup`<span class="mark ${verdict}"${label}></span>`;
  return [mark, text, aside && markup` <small>${aside}</small>`];
}

const note = (content: Content) => markup`<p class="note">${content}</p>`;
