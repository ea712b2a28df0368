import picocolors from 'picocolors';
import type { Verdict } from '../core/verdict.js';
import { excerpt, plainLine } from './plain.js';
import { barSection } from './sections/bar.js';
import { type CaseList, caseLists, casePlace } from './sections/cases.js';
import { detailSections } from './sections/details.js';
import { metricsSection } from './sections/metrics.js';
import { type Overview, overviewOf } from './sections/overview.js';
import { otherRulesSection } from './sections/rules.js';
import { type Cell, cellParts, type Section, type Table } from './sections/section.js';
import type { Summary } from './summary.js';
import { fitColumns, widthOf, wrap } from './terminal/layout.js';

interface Screen {
  colors: ReturnType<typeof picocolors.createColors>;
  columns: number;
}

const LIMITS = { decisiveRows: 50, detailRows: 5, cases: 3, text: 200 };
const MARKS = { passed: '✓', failed: '✗', error: '!' };
const COLORS = { passed: 'green', failed: 'red', error: 'yellow' } as const satisfies Record<Verdict, string>;
const GAP = '  ';
const LABEL_WIDTH = 10;

/** Ends with the result and its reasons, where the eye lands once the output has scrolled by. */
export function renderTerminal(summary: Summary, options: { color: boolean; columns: number }): string {
  const screen = { colors: picocolors.createColors(options.color), columns: Math.max(40, options.columns) };
  const { bold, dim } = screen.colors;
  const sections = (list: (Section | null)[]) => list.flatMap((section) => (section ? [show(section, screen)] : []));
  const overview = overviewOf(summary);
  const facts = excerpt(overview.facts.join(' · '));
  const metrics = metricsSection(summary, LIMITS.decisiveRows);
  const blocks = [
    [bold(excerpt(overview.name)), facts && dim(facts), ...overview.notes.map(plainLine)],
    ...metrics.tables.map((table) => showTable(table, screen)),
    metrics.notes,
    ...sections([otherRulesSection(summary, LIMITS.decisiveRows)]),
    ...caseLists(summary, LIMITS.cases).map((list) => showCases(list, screen)),
    ...sections([...detailSections(summary, LIMITS.detailRows), barSection(summary, LIMITS.decisiveRows)]),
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
    colors.bold(colors[COLORS[summary.verdict]](`Result: ${summary.verdict.toUpperCase()}`)),
    ...summary.reasons.map((reason) => `  - ${plainLine(reason)}`),
  ];
}

function show({ title, tables, notes }: Section, screen: Screen): string[] {
  return [
    screen.colors.bold(excerpt(title, LIMITS.text)),
    ...tables.flatMap((table) => showTable(table, screen)),
    ...notes.flatMap((note) => paragraph(GAP, note, screen)),
  ];
}

function showTable({ caption, columns, rows }: Table, screen: Screen): string[] {
  const { colors } = screen;
  const flatten = (cell: Cell) => {
    const { text, aside } = cellParts(cell);
    return excerpt(aside === '' ? text : `${text} [${aside}]`, LIMITS.text);
  };
  const head = columns.map(flatten);
  const body = rows.map((row) => row.cells.map(flatten));
  const natural = head.map((label, column) =>
    Math.max(widthOf(label), ...body.map((row) => widthOf(row[column] ?? ''))),
  );
  const widths = fitColumns(natural, screen.columns - GAP.length * columns.length);
  return [
    caption === undefined ? '' : colors.bold(excerpt(caption, LIMITS.text)),
    ...rowLines(head, widths).map((line) => colors.dim(GAP + line)),
    ...rows.flatMap(({ verdict }, row) => {
      const mark = verdict ? `${colors[COLORS[verdict]](MARKS[verdict])} ` : GAP;
      return rowLines(body[row] ?? [], widths).map((line, index) => (index === 0 ? mark : GAP) + line);
    }),
  ];
}

/** Wrapping can bring any word to the start of a line, so each line is made plain again. */
function rowLines(cells: string[], widths: number[]): string[] {
  const wrapped = widths.map((width, column) => ({ width, lines: wrap(cells[column] ?? '', width) }));
  return Array.from({ length: Math.max(...wrapped.map(({ lines }) => lines.length)) }, (_, index) => {
    const pad = (text = '', width = 0) => text + ' '.repeat(Math.max(0, width - widthOf(text)));
    return plainLine(wrapped.map(({ width, lines }) => pad(lines[index], width)).join(GAP)).trimEnd();
  });
}

function showCases({ kind, title, entries, notes }: CaseList, screen: Screen): string[] {
  const { bold, dim, green, red } = screen.colors;
  const mark = kind === 'newly_fixed' ? green(MARKS.passed) : red(MARKS.failed);
  const field = (label: string, text: string) => paragraph(`${GAP}${GAP}${label.padEnd(LABEL_WIDTH)}`, text, screen);
  return [
    bold(title),
    ...entries.flatMap(({ view, name, tags, texts, problems }) => [
      `${mark} ${bold(excerpt(name, LIMITS.text))}${GAP}${dim(excerpt([casePlace(view), ...tags].join(' · ')))}`,
      ...(kind === 'newly_fixed' ? [] : texts.flatMap(([label, text]) => field(label, text))),
      ...problems.flatMap((problem, index) => field(index === 0 ? 'Why' : '', problem)),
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
