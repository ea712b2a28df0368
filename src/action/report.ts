import { groupBy } from '../core/group-by.js';
import { clip } from '../core/values.js';
import type { GitHub } from '../github/api.js';
import type { Checkout } from '../github/checkout.js';
import type { Annotation, Conclusion } from '../github/status.js';
import { errorSummary } from '../report/empty-summary.js';
import { describeCase, headline } from '../report/headline.js';
import type { ReportLinks } from '../report/links.js';
import { renderMarkdown } from '../report/markdown.js';
import { masksFor } from '../report/masking.js';
import { plainLine } from '../report/plain.js';
import type { Summary } from '../report/summary.js';
import type { RunIdentity } from '../run/types.js';
import { type Inputs, secretsOf } from './inputs.js';
import { ANNOTATION_LENGTH } from './log.js';

/** A summary, ready to show in each of GitHub's places. */
export type Report = Required<Conclusion> & { summary: Summary };

type RepoPath = Checkout['repoPath'];

export function lineLinker({ context }: GitHub, commit: string, repoPath: RepoPath): ReportLinks['line'] {
  return (file, line) => {
    const path = repoPath(file)?.split('/').map(encodeURIComponent).join('/');
    // GitHub shows CSV and Markdown rendered, without lines, unless asked for the plain file.
    const plain = /\.(csv|tsv|md)$/i.test(file) ? '?plain=1' : '';
    return path ? `${context.repositoryUrl}/blob/${commit}/${path}${line === null ? '' : `${plain}#L${line}`}` : null;
  };
}

function annotationsOf({ problems, highlights, item_lists }: Summary, repoPath: RepoPath): Annotation[] {
  const lists = [...item_lists.filter(({ rule }) => rule !== null), highlights.newly_failing, highlights.failing];
  const views = lists.flatMap(({ shown }) => shown);
  const cases = [...groupBy(views, (view) => `${view.scope}\0${view.item_id}`).values()].flatMap(
    (same) => same[0] ?? [],
  );
  const messages = [
    ...problems.map((problem) => ({ ...problem, title: 'Scoregate cannot use this' })),
    ...cases.map((view) => ({ ...view, title: `${view.scope} / ${view.item_id}`, message: describeCase(view) })),
  ];
  return messages.flatMap(({ file, line, title, message }) => {
    const path = repoPath(file);
    const text = clip(message.split('\n').map(plainLine).join('\n'), ANNOTATION_LENGTH);
    if (!path) return [];
    return { path: plainLine(path), line: Math.max(1, line ?? 1), title: plainLine(title), message: text };
  });
}

export function prepareReport(summary: Summary, repoPath: RepoPath, links: ReportLinks, note?: string): Report {
  return {
    summary,
    verdict: summary.verdict,
    headline: headline(summary),
    render: (maxBytes) => renderMarkdown(summary, { links, maxBytes, note }),
    annotations: annotationsOf(summary, repoPath),
  };
}

/** The summary of a failure outside the pipeline, with secrets masked. */
export function failureSummary({ context }: GitHub, inputs: Inputs, identity: RunIdentity, error: unknown): Summary {
  const summary = errorSummary(identity, error);
  return { ...summary, reasons: summary.reasons.map(masksFor(context.env, secretsOf(inputs)).mask) };
}
