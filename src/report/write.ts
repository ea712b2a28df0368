import { fingerprinted } from '../baseline/past-run.js';
import { MIN_SCORE } from '../core/scale.js';
import { resultsOf } from '../gate/case.js';
import type { RunContext } from '../run/context.js';
import type { RunItem } from '../run/score.js';
import type { Tally } from '../stats/aggregate.js';
import type { CaseSelection } from './case-views.js';
import { renderHtml } from './html.js';
import { renderJunit } from './junit.js';
import { renderMarkdown } from './markdown.js';
import type { Quote } from './quote.js';
import { redactAll } from './secrets.js';
import type { Summary } from './summary.js';

export interface Report {
  summary: Summary;
  /** Absent when the run scored nothing. */
  scored?: { items: RunItem[]; tallies: Tally[]; cases: Omit<CaseSelection, 'highlights'>; quote: Quote | null };
  zip?: Uint8Array | undefined;
}

const BINS = 9;

function distributionOf({ first: { scope, metric_name }, values }: Tally) {
  const counts = new Array<number>(BINS).fill(0);
  for (const score of values) {
    const bin = Math.round((score - MIN_SCORE) * 2);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return { scope, metric_name, counts };
}

/** `summary` is cleared of secrets already. It is written last: where it exists, the folder is whole. */
export async function writeReport(
  { summary, scored, zip }: Report,
  { folder, redact, links }: RunContext,
): Promise<void> {
  if (scored) {
    const { items, quote } = scored;
    await folder.writeLines('fingerprints.jsonl', items, (item) => [fingerprinted(item, quote)]);
    await folder.writeLines('results.jsonl', items, (item) => resultsOf([item], 'metrics', 'checks', 'traces'));
  }
  const { cases = { cases: [], caseCount: 0, failingCount: 0 }, tallies = [] } = scored ?? {};
  const details = redactAll({ ...cases, distributions: tallies.map(distributionOf) }, redact);
  await folder.write('report.html', renderHtml(summary, details));
  await folder.write('report.md', renderMarkdown(summary, links && { links }));
  await folder.write('junit.xml', renderJunit(summary));
  if (zip) await folder.write('package.zip', zip);
  await folder.write('summary.json', `${JSON.stringify(summary, null, 2)}\n`);
}
