import type { Case } from '../core/case.js';
import { passMark } from '../core/metric.js';
import { isAnswer } from '../core/prediction.js';
import { meetsThreshold } from '../core/scale.js';
import { InputError } from '../errors.js';
import type { Quote } from '../report/quote.js';
import { cohensKappa } from '../stats/kappa.js';
import type { Calibration, LabelledResult } from './calibration.js';
import type { Label } from './labels.js';
import type { Subject } from './subject.js';
import { agreeingAt, bestThreshold } from './threshold.js';

/** A label, and the cases that it speaks of. */
export interface Labelled {
  label: Label;
  cases: readonly Case[];
}

const GOOD_RATING = { higher_is_better: 4, lower_is_better: 2 };
const TEXT_LENGTH = 2000;

/** Repeats are averaged, and the one nearest to the mean stands for them. One without a score leaves all unscored. */
function combine(cases: readonly Case[], subject: Subject) {
  const results = cases.map((shown) => ({ shown, ...subject.scoreOf(shown) }));
  const unscored = results.find(({ value }) => value === null);
  if (unscored) return { ...unscored, score: null };
  const score = results.reduce((sum, { value }) => sum + (value ?? 0), 0) / results.length;
  const distance = (value: number | null) => Math.abs((value ?? 0) - score);
  return { ...results.reduce((a, b) => (distance(b.value) < distance(a.value) ? b : a)), score };
}

/** Throws an InputError when nothing could be scored. */
export function measure(labelled: readonly Labelled[], subject: Subject, quote: Quote): Calibration {
  const { name, direction, rawScale } = subject;
  // People who rate on the metric's own scale are held to its threshold, so that equal ratings always agree.
  const labelThreshold = (rawScale === '1-5' ? subject.threshold : null) ?? GOOD_RATING[direction];
  const results = labelled.map(({ label, cases }) => ({
    ...combine(cases, subject),
    label,
    repeat: cases.length === 1 ? (cases[0]?.repeat ?? null) : null,
    peoplePass: typeof label.value === 'number' ? meetsThreshold(label.value, labelThreshold, direction) : label.value,
  }));
  const scored = results.filter((result) => result.score !== null);
  const unscored = results.filter((result) => result.score === null);
  if (scored.length === 0) {
    const message = `"${name}" could score no labelled item; for this one, ${unscored[0]?.justification}`;
    throw new InputError({ ...unscored[0]?.label.place, message });
  }

  const written = passMark(subject);
  const best = bestThreshold(scored, subject, written);
  const threshold = written ?? best;
  const passes = (score: number) => meetsThreshold(score, threshold, direction);
  const cell = (metric: boolean, people: boolean) =>
    scored.filter(({ score, peoplePass }) => passes(score) === metric && peoplePass === people);
  const both = cell(true, true).length;
  const neither = cell(false, false).length;
  const falsePasses = cell(true, false);
  const falseFailures = cell(false, true);
  const kappa = cohensKappa({ both, neither, onlyFirst: falsePasses.length, onlySecond: falseFailures.length });
  const hasBothVerdicts = new Set(scored.map(({ peoplePass }) => peoplePass)).size === 2;
  const canSuggest = rawScale !== 'binary' && hasBothVerdicts;

  function view({ label, shown, score, repeat, peoplePass, justification }: (typeof results)[number]): LabelledResult {
    const { item, prediction } = shown;
    return {
      scope: item.scope,
      item_id: item.id,
      repeat,
      file: label.place.file,
      line: label.place.line ?? null,
      label: label.written,
      people_pass: peoplePass,
      metric_passes: score === null ? null : passes(score),
      score,
      justification,
      input: quote(item.input ?? item.inputFields, TEXT_LENGTH),
      expected: quote(item.expected ?? item.expectedFields, TEXT_LENGTH),
      output: quote(isAnswer(prediction) ? prediction.output : undefined, TEXT_LENGTH),
    };
  }
  const margin = ({ score }: { score: number }) => Math.abs(score - threshold);

  return {
    metric_name: name,
    labelled_count: results.length,
    agreement: (both + neither) / results.length,
    kappa: kappa?.kappa ?? null,
    kappa_interval: kappa?.interval ?? null,
    both_pass: both,
    both_fail: neither,
    only_metric_passes: falsePasses.length,
    only_people_pass: falseFailures.length,
    suggested_threshold: canSuggest ? best : null,
    suggested_agreement: canSuggest ? agreeingAt(best, scored, direction) / results.length : null,
    threshold,
    threshold_is_fitted: written === null,
    label_threshold: typeof labelled[0]?.label.value === 'number' ? labelThreshold : null,
    direction,
    raw_scale: rawScale,
    disagreements: [falsePasses, falseFailures].flatMap((kind) => kind.sort((a, b) => margin(b) - margin(a))).map(view),
    unscored: unscored.map(view),
  };
}
