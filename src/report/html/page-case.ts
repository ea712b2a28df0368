import type { Pair } from '../../baseline/pairs.js';
import type { Case } from '../../core/case.js';
import { formatMeasure, formatScore } from '../../core/format.js';
import { goalOf } from '../../core/metric.js';
import { type Answer, isAnswer, TRACE_METRICS, TRACE_UNITS } from '../../core/prediction.js';
import { contextIn, contextOf } from '../../evaluators/fields.js';
import { findingsOf } from '../items/case-view.js';
import { caseOutcome, type ScoredRun } from '../items/scored.js';
import { meritOf } from '../items/telling-repeat.js';
import { answerIn, callsOf, outputBefore } from '../items/texts.js';
import { shortenApart } from '../quote.js';
import { findingName } from '../sections/cases.js';
import { TRACE_LABELS } from '../sections/traces.js';
import { attributesOf, entriesOf, type Part, passagesOf, readable, turnsOf } from './entries.js';
import type { PageCase, PageFinding } from './page-data.js';

function pageFindings(scored: Case, pair: Pair | undefined, length: number): PageFinding[] {
  return findingsOf(scored, { pair, length, goalOf }).map((finding, index) => {
    const { outcome, score, baseline_score: old, raw_scale: scale } = finding;
    const metric = scored.metrics[index];
    const isUngated = outcome === 'passed' && metric && goalOf(metric).threshold === null;
    const isBinary = scale === 'binary' && metric;
    const asWord = (value: number) => (metric && meritOf(metric, value) > 0 ? 'passed' : 'failed');
    const describe = (value: number) => (isBinary ? asWord(value) : formatScore(value, scale));
    return {
      name: findingName(finding),
      outcome: isUngated ? 'scored' : outcome,
      score: score === null || isBinary ? undefined : formatScore(score, scale),
      before: old === null || old === score ? undefined : describe(old),
      justification: finding.justification ?? undefined,
    };
  });
}

/** Those that the prediction has, by their labels. */
function measuresOf(answer: Answer | undefined) {
  const usage = answer?.usage ?? {};
  const measured = TRACE_METRICS.filter((name) => usage[name] !== undefined);
  return measured.map((name) => ({ label: TRACE_LABELS[name], value: usage[name] ?? 0, unit: TRACE_UNITS[name] }));
}

/** `length` bounds each of its texts. */
export function pageCase(scored: Case, pair: Pair | undefined, length: number, scoredRun: ScoredRun): PageCase {
  const { item, repeat } = scored;
  const { quote } = scoredRun;
  const prediction = isAnswer(scored.prediction) ? scored.prediction : undefined;
  const apart = (...values: unknown[]) => {
    const [first = null, ...others] = values.map((value) => quote(readable(value)));
    return shortenApart(length, first, ...others).map((text) => text ?? undefined);
  };
  const { output, fields } = prediction ?? {};
  const old = outputBefore(scored, pair);
  const inner = answerIn(output);
  const [answer, before, expected] = apart(inner ?? output, answerIn(old) ?? old, item.expected);
  const { made, expected: wanted } = callsOf(scored, scoredRun);
  const [calls, expectedCalls] = apart(made, wanted);

  const context = prediction ? contextOf({ item, repeat, prediction }) : contextIn(item.input, item.inputFields);
  const beside = [item.metadata, item.inputFields, item.expectedFields, fields].flatMap(attributesOf);
  const transcript = beside.find(([, value]) => turnsOf(value))?.[1];
  const whole: Part[] = turnsOf(output) ?? turnsOf(transcript) ?? (inner === undefined ? [] : [['', output]]);
  const measures = measuresOf(prediction);
  const details: Part[] = [
    ...measures.map(({ label, value, unit }): Part => [label, formatMeasure(value, unit)]),
    ...beside.filter(([, value]) => value !== context && value !== transcript),
  ];
  return {
    outcome: caseOutcome(scored),
    findings: pageFindings(scored, pair, length),
    expected: expectedCalls !== undefined && typeof item.expected === 'object' ? undefined : expected,
    before,
    answer,
    whole: entriesOf(whole, length, quote),
    expectedCalls,
    calls,
    context: entriesOf(passagesOf(context), length, quote),
    details: entriesOf(details, length, quote) ?? [],
    usage: Object.fromEntries(measures.map(({ label, value }) => [label.toLowerCase(), value])),
  };
}
