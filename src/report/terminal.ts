import picocolors from 'picocolors';
import type { Verdict } from '../core/verdict.js';
import { excerpt, plainLine } from './plain.js';
import { sectionsOf } from './sections/all.js';
import { type CaseList, caseLists, caseTexts } from './sections/cases.js';
import { type Overview, overviewOf } from './sections/overview.js';
import type { Cell, Section, Table } from './sections/section.js';
import type { CaseView, Summary } from './summary.js';
import { fitColumns, GAP, rowLines, wrap } from './terminal/layout.js';
import { showWholeCase } from './terminal/whole-case.js';

interface Screen {
  colors: ReturnType<typeof picocolors.createColors>;
  columns: number;
}

const LIMITS = { decisiveRows: 50, detailRows: 5, lists: 3, cases: 3, text: 200 };
const MARKS = { passed: '✓', failed: '✗', error: '!' };
const COLORS = { passed: 'green', failed: 'red', error: 'yellow' } as const satisfies Record<Verdict, string>;
const LABEL_WIDTH = 10;

/** Ends with the result and its reasons, which stay on screen when the rest has scrolled away. */
export function renderTerminal(
  summary: Summary,
  options: { color: boolean; columns: number; wholeCases?: CaseView[] | undefined },
): string {
  const screen = { colors: picocolors.createColors(options.color), columns: Math.max(40, options.columns) };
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
  const texts = blocks.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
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

function showSection(section: Section | null, screen: Screen): string[] {
  if (section === null) return [];
  return [
    screen.colors.bold(excerpt(section.title, LIMITS.text)),
    ...section.tables.flatMap((table) => showTable(table, screen)),
    ...section.notes.flatMap((note) => paragraph(GAP, note, screen)),
  ];
}

function showTable({ caption, columns, rows }: Table, screen: Screen): string[] {
  const { colors } = screen;
  const flatten = ({ text, aside }: Cell) => excerpt(aside ? `${text} [${aside}]` : text, LIMITS.text);
  const head = columns.map((text) => flatten({ text }));
  const body = rows.map((cells) => cells.map(flatten));
  const widths = fitColumns([head, ...body], screen.columns - GAP.length * columns.length);
  return [
    caption === undefined ? '' : colors.bold(excerpt(caption, LIMITS.text)),
    ...rowLines(head, widths).map((line) => colors.dim(GAP + line)),
    ...rows.flatMap((cells, row) => {
      const verdict = cells[0]?.verdict;
      const mark = verdict ? `${colors[COLORS[verdict]](MARKS[verdict])} ` : GAP;
      return rowLines(body[row] ?? [], widths).map((line, index) => (index === 0 ? mark : GAP) + line);
    }),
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
    bold(excerpt(title, LIMITS.text)),
    ...entries.flatMap(({ view, name, place, tags, why }) => [
      `${mark} ${bold(excerpt(name, LIMITS.text))}${GAP}${dim(excerpt([place, ...tags].join(' · ')))}`,
      ...(isFix ? [] : caseTexts(view, LIMITS.text).flatMap(([label, text]) => field(label, text))),
      ...why.flatMap((problem, index) => field(index === 0 ? 'Why' : '', problem)),
    ]),
    ...notes.flatMap((note) => paragraph(GAP, note, screen)),
  ];
}

/** Text wrapped to the screen, hanging beside its label. */
function paragraph(label: string, text: string, { colors, columns }: Screen): string[] {
  return wrap(excerpt(text, LIMITS.text), columns - label.length).map(
    (line, index) => (index === 0 ? colors.dim(label) : ' '.repeat(label.length)) + plainLine(line),
  );
}
