import type { Pair } from '../../baseline/pairs.js';
import { type Case, outcomeOf } from '../../core/case.js';
import { mustPass } from '../../core/item.js';
import type { Goal, Metric } from '../../core/metric.js';
import { isAnswer } from '../../core/prediction.js';
import type { Score } from '../../core/score.js';
import { clip } from '../../core/values.js';
import { shortenApart } from '../quote.js';
import type { CaseView, Finding } from '../summary.js';
import type { ScoredRun } from './scored.js';
import { answerIn, callsOf, outputBefore, outputOf } from './texts.js';

export interface ViewOptions {
  pair: Pair | undefined;
  change: CaseView['change'];
  /** Of each text. */
  length: number;
  /** What a score must meet to pass. By default, its threshold. */
  goalOf?: (metric: Metric) => Goal;
}

export function findingsOf(
  scored: Case,
  { pair, length, goalOf = (it) => it }: Omit<ViewOptions, 'change'>,
): Finding[] {
  const { prediction, metrics, scores, repeat } = scored;
  if (!isAnswer(prediction)) {
    // What a failed predictor last wrote is at the end, and is bounded already.
    const justification = scores[0]?.justification ?? null;
    const noScore = { score: null, baseline_score: null, raw_scale: null };
    return [{ metric_name: 'prediction', outcome: 'missing', ...noScore, justification }];
  }
  return metrics.map((metric, index) => {
    const score = scores[index] as Score;
    return {
      metric_name: metric.name,
      outcome: outcomeOf(goalOf(metric), score),
      score: score.value,
      baseline_score: pair?.before[index]?.[(repeat ?? 1) - 1]?.value ?? null,
      raw_scale: score.rawScale,
      justification: score.justification && clip(score.justification, length),
    };
  });
}

export function caseView(scored: Case, options: ViewOptions, scoredRun: ScoredRun): CaseView {
  const { item } = scored;
  const { length, change } = options;
  const { quote, run } = scoredRun;
  const apart = (output: unknown, ...others: unknown[]) =>
    shortenApart(length, quote(output), ...others.map((other) => quote(other)));
  const now = outputOf(scored);
  const old = outputBefore(scored, options.pair);
  const wanted = item.expected ?? item.expectedFields;
  const [output, baseline_output = null, expected = null] = apart(now, old, wanted);
  const [answer, baseline_answer = null] = apart(answerIn(now) ?? now, answerIn(old) ?? old, wanted);
  const { made, expected: wantedCalls, matcher } = callsOf(scored, scoredRun);
  const [calls = null, expected_calls = null] = matcher ? apart(made, wantedCalls) : [];
  return {
    scope: item.scope,
    item_id: item.id,
    repeat: run[0]?.cases.length === 1 ? null : scored.repeat,
    file: item.source.file,
    line: item.source.line ?? null,
    must_pass: mustPass(item),
    input: quote(item.input ?? item.inputFields, length),
    expected,
    output,
    answer: answer === output ? null : answer,
    baseline_output,
    baseline_answer: baseline_answer === baseline_output ? null : baseline_answer,
    expected_calls,
    calls,
    change,
    findings: findingsOf(scored, options),
  };
}
