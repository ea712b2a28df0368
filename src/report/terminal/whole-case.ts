import { plainLine } from '../plain.js';
import { caseHeading, describeFinding, worstOutcome } from '../sections/cases.js';
import type { CaseView, Summary } from '../summary.js';
import { LABEL_WIDTH, MARKS, type Screen } from './sections.js';

const INDENT = 4;

/** A case with nothing cut and every score, passing or not. Lines are left for the terminal to wrap. */
export function showWholeCase(view: CaseView, summary: Summary, colors: Screen['colors']): string[] {
  const { name, place, tags } = caseHeading(summary)(view);
  const mark = worstOutcome(view) === 'passed' ? colors.green(MARKS.passed) : colors.red(MARKS.failed);
  function field([label, text]: [string, string | null]): string[] {
    return (text?.split(/\r\n?|\n/) ?? []).map(
      (line, index) =>
        ' '.repeat(INDENT) + colors.dim((index === 0 ? label : '').padEnd(LABEL_WIDTH)) + plainLine(line),
    );
  }
  const fields = {
    Input: view.input,
    Expected: view.expected_calls ?? view.expected,
    Calls: view.calls,
    Before: view.baseline_output,
    Got: view.output,
    Scores: view.findings.map(describeFinding).join('\n'),
  };
  return [
    `${mark} ${colors.bold(plainLine(name))}  ${colors.dim(plainLine([place, ...tags].join(' · ')))}`,
    ...Object.entries(fields).flatMap(field),
  ];
}
