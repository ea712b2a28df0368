import { describeFailure, type GitHub, isDenied } from '../github/api.js';
import { checkRun } from '../github/check-run.js';
import { postComment } from '../github/comment.js';
import { commitStatus } from '../github/commit-status.js';
import { gateLabel } from '../github/names.js';
import type { Status, StatusTarget } from '../github/status.js';
import type { Inputs } from './inputs.js';
import type { Report } from './report.js';
import { writeState } from './state.js';

const UNFINISHED = { verdict: 'error', headline: 'The job ended before Scoregate reached a verdict' } as const;
const DEFAULT_ADVICE = 'The verdict stands, and the report is in the job summary';

export function openStatus(github: GitHub, inputs: Inputs, target: StatusTarget): Status | null {
  if (inputs.status === 'none') return null;
  return inputs.status === 'check-run' ? checkRun(github, target) : commitStatus(github, target);
}

/** Posts a run's status and comment. Nothing here throws: what could not be posted becomes one warning. */
export function createPoster(github: GitHub, inputs: Inputs, target: StatusTarget) {
  let status = openStatus(github, inputs, target);
  const failures: string[] = [];

  function recordFailure(what: 'status' | 'comment', error: unknown): null {
    const permission = what === 'status' && status ? status.permission : 'pull-requests: write';
    failures.push(`the ${what} (${describeFailure(error, permission)})`);
    return null;
  }

  async function start(): Promise<void> {
    if (status === null) return;
    writeState('status', { ...target, ...UNFINISHED });
    await status.start().catch((error) => {
      // After any other failure, the final status may still get through.
      if (!isDenied(error) && github.token !== '') return;
      recordFailure('status', error);
      status = null;
      writeState('status', null);
    });
  }

  async function comment({ summary, render }: Report, pullNumber: number | null): Promise<string | null> {
    if (pullNumber === null || inputs.comment === 'never') return null;
    const create = inputs.comment === 'always' || !summary.passed;
    return postComment(github, { pullNumber, commit: target.commit, label: gateLabel(summary), render, create });
  }

  /** Returns the comment's URL, if one was written. `advice` ends the warning. */
  async function finish(report: Report, pullNumber: number | null, advice = DEFAULT_ADVICE): Promise<string | null> {
    if (status !== null) writeState('status', { ...target, verdict: report.verdict, headline: report.headline });
    if ((await status?.state()) === 'superseded') {
      github.log.info('A later run has started on this commit, so the status and the comment are left to it');
      writeState('status', null);
      return null;
    }

    const commentUrl = await comment(report, pullNumber).catch((error) => recordFailure('comment', error));
    await status?.finish(report).then(
      () => writeState('status', null),
      (error) => recordFailure('status', error),
    );
    if (failures.length > 0) github.log.warning(`could not post ${failures.join(' or ')}. ${advice}`);
    return commentUrl;
  }

  return { start, finish };
}
