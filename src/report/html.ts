import { FEWEST_POINTS } from './history.js';
import { banner } from './html/banner.js';
import { historyChart, scoreChart } from './html/charts.js';
import { page } from './html/page.js';
import type { PageData } from './html/page-data.js';
import { note, showCell, showSection } from './html/tables.js';
import { type CaseIndex, countTags, matchingCases } from './items/filter.js';
import { filterBehind } from './items/selections.js';
import { ofMetric } from './items/terms.js';
import { type Content, markup } from './markup.js';
import { type Mask, maskAll } from './masking.js';
import type { MetricOverview } from './metric-overview.js';
import { sectionsOf } from './sections/all.js';
import { overviewOf } from './sections/overview.js';
import { rulesSection } from './sections/rules.js';
import { metricLookup, scopeNamer } from './sections/scores.js';
import { failuresFirst } from './sections/section.js';
import type { Summary } from './summary.js';

const ROW_LIMIT = 500;
const CHART_LIMIT = 60;
const LEGEND = 'Bars count the scores. The dot is their mean, on its 95% interval. The dashed line is the threshold.';

const ITEMS = markup`<section id="items"><h2>Items</h2>
  <noscript><p>This list needs JavaScript. results.jsonl has the same results.</p></noscript>
  <div id="explorer"></div>
</section>`;

/** `summary` is masked already. `data` is absent where the run scored nothing. */
export function renderHtml(summary: Summary, data: PageData | undefined, mask: Mask): string[] {
  const json = data && JSON.stringify(data);
  if (json && mask(json) !== json) return renderHtml(summary, maskAll(data, mask), (text) => text);

  const overview = overviewOf(summary);
  // The history has charts here, in place of the table's sparklines.
  const { metrics, bar, details } = sectionsOf({ ...summary, history: [] }, ROW_LIMIT, ROW_LIMIT);
  const rules = rulesSection(
    'Rules',
    summary.rules,
    ROW_LIMIT,
    (rule) => data && filterBehind(rule, summary, data.index),
  );
  const content = [
    banner(summary, overview),
    bar && showSection(bar),
    metrics.tables.length > 0 && showSection(metrics, data && charts(summary, data.index)),
    data && ITEMS,
    [...details, rules].map((section) => section && showSection(section)),
  ];
  return page(`${overview.name}: ${overview.outcome}`, content, json);
}

function countScores(metric: MetricOverview, index: CaseIndex): Map<string, number> {
  const own = ofMetric(metric);
  const facet = index.facets.find((one) => one.metric === own.metric && one.name === 'score');
  return facet ? countTags(facet, matchingCases(index, own), index.repeats) : new Map();
}

function charts(summary: Summary, index: CaseIndex): Content {
  const historyOf = metricLookup(summary.history);
  const nameIn = scopeNamer(summary);
  const figure = (text: string, aside: string, chart: Content) =>
    markup`<figure><figcaption>${showCell({ text, aside })}</figcaption>${chart}</figure>`;
  const figures = failuresFirst(summary.scores)
    .slice(0, CHART_LIMIT)
    .map((metric) => {
      const name = nameIn(metric.scope, metric.metric_name);
      const points = historyOf(metric)?.points ?? [];
      return [
        figure(name, metric.evaluator === name ? '' : metric.evaluator, scoreChart(metric, countScores(metric, index))),
        points.length >= FEWEST_POINTS && figure(name, 'history', historyChart(metric, points)),
      ];
    });
  return markup`<div class="charts">${figures}</div>${note(LEGEND)}`;
}
