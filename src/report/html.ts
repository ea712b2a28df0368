import { scoreChart } from './html/charts.js';
import { itemsFrame, pageItems } from './html/items.js';
import { page } from './html/page.js';
import { type Content, element } from './markup.js';
import { barSection } from './sections/bar.js';
import { detailSections } from './sections/details.js';
import { metricsSection } from './sections/metrics.js';
import { type Overview, overviewOf } from './sections/overview.js';
import { rulesSection } from './sections/rules.js';
import { metricLookup, scopeNamer } from './sections/scores.js';
import { type Cell, cellParts, failuresFirst, type Section, type Table } from './sections/section.js';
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
  const metrics = metricsSection(summary, ROW_LIMIT);
  const sections = [
    rulesSection(summary.rules, ROW_LIMIT),
    barSection(summary, ROW_LIMIT),
    ...detailSections(summary, ROW_LIMIT),
  ];
  const content = element(
    'main',
    {},
    banner(summary, overview, cases.length > 0),
    metrics.tables.length > 0 ? showSection(metrics, charts(summary, details)) : null,
    sections.map((section) => section && showSection(section)),
    cases.length > 0 ? panel('Items', itemsFrame(cases.length, caseCount, failingCount), { id: 'items' }) : null,
  );
  return page(`${overview.name}: ${overview.outcome}`, content, pageItems(summary, cases));
}

function banner(summary: Summary, overview: Overview, hasItems: boolean): Content {
  const { verdict, description, reasons } = summary;
  const { name, pendingDigest: digest, unsafeWarning: unsafe, notes, facts, command } = overview;
  const code = (text: string) => element('code', {}, text);
  const paragraph = (...content: Content[]) => element('p', {}, content);
  const bullets = reasons.map((reason) => element('li', {}, reason));
  return element(
    'header',
    { class: verdict },
    element('h1', {}, name, ' ', element('span', { class: `badge ${verdict}` }, verdict.toUpperCase())),
    description && note(description),
    reasons.length > 0 ? element('ul', {}, bullets) : null,
    unsafe && paragraph(element('strong', {}, unsafe)),
    digest &&
      paragraph(
        ['To accept the changes to the bar, comment ', code(`/scoregate accept ${digest}`)],
        [' on the pull request, or pass ', code(`--accept ${digest}`), '.'],
      ),
    notes.map((text) => paragraph(text)),
    note(facts.join(' · ')),
    command && note(['Reproduce with ', code(command)]),
    hasItems ? paragraph(element('a', { href: '#items' }, 'Go to the items')) : null,
  );
}

function charts(summary: Summary, { distributions }: HtmlDetails): Content {
  const distributionOf = metricLookup(distributions);
  const nameIn = scopeNamer(summary);
  const figures = failuresFirst(summary.scores)
    .slice(0, CHART_LIMIT)
    .map((metric) => {
      const caption = showCell({ text: nameIn(metric.scope, metric.metric_name), aside: metric.evaluator });
      const chart = scoreChart(metric, distributionOf(metric)?.counts ?? []);
      return element('figure', {}, element('figcaption', {}, caption), chart);
    });
  return [
    element('div', { class: 'charts' }, figures),
    note('Bars count the scores. The dot is their mean, on its 95% interval. The dashed line is the threshold.'),
  ];
}

function panel(title: string, content: Content, attributes = {}): Content {
  return element('section', attributes, element('h2', {}, title), content);
}

function showSection({ title, tables, notes }: Section, more: Content = null): Content {
  return panel(title, [tables.map((table) => showTable(table, title)), notes.map(note), more]);
}

/** A table scrolls in its own frame, which takes focus so that a keyboard can scroll it too. */
function showTable({ caption, columns, rows }: Table, title: string): Content {
  const head = columns.map((label) => element('th', { scope: 'col' }, label));
  const body = rows.map(({ verdict, cells }) => {
    const meaning = verdict ? { role: 'img', 'aria-label': verdict } : undefined;
    const mark = verdict === undefined ? null : element('span', { class: `mark ${verdict ?? ''}`, ...meaning });
    const data = cells.map((cell, column) => element('td', {}, column === 0 ? mark : null, showCell(cell)));
    return element('tr', {}, data);
  });
  const table = element('table', {}, element('thead', {}, element('tr', {}, head)), element('tbody', {}, body));
  return [
    caption === undefined ? null : element('h3', {}, caption),
    element('div', { class: 'table', role: 'region', 'aria-label': caption ?? title, tabindex: 0 }, table),
  ];
}

function showCell(cell: Cell): Content {
  const { text, aside } = cellParts(cell);
  return [text, aside === '' ? null : [' ', element('small', {}, aside)]];
}

function note(content: Content): Content {
  return element('p', { class: 'note' }, content);
}
