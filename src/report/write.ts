import type { Case, Run, RunItem } from '../core/case.js';
import { contentHashOf } from '../core/item.js';
import { isAnswer } from '../core/prediction.js';
import { MIN_SCORE } from '../core/scale.js';
import { MASKED_KEY, predictionRow } from '../datasets/prediction-row.js';
import type { Tally } from '../stats/tally.js';
import { type CaseSelection, type Quote, quoter } from './case-views.js';
import type { ReportFolder } from './folder.js';
import { renderHtml } from './html.js';
import { jsonLines, lineOf } from './json-lines.js';
import { renderJunit } from './junit.js';
import type { ReportLinks } from './links.js';
import { renderMarkdown } from './markdown.js';
import { type Mask, maskAll } from './masking.js';
import { resultWriter } from './results.js';
import type { Summary } from './summary.js';

export interface Report {
  summary: Summary;
  /** Absent when the run scored nothing. */
  scored?: {
    run: Run;
    tallies: Tally[];
    cases: Omit<CaseSelection, 'highlights'>;
    quote: Quote;
    savesPredictions: boolean;
  };
  zip?: Uint8Array | undefined;
}

const STORED_OUTPUT_LENGTH = 400;
const BINS = 9;

/** An answer that masking changes is marked, since scoring it again could give another result. */
export function predictionLine(predicted: Case, mask: Mask): string {
  const row = predictionRow(predicted);
  const masked = maskAll(row, mask);
  return lineOf(masked === row || !isAnswer(predicted.prediction) ? masked : { ...masked, [MASKED_KEY]: true });
}

function* predictionLines(run: Run, mask: Mask): Generator<string> {
  for (const { cases } of run) yield cases.map((predicted) => predictionLine(predicted, mask)).join('');
}

/** An output as `fingerprints.jsonl` holds it. */
export function storedOutput(mask: Mask): (output: unknown) => string | null {
  const quote = quoter(mask);
  return (output) => maskAll(quote(output, STORED_OUTPUT_LENGTH), mask);
}

function fingerprintRow({ item, cases }: RunItem, quote: Quote): unknown {
  const first = cases.map(({ prediction }) => prediction).find(isAnswer);
  const output = quote(first?.output, STORED_OUTPUT_LENGTH);
  return { scope: item.scope, item_id: item.id, content: contentHashOf(item), output };
}

function distributionOf({ scope, name, values }: Tally) {
  const counts = new Array<number>(BINS).fill(0);
  for (const score of values) {
    const bin = Math.round((score - MIN_SCORE) * 2);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  return { scope, metric_name: name, counts };
}

/** `summary` is masked already. */
export function writeReport(
  { summary, scored, zip }: Report,
  { folder, mask, links }: { folder: ReportFolder; mask: Mask; links?: ReportLinks | undefined },
): Promise<void> {
  const { cases = { cases: [], caseCount: 0, failingCount: 0 }, tallies = [] } = scored ?? {};
  const details = maskAll({ ...cases, whole: undefined, distributions: tallies.map(distributionOf) }, mask);
  return folder.write({
    'predictions.jsonl': scored?.savesPredictions ? predictionLines(scored.run, mask) : undefined,
    'fingerprints.jsonl': scored && jsonLines(scored.run, (one) => lineOf(fingerprintRow(one, scored.quote)), mask),
    'results.jsonl': scored && jsonLines(scored.run, resultWriter(), mask),
    'report.html': [renderHtml(summary, details)],
    'report.md': [renderMarkdown(summary, links && { links })],
    'junit.xml': [renderJunit(summary)],
    'package.zip': zip && [zip],
    'summary.json': [`${JSON.stringify(summary, null, 2)}\n`],
  });
}
