import { clip } from '../core/values.js';
import { describeFailure, type GitHub, orNull, SEND_ONCE } from './api.js';
import { serverErrorDelay, withRetry } from './retry.js';
import { type Conclusion, PENDING_HEADLINE, type Status, type StatusTarget } from './status.js';

const SUMMARY_BYTES = 65_535;
const TITLE_LIMIT = 255;
const ANNOTATIONS_PER_REQUEST = 50;
const PERMISSION = 'checks: write';

/** Each workflow run has a check run of its own, and GitHub shows the newest, so none can overwrite another. */
export function checkRun(github: GitHub, { commit, name, url }: StatusTarget): Status {
  const { api, repo } = github;
  let id: number | undefined;

  async function findOwn() {
    const listed = await orNull(api.rest.checks.listForRef({ ...repo, ref: commit, check_name: name, filter: 'all' }));
    return listed?.data.check_runs.find((run) => run.external_id === url && run.status !== 'completed');
  }

  async function open(): Promise<number> {
    const output = { title: PENDING_HEADLINE, summary: PENDING_HEADLINE };
    const run = { ...repo, name, head_sha: commit, external_id: url, details_url: url, output };
    const create = () => api.rest.checks.create({ ...run, status: 'in_progress', request: SEND_ONCE });
    // After an outage the check run may exist already, so each attempt starts by looking for it.
    id ??= await withRetry(github, serverErrorDelay, async () => ((await findOwn()) ?? (await create()).data).id);
    return id;
  }

  async function finish({ verdict, headline, render, annotations = [] }: Conclusion) {
    const run = { ...repo, check_run_id: await open() };
    const output = { title: clip(headline, TITLE_LIMIT), summary: render?.(SUMMARY_BYTES) ?? headline };
    const all = annotations.map(({ path, line, title, message }) => ({
      path,
      start_line: line,
      end_line: line,
      annotation_level: verdict === 'passed' ? ('notice' as const) : ('failure' as const),
      title: clip(title, TITLE_LIMIT),
      message,
    }));
    // GitHub appends annotations, so they are sent once, apart from the conclusion, which is safe to retry.
    for (let start = 0; start < all.length; start += ANNOTATIONS_PER_REQUEST) {
      const batch = { ...output, annotations: all.slice(start, start + ANNOTATIONS_PER_REQUEST) };
      await api.rest.checks.update({ ...run, output: batch, request: SEND_ONCE }).catch((error) => {
        github.log.warning(`could not annotate the check run (${describeFailure(error, PERMISSION)})`);
      });
    }
    const conclusion = verdict === 'passed' ? 'success' : 'failure';
    await api.rest.checks.update({ ...run, status: 'completed', conclusion, output });
  }

  return {
    permission: PERMISSION,
    start: async () => void (await open()),
    state: async () => (id !== undefined || (await findOwn()) ? 'pending' : 'unknown'),
    finish,
  };
}
