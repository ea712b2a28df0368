import { resolve } from 'node:path';
import { clip } from '../core/values.js';
import type { GitHub } from '../github/api.js';
import { type Checkout, pathWithin } from '../github/checkout.js';
import type { Context } from '../github/context.js';
import type { Annotation } from '../github/status.js';
import { errorSummary } from '../report/empty-summary.js';
import { describeCase } from '../report/headline.js';
import type { ReportLinks } from '../report/links.js';
import { renderMarkdown } from '../report/markdown.js';
import { plainLine } from '../report/plain.js';
import { findSecrets, redactor } from '../report/secrets.js';
import type { Summary } from '../report/summary.js';
import type { RunIdentity } from '../run/types.js';
import { type Inputs, secretsOf } from './inputs.js';
import { ANNOTATION_LENGTH } from './log.js';

/** A summary, ready to show in each of GitHub's places. */
export interface Report {
  summary: Summary;
  render(maxBytes: number): string;
  annotations: Annotation[];
}

/** A file's path in the repository, or null for one outside it. */
export type Locate = (file: string) => string | null;

export function locator({ workspace }: Context, { root }: Checkout): Locate {
  return (file) => pathWithin(root, resolve(workspace, file));
}

export function lineLinker({ repositoryUrl }: Context, commit: string, locate: Locate): ReportLinks['line'] {
  return (file, line) => {
    const path = locate(file)?.split('/').map(encodeURIComponent).join('/');
    // GitHub shows CSV and Markdown rendered, without lines, unless asked for the plain file.
    const plain = /\.(csv|tsv|md)$/i.test(file) ? '?plain=1' : '';
    return path ? `${repositoryUrl}/blob/${commit}/${path}${line === null ? '' : `${plain}#L${line}`}` : null;
  };
}

function annotationsOf({ problems, highlights }: Summary, locate: Locate): Annotation[] {
  const cases = [...highlights.newly_failing.shown, ...highlights.failing.shown];
  const remarks = [
    ...problems.map((problem) => ({ ...problem, title: 'Scoregate cannot use this' })),
    ...cases.map((view) => ({ ...view, title: `${view.scope} / ${view.item_id}`, message: describeCase(view) })),
  ];
  return remarks.flatMap(({ file, line, title, message }) => {
    const path = locate(file);
    const text = clip(message.split('\n').map(plainLine).join('\n'), ANNOTATION_LENGTH);
    return path
      ? [{ path: plainLine(path), line: Math.max(1, line ?? 1), title: plainLine(title), message: text }]
      : [];
  });
}

export function prepareReport(summary: Summary, locate: Locate, links: ReportLinks, note?: string): Report {
  return {
    summary,
    render: (maxBytes) => renderMarkdown(summary, { links, maxBytes, note }),
    annotations: annotationsOf(summary, locate),
  };
}

/** The summary of a failure outside the pipeline, which would have cleared it of secrets. */
export function failureSummary({ context }: GitHub, inputs: Inputs, identity: RunIdentity, error: unknown): Summary {
  const summary = errorSummary(identity, error);
  return { ...summary, reasons: summary.reasons.map(redactor(findSecrets(context.env, secretsOf(inputs)))) };
}
