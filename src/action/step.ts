import * as core from '@actions/core';
import { clip } from '../core/values.js';
import type { Verdict } from '../core/verdict.js';
import { messageOf } from '../errors.js';
import type { GitHub } from '../github/api.js';
import { plainLine } from '../report/plain.js';
import { renderTerminal } from '../report/terminal.js';
import { ANNOTATION_LENGTH, ANNOTATION_LIMIT } from './log.js';
import type { Report } from './report.js';

/** GitHub's limit is 1 MiB. */
const JOB_SUMMARY_BYTES = 1_000_000;

interface StepOutputs {
  commentUrl: string | null;
  reportDir?: string | undefined;
  jobIds?: string[] | undefined;
}

/** Writes the report to the places that need no token: the log, the job summary, annotations and outputs. */
export async function finishStep({ log }: GitHub, report: Report, outputs: StepOutputs): Promise<Verdict> {
  const { summary, render, annotations } = report;
  // Without `policy`, the log does not suggest the CLI's --accept. The reasons still name the changes.
  const table = renderTerminal({ ...summary, policy: null }, { color: false, columns: 120 });
  for (const line of table.split('\n')) log.info(line);

  await core.summary
    .addRaw(render(JOB_SUMMARY_BYTES), true)
    .write()
    .catch((error) => log.warning(`could not write the job summary: ${messageOf(error)}`));

  const annotate = summary.passed ? core.notice : core.error;
  if (!summary.passed) core.error(clip(plainLine(report.headline), ANNOTATION_LENGTH));
  for (const { path, line, title, message } of annotations.slice(0, ANNOTATION_LIMIT - 1)) {
    annotate(message, { file: path, startLine: line, title });
  }

  core.setOutput('verdict', summary.verdict);
  core.setOutput('passed', summary.passed);
  core.setOutput('reasons', summary.reasons.map(plainLine).join('\n'));
  core.setOutput('report-dir', outputs.reportDir);
  core.setOutput('job-id', plainLine(outputs.jobIds?.join(',') ?? ''));
  core.setOutput('comment-url', outputs.commentUrl);
  return summary.verdict;
}
