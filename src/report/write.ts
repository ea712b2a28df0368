import { type Case, casesOf, type Run, type RunItem } from '../core/case.js';
import { contentHashOf } from '../core/item.js';
import { isCheck } from '../core/metric.js';
import { isAnswer } from '../core/prediction.js';
import { MIN_SCORE } from '../core/scale.js';
import type { Score } from '../core/score.js';
import { MASKED_KEY, predictionRow } from '../datasets/prediction-row.js';
import type { Tally } from '../stats/tally.js';
import { scoreToWire, usageToWire } from '../wire/convert.js';
import { type CaseSelection, type Quote, quoter } from './case-views.js';
import type { ReportFolder } from './folder.js';
import { renderHtml } from './html.js';
import { renderJunit } from './junit.js';
import type { ReportLinks } from './links.js';
import { renderMarkdown } from './markdown.js';
import { type Mask, maskAll } from './masking.js';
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
/** Text of this many lines is still short-lived, which costs the garbage collector next to nothing. */
const LINES_AT_ONCE = 200;

const linesOf = (rows: readonly unknown[]): string => `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;

/** The rows are made as they are written, so that they are never all in memory. */
function* jsonLines<T>(sources: readonly T[], rowsOf: (source: T) => unknown[], mask: Mask): Generator<string> {
  for (let start = 0; start < sources.length; start += LINES_AT_ONCE) {
    const rows = sources.slice(start, start + LINES_AT_ONCE).flatMap(rowsOf);
    const text = linesOf(rows);
    yield mask(text) === text ? text : linesOf(maskAll(rows, mask));
  }
}

/** An answer that masking changes is marked, since scoring it again could give another result. */
export function predictionLine(predicted: Case, mask: Mask): string {
  const row = predictionRow(predicted);
  const masked = maskAll(row, mask);
  return linesOf([masked === row || !isAnswer(predicted.prediction) ? masked : { ...masked, [MASKED_KEY]: true }]);
}

function* predictionLines(run: Run, mask: Mask): Generator<string> {
  for (const { cases } of run) yield cases.map((predicted) => predictionLine(predicted, mask)).join('');
}

function resultRows(scored: Case): unknown[] {
  const results = scored.metrics.map((metric, index) => {
    const result = scoreToWire(scored, metric, scored.scores[index] as Score);
    return isCheck(metric) ? { ...result, check_id: metric.id } : result;
  });
  return results.concat(usageToWire(scored));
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
    'fingerprints.jsonl': scored && jsonLines(scored.run, (one) => [fingerprintRow(one, scored.quote)], mask),
    'results.jsonl': scored && jsonLines(casesOf(scored.run), resultRows, mask),
    'report.html': [renderHtml(summary, details)],
    'report.md': [renderMarkdown(summary, links && { links })],
    'junit.xml': [renderJunit(summary)],
    'package.zip': zip && [zip],
    'summary.json': [`${JSON.stringify(summary, null, 2)}\n`],
  });
}
