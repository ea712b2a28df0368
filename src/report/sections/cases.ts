import { OUTCOMES } from '../../core/case.js';
import { counted, formatScore, withCommas } from '../../core/format.js';
import { excerpt } from '../plain.js';
import { shortenApart } from '../quote.js';
import type { CaseView, Finding, FindingOutcome, Summary } from '../summary.js';
import { retestTagger } from './retests.js';
import { scopeNamer } from './scores.js';
import { leftOut } from './section.js';

const PROBLEM_LIMIT = 4;

export type CaseList = ReturnType<typeof caseLists>[number];

/** The summary's lists of items, with at most `limit(its rank)` entries in each. */
export function caseLists(summary: Summary, limit: (rank: number) => number) {
  const headingOf = caseHeading(summary);
  return summary.item_lists.map(({ title, metric_name, filter, count, listed_earlier, shown }, rank) => {
    const views = shown.slice(0, limit(rank));
    return {
      title: listed_earlier > 0 ? `${title} (${withCommas(listed_earlier)} counted above)` : title,
      isFix: filter.change === 'newly fixed',
      entries: views.map((view) => ({ view, ...headingOf(view, metric_name), why: caseProblems(view, metric_name) })),
      notes: leftOut(count - listed_earlier, views.length, 'item', 'report.html and results.jsonl'),
    };
  });
}

/** The worst outcome among its findings. */
export function worstOutcome({ findings }: CaseView): FindingOutcome {
  return OUTCOMES.find((worst) => findings.some(({ outcome }) => outcome === worst)) ?? 'passed';
}

type Heading = Pick<CaseView, 'scope' | 'item_id' | 'file' | 'line' | 'must_pass' | 'repeat'>;

/** Gives what identifies a case in every report. */
export function caseHeading(summary: Summary) {
  const nameIn = scopeNamer(summary);
  const retestTags = retestTagger(summary);
  return (view: Heading, metric?: string | null) => {
    const { scope, item_id, file, line, must_pass, repeat } = view;
    const tags = [...(must_pass ? ['must pass'] : []), ...retestTags(view, metric)];
    if (summary.repeats > 1 && repeat !== null) tags.push(`repeat ${repeat}`);
    return { name: nameIn(scope, item_id), place: line === null ? file : `${file}:${line}`, tags };
  };
}

/** Each text on one line of about `length` characters. Those that are compared keep the place where they part. */
export function caseTexts(view: CaseView, length: number): [label: string, text: string][] {
  const oneLine = (text: string | null) => text && excerpt(text.trim().replace(/[\r\n]+/g, ' ↵ '));
  const apart = (first: string | null, ...others: (string | null)[]) =>
    shortenApart(length, oneLine(first), ...others.map(oneLine));
  const [got, before, expected] = apart(
    view.answer ?? view.output,
    view.baseline_answer ?? view.baseline_output,
    view.expected,
  );
  const [calls, expectedCalls] = apart(view.calls, view.expected_calls);
  const texts = {
    Input: view.input && excerpt(oneLine(view.input) ?? '', length),
    Expected: expectedCalls ?? expected,
    Calls: calls,
    Before: before !== null && before === got ? '(the same)' : before,
    Got: got,
  };
  return Object.entries(texts).flatMap(([label, text]) =>
    typeof text === 'string' ? [[label, text || '(empty)']] : [],
  );
}

/** What went wrong with an item, a sentence for each of its first few findings. That of `metric` leads, even if it passes. */
export function caseProblems({ findings }: CaseView, metric?: string | null): string[] {
  const leads = ({ metric_name }: Finding): boolean => metric_name === metric;
  const problems = [...findings.filter(leads), ...findings.filter((it) => !leads(it) && it.outcome !== 'passed')];
  const more = problems.length - PROBLEM_LIMIT;
  const sentences = problems.slice(0, PROBLEM_LIMIT).map(describeFinding);
  return more > 0 ? [...sentences, `and ${counted(more, 'more finding')}`] : sentences;
}

export function describeFinding(finding: Finding): string {
  const { outcome, score, baseline_score: old, raw_scale: scale, justification } = finding;
  const why = justification ? `: ${justification}` : '';
  // A binary score says no more than the outcome does.
  if (score === null || scale === 'binary') return `${findingName(finding)} ${outcome}${why}`;
  const was = old === null || old === score ? '' : ` (was ${formatScore(old, scale)})`;
  const verb = outcome === 'passed' ? 'scored' : `${outcome} at`;
  return `${findingName(finding)} ${verb} ${formatScore(score, scale)}${was}${why}`;
}

/** An item's own check, `check:2:Contains`, reads as `check 2 (Contains)`. */
export function findingName({ metric_name }: Finding): string {
  return metric_name.replace(/^check:(\d+):(.+)$/, 'check $1 ($2)');
}
