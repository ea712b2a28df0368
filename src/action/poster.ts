import { describeFailure, type GitHub, isRefusal } from '../github/api.js';
import { checkRun } from '../github/check-run.js';
import { postComment } from '../github/comment.js';
import { commitStatus } from '../github/commit-status.js';
import { labelOf } from '../github/names.js';
import type { Status, StatusTarget } from '../github/status.js';
import { headline } from '../report/headline.js';
import type { Inputs } from './inputs.js';
import type { Report } from './report.js';
import { remember } from './state.js';

const UNFINISHED = { verdict: 'error', headline: 'The job ended before Scoregate reached a verdict' } as const;

export function openStatus(github: GitHub, kind: Inputs['status'], target: StatusTarget): Status | null {
  if (kind === 'none') return null;
  return kind === 'check-run' ? checkRun(github, target) : commitStatus(github, target);
}

/** Posts a run's status and comment. Nothing here throws: what could not be posted becomes one warning. */
export class Poster {
  private status: Status | null;
  private readonly failures: string[] = [];

  constructor(
    private readonly github: GitHub,
    private readonly inputs: Inputs,
    private readonly target: StatusTarget,
  ) {
    this.status = openStatus(github, inputs.status, target);
  }

  async start(): Promise<void> {
    const { status } = this;
    if (status === null) return;
    remember('status', { ...this.target, ...UNFINISHED });
    await status.start().catch((error) => {
      // After any other failure, the final status may still get through.
      if (!isRefusal(error) && this.github.token !== '') return;
      this.failures.push(`the status (${describeFailure(error, status.permission)})`);
      this.status = null;
      remember('status', null);
    });
  }

  /** Gives the comment's address, if one was written. `remedy` is added to the warning. */
  async finish(report: Report, pullNumber: number | null, remedy?: string): Promise<string | null> {
    const { status, github } = this;
    const conclusion = { verdict: report.summary.verdict, headline: headline(report.summary) };
    if (status !== null) remember('status', { ...this.target, ...conclusion });
    if ((await status?.standing()) === 'overtaken') {
      github.log.info('A later run has started on this commit, so the status and the comment are left to it');
      remember('status', null);
      return null;
    }

    const commentUrl = pullNumber === null ? null : await this.comment(report, pullNumber);
    await status?.finish({ ...report, ...conclusion }).then(
      () => remember('status', null),
      (error) => this.failures.push(`the status (${describeFailure(error, status.permission)})`),
    );
    if (this.failures.length > 0) {
      const rest = remedy ?? 'The verdict stands, and the report is in the job summary';
      github.log.warning(`could not post ${this.failures.join(' or ')}. ${rest}`);
    }
    return commentUrl;
  }

  private async comment({ summary, render }: Report, pullNumber: number): Promise<string | null> {
    const { comment } = this.inputs;
    if (comment === 'never') return null;
    const create = comment === 'always' || !summary.passed;
    const request = { pullNumber, commit: this.target.commit, label: labelOf(summary), render, create };
    return postComment(this.github, request).catch((error) => {
      this.failures.push(`the comment (${describeFailure(error, 'pull-requests: write')})`);
      return null;
    });
  }
}
