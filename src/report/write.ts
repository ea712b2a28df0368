import type { Case, Run, RunItem } from '../core/case.js';
import { contentHashOf } from '../core/item.js';
import { isAnswer } from '../core/prediction.js';
import { MASKED_KEY, predictionRow } from '../datasets/prediction-row.js';
import type { ReportFolder } from './folder.js';
import type { PageData } from './html/page-data.js';
import { renderHtml } from './html.js';
import { jsonLines, lineOf } from './json-lines.js';
import { renderJunit } from './junit.js';
import type { ReportLinks } from './links.js';
import { renderMarkdown } from './markdown.js';
import { type Mask, maskAll } from './masking.js';
import type { Quote } from './quote.js';
import { resultWriter } from './results.js';
import { storedAnswer } from './stored-answer.js';
import type { CaseView, Summary } from './summary.js';

export interface Report {
  summary: Summary;
  /** Absent when the run scored nothing. */
  scored?: {
    /** In the order of the files. */
    run: Run;
    quote: Quote;
    page: PageData;
    /** Every case, uncut, of a partial run that has few. */
    wholeCases: CaseView[] | undefined;
    savesPredictions: boolean;
  };
  zip?: Uint8Array | undefined;
}

/** An answer that masking changes is marked, since scoring it again could give another result. */
export function predictionLine(predicted: Case, mask: Mask): string {
  const row = predictionRow(predicted);
  const masked = maskAll(row, mask);
  return lineOf(masked === row || !isAnswer(predicted.prediction) ? masked : { ...masked, [MASKED_KEY]: true });
}

function* predictionLines(run: Run, mask: Mask): Generator<string> {
  for (const { cases } of run) yield cases.map((predicted) => predictionLine(predicted, mask)).join('');
}

function fingerprintLine({ item, cases }: RunItem, quote: Quote, length: number): string {
  const answers = cases.map(({ prediction }) => storedAnswer(prediction, quote, length));
  return lineOf({ scope: item.scope, item_id: item.id, content: contentHashOf(item), answers });
}

/** `summary` is masked already. */
export function writeReport(
  { summary, scored, zip }: Report,
  { folder, mask, links }: { folder: ReportFolder; mask: Mask; links?: ReportLinks | undefined },
): Promise<void> {
  const length = summary.stored_answer_length;
  return folder.write({
    'predictions.jsonl': scored?.savesPredictions ? predictionLines(scored.run, mask) : undefined,
    'fingerprints.jsonl': scored && jsonLines(scored.run, (one) => fingerprintLine(one, scored.quote, length), mask),
    'results.jsonl': scored && jsonLines(scored.run, resultWriter(), mask),
    'report.html': renderHtml(summary, scored?.page, mask),
    'report.md': [renderMarkdown(summary, links && { links })],
    'junit.xml': [renderJunit(summary)],
    'package.zip': zip && [zip],
    'summary.json': [JSON.stringify(summary, null, 2), '\n'],
  });
}
