import { counted, formatScore } from '../../core/format.js';
import type { CaseView, Finding, FindingOutcome, Summary } from '../summary.js';
import { FINDING_OUTCOMES } from '../terms.js';
import { scopeNamer } from './scores.js';
import { leftOut } from './section.js';

/** One item, as the comment and the terminal show it. */
export interface CaseEntry {
  view: CaseView;
  name: string;
  tags: string[];
  texts: [label: string, text: string][];
  problems: string[];
}

export interface CaseList {
  kind: keyof Summary['highlights'];
  title: string;
  entries: CaseEntry[];
  notes: string[];
}

const PROBLEM_LIMIT = 4;

/** The newly failing items, the other failing ones and the newly fixed, with at most `limit` of each. */
export function caseLists(summary: Summary, limit: number): CaseList[] {
  const { newly_failing, newly_fixed } = summary.highlights;
  const titles: [CaseList['kind'], string][] = [
    ['newly_failing', counted(newly_failing.count, 'item newly fails', 'items newly fail')],
    ['failing', failingTitle(summary)],
    ['newly_fixed', counted(newly_fixed.count, 'item is newly fixed', 'items are newly fixed')],
  ];
  const nameIn = scopeNamer(summary);
  return titles
    .filter(([kind]) => summary.highlights[kind].count > 0)
    .map(([kind, title]) => {
      const { count, shown } = summary.highlights[kind];
      const entries = shown.slice(0, limit).map((view) => ({
        view,
        name: nameIn(view.scope, view.item_id),
        tags: caseTags(view, summary.repeats),
        texts: caseTexts(view),
        problems: caseProblems(view),
      }));
      return { kind, title, entries, notes: leftOut(count, entries.length, 'item', 'report.html and results.jsonl') };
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
  return FINDING_OUTCOMES.find((worst) => findings.some(({ outcome }) => outcome === worst)) ?? 'passed';
}

export function caseTags(view: CaseView, repeats: number): string[] {
  return [
    ...(view.must_pass ? ['must pass'] : []),
    ...(repeats > 1 && view.repeat !== null ? [`repeat ${view.repeat}`] : []),
  ];
}

export function casePlace({ file, line }: CaseView): string {
  return line === null ? file : `${file}:${line}`;
}

export function caseTexts(view: CaseView): CaseEntry['texts'] {
  const texts = { Input: view.input, Expected: view.expected, Before: view.baseline_output, Got: view.output };
  const oneLine = (text: string) => text.trim().replace(/[\r\n]+/g, ' ↵ ') || '(empty)';
  return Object.entries(texts).flatMap(([label, text]) => (text === null ? [] : [[label, oneLine(text)]]));
}

/** What went wrong with an item, a sentence for each of its first few findings. */
export function caseProblems(view: CaseView): string[] {
  const problems = view.findings.filter((finding) => finding.outcome !== 'passed');
  const more = problems.length - PROBLEM_LIMIT;
  return [
    ...problems.slice(0, PROBLEM_LIMIT).map((finding) => {
      const score = findingScore(finding);
      const what = `${findingName(finding)} ${finding.outcome}${score && ` at ${score}`}`;
      return finding.justification ? `${what}: ${finding.justification}` : what;
    }),
    ...(more > 0 ? [`and ${counted(more, 'more finding')}`] : []),
  ];
}

/** An item's own check, `check:2:Contains`, reads as `check 2 (Contains)`. */
export function findingName({ metric_name }: Finding): string {
  return metric_name.replace(/^check:(\d+):(.+)$/, 'check $1 ($2)');
}

/** Empty for a binary score, which says no more than the outcome does. */
function findingScore({ score, raw_scale }: Finding): string {
  return score === null || raw_scale === 'binary' ? '' : formatScore(score, raw_scale);
}
