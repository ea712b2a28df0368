import { excerpt, plainLine } from './plain.js';
import { sectionsOf } from './sections/all.js';
import { type CaseList, caseLists, caseTexts } from './sections/cases.js';
import { type Overview, overviewOf } from './sections/overview.js';
import type { CaseView, Summary } from './summary.js';
import { GAP } from './terminal/layout.js';
import {
  COLORS,
  joinBlocks,
  LABEL_WIDTH,
  MARKS,
  paragraph,
  type Screen,
  screenFor,
  showSection,
  showTable,
  TEXT_LENGTH,
  type TerminalOptions,
} from './terminal/sections.js';
import { showWholeCase } from './terminal/whole-case.js';

const LIMITS = { decisiveRows: 50, detailRows: 5, lists: 3, cases: 3 };

/** Ends with the result and its reasons, which stay on screen when the rest has scrolled away. */
export function renderTerminal(
  summary: Summary,
  options: TerminalOptions & { wholeCases?: CaseView[] | undefined },
): string {
  const screen = screenFor(options);
  const { bold, dim } = screen.colors;
  const overview = overviewOf(summary);
  const facts = excerpt(overview.facts.join(' · '));
  const { metrics, otherRules, details, bar } = sectionsOf(summary, LIMITS.decisiveRows, LIMITS.detailRows);
  const blocks = [
    [bold(excerpt(overview.name)), facts && dim(facts), ...overview.notes.map(plainLine)],
    ...metrics.tables.map((table) => showTable(table, screen)),
    metrics.notes,
    showSection(otherRules, screen),
    ...(options.wholeCases?.map((view) => showWholeCase(view, summary, screen.colors)) ?? showLists(summary, screen)),
    ...[...details, bar].map((section) => showSection(section, screen)),
    showResult(summary, overview, screen),
  ];
  return joinBlocks(blocks);
}

/** Reasons are left for the terminal to wrap, so that a search of the output finds them whole. */
function showResult(summary: Summary, overview: Overview, { colors }: Screen): string[] {
  const { pendingDigest: digest, unsafeWarning: unsafe } = overview;
  return [
    unsafe === null ? '' : colors.bold(colors.red(unsafe)),
    digest === null ? '' : excerpt(`To accept the changes to the bar, run again with --accept ${digest}`),
    colors.bold(
      colors[COLORS[summary.verdict]](
        `Result: ${summary.verdict.toUpperCase()}${summary.partial ? ' (partial run)' : ''}`,
      ),
    ),
    ...summary.reasons.map((reason) => `  - ${plainLine(reason)}`),
  ];
}

/** The first lists with their worst items, and then the titles of the others. */
function showLists(summary: Summary, screen: Screen): string[][] {
  const lists = caseLists(summary, () => LIMITS.cases);
  const titles = lists.splice(LIMITS.lists).flatMap(({ title }) => paragraph(GAP, title, screen));
  const others = titles.length > 0 ? [screen.colors.bold('Also in report.html'), ...titles] : [];
  return [...lists.map((list) => showCases(list, screen)), others];
}

function showCases({ isFix, title, entries, notes }: CaseList, screen: Screen): string[] {
  const { bold, dim, green, red } = screen.colors;
  const mark = isFix ? green(MARKS.passed) : red(MARKS.failed);
  const field = (label: string, text: string) => paragraph(`${GAP}${GAP}${label.padEnd(LABEL_WIDTH)}`, text, screen);
  return [
    bold(excerpt(title, TEXT_LENGTH)),
    ...entries.flatMap(({ view, name, place, tags, why }) => [
      `${mark} ${bold(excerpt(name, TEXT_LENGTH))}${GAP}${dim(excerpt([place, ...tags].join(' · ')))}`,
      ...(isFix ? [] : caseTexts(view, TEXT_LENGTH).flatMap(([label, text]) => field(label, text))),
      ...why.flatMap((problem, index) => field(index === 0 ? 'Why' : '', problem)),
    ]),
    ...notes.flatMap((note) => paragraph(GAP, note, screen)),
  ];
}
