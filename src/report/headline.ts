import { formatScore } from '../core/format.js';
import { excerpt } from './plain.js';
import { caseProblems, caseTexts } from './sections/cases.js';
import { scopeNamer } from './sections/scores.js';
import type { CaseView, Summary } from './summary.js';

const OPENINGS = { passed: 'Passed', failed: 'Failed', error: 'Error' };
const TEXT_LENGTH = 400;

/** One line: the verdict with its first reason, or with the scores that earned a pass. */
export function headline(summary: Summary): string {
  const { verdict, reasons } = summary;
  const more = reasons.length > 1 ? ` (and ${reasons.length - 1} more)` : '';
  const detail = reasons.length > 0 ? reasons[0] + more : meanScores(summary) || summary.notices[0];
  return excerpt(detail ? `${OPENINGS[verdict]}: ${detail}` : OPENINGS[verdict]);
}

function meanScores(summary: Summary): string {
  const nameIn = scopeNamer(summary);
  return summary.scores
    .flatMap(({ scope, metric_name, mean_score, raw_scale }) =>
      mean_score === null ? [] : [`${nameIn(scope, metric_name)} ${formatScore(mean_score, raw_scale)}`],
    )
    .join(', ');
}

/** What went wrong with an item, then its texts, a line each. */
export function describeCase(view: CaseView): string {
  return [...caseProblems(view), ...caseTexts(view, TEXT_LENGTH).map(([label, text]) => `${label}: ${text}`)]
    .map((line) => excerpt(line, TEXT_LENGTH))
    .join('\n');
}
