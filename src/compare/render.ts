import { TRACE_METRICS } from '../core/prediction.js';
import { page } from '../report/html/page.js';
import { note, showSection } from '../report/html/tables.js';
import { markup } from '../report/markup.js';
import { metricLookup } from '../report/sections/scores.js';
import { renderSections, type TerminalOptions } from '../report/terminal/sections.js';
import { differingSection } from './differing-items.js';
import { meanUsage, metricSections, usageSection } from './sections.js';
import type { SideBySide } from './side-by-side.js';

const figures = ({ variants }: SideBySide) => [...metricSections(variants), ...usageSection(variants)];
const titleOf = ({ variants: [first] }: SideBySide): string => `${first?.summary.name}: compared with ${first?.name}`;

/** The figures come last, so that they stay on screen. */
export function comparisonText(compared: SideBySide, pagePath: string, options: TerminalOptions): string {
  const heading = { title: titleOf(compared), tables: [], notes: [] };
  return renderSections(
    [heading, differingSection(compared, { items: 3, text: 160 }, pagePath), ...figures(compared)],
    options,
  );
}

export function comparisonPage(compared: SideBySide): string {
  const sections = [...figures(compared), differingSection(compared, { items: 1000, text: 2000 }, 'compare --json')];
  const legend = note(
    "Each variant is paired item by item with the first. A mark shows whether it met its metric's threshold.",
  );
  return page(titleOf(compared), [
    markup`<header><h1>${titleOf(compared)}</h1>${legend}</header>`,
    sections.map((one) => showSection(one)),
  ]).join('');
}

export function comparisonJson({ variants, differing }: SideBySide) {
  return {
    variants: variants.map((variant) => ({
      name: variant.name,
      verdict: variant.summary.verdict,
      scores: variant.summary.scores.map((metric) => ({
        ...metric,
        comparison: metricLookup(variant.comparisons)(metric) ?? null,
      })),
      mean_usage: Object.fromEntries(TRACE_METRICS.map((name) => [name, meanUsage(variant, name)])),
    })),
    differing_items: differing.map(([one]) => ({ scope: one?.item.scope, item_id: one?.item.id })),
  };
}
