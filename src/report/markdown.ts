import { counted } from '../core/format.js';
import type { ReportLinks } from './links.js';
import { fold, foldedCases, foldedSection, ICONS, joinBlocks, sectionBlocks } from './markdown/blocks.js';
import { code, link, prose } from './markdown/escape.js';
import { excerpt } from './plain.js';
import { sectionsOf } from './sections/all.js';
import { caseLists } from './sections/cases.js';
import { type Overview, overviewOf } from './sections/overview.js';
import { leftOut } from './sections/section.js';
import type { Summary } from './summary.js';

interface MarkdownOptions {
  links?: ReportLinks | undefined;
  /** In UTF-8. */
  maxBytes?: number | undefined;
  /** Plain text for under the title. */
  note?: string | undefined;
}

/** Limits on the items of a list, the characters of a text and the rows of a table, longest report first. */
const DETAIL_LEVELS = [
  { cases: 10, text: 240, decisiveRows: 500, detailRows: 10 },
  { cases: 10, text: 240, decisiveRows: 100, detailRows: 10 },
  { cases: 5, text: 160, decisiveRows: 40, detailRows: 5 },
  { cases: 3, text: 100, decisiveRows: 15, detailRows: 3 },
  { cases: 0, text: 0, decisiveRows: 5, detailRows: 0 },
];
const CLIPPED_REASON_LENGTHS = [2000, 500, 200];
/** The lists after these show only a few items each. */
const FULL_LISTS = 3;
const SHORT_LIST = 3;
const UNFOLDED_REASONS = 8;
const NOTE_LIMIT = 10;
const LINE_LENGTH = 500;
const SHORTENED = 'This report was shortened to fit.';

/** The fullest report that fits in `maxBytes`. Each draft is complete Markdown, so no tag or table is cut. */
export function renderMarkdown(summary: Summary, options: MarkdownOptions = {}): string {
  for (const blocks of drafts(summary, options)) {
    const text = `${joinBlocks(blocks)}\n`;
    if (Buffer.byteLength(text) <= (options.maxBytes ?? Number.POSITIVE_INFINITY)) return text;
  }
  return '';
}

/** Longest first. What is cut, in order: detail, the notes, the middle of long reasons, the last reasons. */
function* drafts(summary: Summary, { links = {}, note }: MarkdownOptions): Generator<(string | null)[]> {
  const { reasons, verdict } = summary;
  const overview = overviewOf(summary);
  const title = `### ${ICONS[verdict]} ${prose(`${excerpt(overview.name, 100)}: ${overview.outcome}`)}`;
  const opening = (shown: readonly string[]) => [title, note ? quote(note) : null, ...whatToDo(shown, overview)];
  const top = opening(reasons);
  const notes = overview.notes.slice(0, NOTE_LIMIT).map(quote);
  for (const level of DETAIL_LEVELS) {
    const cut = level === DETAIL_LEVELS[0] ? [] : [SHORTENED];
    yield [...top, ...notes, ...body(summary, level, links), ...cut, footer(overview, links)];
  }
  const pointer = `${SHORTENED} ${link('The report folder', links.report)} has the rest.`;
  yield [...top, ...notes, pointer];
  yield [...top, pointer];
  yield top;
  let clipped = reasons;
  for (const length of CLIPPED_REASON_LENGTHS) {
    clipped = clipped.map((reason) => excerpt(reason, length));
    yield [...opening(clipped), pointer];
  }
  for (let count = clipped.length - 1; count >= 0; count = Math.ceil(count * 0.9) - 1) {
    yield [...opening(clipped.slice(0, count)), ...leftOut(reasons.length, count, 'reason')];
  }
  yield [`${ICONS[verdict]} ${overview.outcome}`];
}

/** The reasons and the instructions. With many reasons the instructions go first, so that they stay near the top. */
function whatToDo(reasons: readonly string[], { pendingDigest, unsafeWarning }: Overview): (string | null)[] {
  const bullets = reasons.map((reason) => `- ${prose(reason)}`);
  const rest = bullets.splice(UNFOLDED_REASONS);
  const folded = rest.length > 0 ? fold(counted(rest.length, 'more reason'), false, [rest.join('\n')]) : null;
  const why = [bullets.join('\n'), folded];
  const instructions = [pendingDigest && acceptance(pendingDigest), unsafeWarning && `**${unsafeWarning}**`];
  return reasons.length > 2 ? [...instructions, ...why] : [...why, ...instructions];
}

/** The command stays inside a sentence, so that neither this report nor a copy of it can accept anything. */
function acceptance(digest: string): string {
  const command = code(`/scoregate accept ${excerpt(digest, 100)}`);
  return `**If the changes to the bar are meant,** someone with write access comments ${command} and re-runs the check.`;
}

function quote(text: string): string {
  return `> ${prose(excerpt(text, LINE_LENGTH))}`;
}

function body(summary: Summary, level: (typeof DETAIL_LEVELS)[number], links: ReportLinks): string[] {
  const { metrics, bar, otherRules, details } = sectionsOf(summary, level.decisiveRows, level.detailRows);
  const decisive = [bar, otherRules].filter((section) => section !== null);
  const cases = caseLists(summary, (rank) => (rank < FULL_LISTS ? level.cases : Math.min(level.cases, SHORT_LIST))).map(
    (list, index) => foldedCases(list, index === 0 && !summary.passed && !list.isFix, level.text, links),
  );
  return [
    ...sectionBlocks(metrics),
    ...decisive.filter((section) => section.urgent).map(foldedSection),
    ...cases,
    ...details.map(foldedSection),
    ...decisive.filter((section) => !section.urgent).map(foldedSection),
  ];
}

function footer({ facts, command }: Overview, links: ReportLinks): string | null {
  const parts = [
    ...facts.map((fact) => prose(excerpt(fact, LINE_LENGTH))),
    ...(links.report ? [link('full report', links.report)] : []),
    ...(command !== null && command.length <= LINE_LENGTH ? [`reproduce with ${code(command)}`] : []),
  ];
  return parts.length > 0 ? `<sub>${parts.join(' · ')}</sub>` : null;
}
