import { OUTCOMES } from '../../core/case.js';
import { counted, formatScore } from '../../core/format.js';
import type { CaseView, Finding, FindingOutcome, Summary } from '../summary.js';
import { retestTags } from './retests.js';
import { scopeNamer } from './scores.js';
import { leftOut } from './section.js';

const KINDS = ['newly_failing', 'failing', 'newly_fixed'] as const;
const PROBLEM_LIMIT = 4;

export type CaseList = ReturnType<typeof caseLists>[number];

/** The newly failing items, the other failing ones and the newly fixed, with at most `limit` of each. */
export function caseLists(summary: Summary, limit: number) {
  const { highlights } = summary;
  const titles = {
    newly_failing: counted(highlights.newly_failing.count, 'item newly fails', 'items newly fail'),
    failing: failingTitle(summary),
    newly_fixed: counted(highlights.newly_fixed.count, 'item is newly fixed', 'items are newly fixed'),
  };
  return KINDS.filter((kind) => highlights[kind].count > 0).map((kind) => {
    const views = highlights[kind].shown.slice(0, limit);
    const notes = leftOut(highlights[kind].count, views.length, 'item', 'report.html and results.jsonl');
    return {
      kind,
      title: titles[kind],
      entries: views.map((view) => ({ view, ...caseHeading(summary, view) })),
      notes,
    };
  });
}

function failingTitle({ highlights: { newly_failing, failing }, scores }: Summary): string {
  const items = counted(failing.count, newly_failing.count > 0 ? 'other item' : 'item');
  if (failing.shown.every((view) => caseOutcome(view) === 'unscored')) return `${items} could not be scored`;
  const someUnscored = scores.some((metric) => metric.scored_count + metric.missing_count < metric.result_count);
  return `${items} ${failing.count === 1 ? 'fails' : 'fail'}${someUnscored ? ' or could not be scored' : ''}`;
}

/** The worst outcome among its findings. */
export function caseOutcome({ findings }: CaseView): FindingOutcome {
  return OUTCOMES.find((worst) => findings.some(({ outcome }) => outcome === worst)) ?? 'passed';
}

/** What identifies a case in every report. */
export function caseHeading(summary: Summary, view: CaseView) {
  const { scope, item_id, file, line, must_pass, repeat } = view;
  const tags = [...(must_pass ? ['must pass'] : []), ...retestTags(summary, view)];
  if (summary.repeats > 1 && repeat !== null) tags.push(`repeat ${repeat}`);
  return { name: scopeNamer(summary)(scope, item_id), place: line === null ? file : `${file}:${line}`, tags };
}

export function caseTexts(view: CaseView): [label: string, text: string][] {
  const texts = { Input: view.input, Expected: view.expected, Before: view.baseline_output, Got: view.output };
  const oneLine = (text: string) => text.trim().replace(/[\r\n]+/g, ' ↵ ') || '(empty)';
  return Object.entries(texts).flatMap(([label, text]) => (text === null ? [] : [[label, oneLine(text)]]));
}

/** What went wrong with an item, a sentence for each of its first few findings. */
export function caseProblems(view: CaseView): string[] {
  const problems = view.findings.filter((finding) => finding.outcome !== 'passed');
  const more = problems.length - PROBLEM_LIMIT;
  const sentences = problems.slice(0, PROBLEM_LIMIT).map(describeFinding);
  return more > 0 ? [...sentences, `and ${counted(more, 'more finding')}`] : sentences;
}

export function describeFinding(finding: Finding): string {
  const { outcome, score, raw_scale, justification } = finding;
  // A binary score says no more than the outcome does.
  const at = score === null || raw_scale === 'binary' ? '' : ` at ${formatScore(score, raw_scale)}`;
  return `${findingName(finding)} ${outcome}${at}${justification ? `: ${justification}` : ''}`;
}

/** An item's own check, `check:2:Contains`, reads as `check 2 (Contains)`. */
export function findingName({ metric_name }: Finding): string {
  return metric_name.replace(/^check:(\d+):(.+)$/, 'check $1 ($2)');
}
