import { counted, formatScore, percent, withCommas } from '../core/format.js';
import { excerpt, plainLine } from '../report/plain.js';
import { wrap } from '../report/terminal/layout.js';
import type { Calibration, LabelledResult } from './calibration.js';
import { writtenThreshold } from './threshold.js';

const LISTED = 10;
const TEXT_LENGTH = 300;
/** With fewer results of one kind than this, a large-sample interval is too narrow. */
const FEW = 10;
const LABEL_WIDTH = 20;

const orBetter = ({ direction }: Calibration) => (direction === 'lower_is_better' ? 'or less' : 'or more');

function kappaOf({ kappa, kappa_interval: interval }: Calibration): string {
  if (kappa === null || interval === null) return 'undefined, because every label and every result is the same';
  return `${kappa.toFixed(2)} (95% interval ${interval.map((end) => end.toFixed(2)).join(' to ')})`;
}

function suggestionOf(calibration: Calibration): [string, string][] {
  const { suggested_threshold: best, suggested_agreement: agreement, threshold, threshold_is_fitted } = calibration;
  if (best === null || agreement === null) return [];
  const isSet = best === threshold && !threshold_is_fitted;
  const effect = isSet ? 'as it is now' : `agreement ${percent(agreement)}`;
  return [['Best threshold', `threshold: ${writtenThreshold(best, calibration.raw_scale)} (${effect})`]];
}

function figuresOf(calibration: Calibration): [string, string][] {
  const { both_pass, both_fail, only_metric_passes, only_people_pass, labelled_count, unscored } = calibration;
  const outOf = (count: number, others: number) => `${withCommas(count)} of the ${withCommas(count + others)}`;
  const agreeing = `${withCommas(both_pass + both_fail)} of ${withCommas(labelled_count)}`;
  const figures: [string, string][] = [
    ['Agreement', `${percent(calibration.agreement)} (${agreeing})`],
    ['Kappa', kappaOf(calibration)],
    ['Only metric passes', `${outOf(only_metric_passes, both_fail)} that people failed`],
    ['Only people pass', `${outOf(only_people_pass, both_pass)} that people passed`],
    ...suggestionOf(calibration),
  ];
  const left = `${withCommas(unscored.length)}, which never agree and are left out of kappa`;
  return unscored.length > 0 ? [...figures, ['Unscored', left]] : figures;
}

function notesOf(calibration: Calibration): string[] {
  const { both_pass, both_fail, only_metric_passes, only_people_pass, label_threshold, raw_scale } = calibration;
  const mark = `${writtenThreshold(calibration.threshold, raw_scale)} ${orBetter(calibration)}`;
  const fitted = ' It has no threshold, so that one was fitted to these labels, which flatters the figures.';
  const notes = [
    raw_scale !== 'binary' && `The metric passes a score of ${mark}.${calibration.threshold_is_fitted ? fitted : ''}`,
    label_threshold !== null && `People pass a rating of ${label_threshold} ${orBetter(calibration)}.`,
    Math.min(both_pass + only_people_pass, both_fail + only_metric_passes) < FEW &&
      `Label at least ${FEW} good and ${FEW} bad outputs: with fewer, kappa is less certain than its interval says.`,
    (calibration.kappa ?? 0) < 0 &&
      'The metric agrees less often than chance would. Check that yes, true and 1 mark the good outputs.',
  ];
  return notes.filter((note) => note !== false);
}

/** Ends with the figures, which stay on screen when the rest has scrolled away. */
export function renderCalibration(calibration: Calibration, columns: number): string {
  const { metric_name, labelled_count, disagreements, unscored, raw_scale } = calibration;

  function hanging(label: string, text: string): string[] {
    const lines = wrap(excerpt(text, TEXT_LENGTH) || '(empty)', Math.max(20, columns - label.length));
    return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + plainLine(line));
  }

  function entry(result: LabelledResult): string[] {
    const { item_id, repeat, file, line, label, score } = result;
    const facts = [item_id, repeat && `repeat ${repeat}`, `${file}:${line}`, `label ${label}`];
    const heading = [...facts, score !== null && `score ${formatScore(score, raw_scale)}`].filter(Boolean).join(' · ');
    const texts = { Input: result.input, Expected: result.expected, Got: result.output, Why: result.justification };
    return [
      ...hanging('  ', heading),
      ...Object.entries(texts).flatMap(([name, text]) =>
        text === null ? [] : hanging(`    ${name.padEnd(10)}`, text),
      ),
    ];
  }

  function list(title: string, results: readonly LabelledResult[]): string[] {
    if (results.length === 0) return [];
    const more = results.length > LISTED ? [`  and ${withCommas(results.length - LISTED)} more; --json lists all`] : [];
    return [`${title} (${withCommas(results.length)})`, ...results.slice(0, LISTED).flatMap(entry), ...more];
  }

  const blocks = [
    list('Unscored', unscored),
    list(
      'The metric passes these, and people do not',
      disagreements.filter(({ people_pass }) => !people_pass),
    ),
    list(
      'People pass these, and the metric does not',
      disagreements.filter(({ people_pass }) => people_pass),
    ),
    [
      excerpt(`${metric_name} against ${counted(labelled_count, 'label')}`),
      ...figuresOf(calibration).map(([name, figure]) => `  ${name.padEnd(LABEL_WIDTH)}${figure}`),
    ],
    notesOf(calibration),
  ];
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
