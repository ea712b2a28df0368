import type { MetricSetting } from '../config/metric.js';
import type { Run } from '../core/case.js';
import { goalOf } from '../core/metric.js';
import { commonestConfusions, confusionMatrix, labelFigures, macroF1 } from '../stats/classification.js';
import { everyRepeatShare } from '../stats/every-repeat.js';
import { expectedLabels, isClassifier } from '../stats/expected-labels.js';
import { resultsOf } from '../stats/results.js';
import type { Tally } from '../stats/tally.js';

const CONFUSIONS = 25;
const NO_LABELS = { macro_f1: null, labels: null, confusions: null };

/** `items` are those of the tally's scope. Unscored results are at their worst. */
export function everyRepeatOf(items: Run, tally: Tally): number | null {
  const goal = goalOf(tally);
  if (goal.threshold === null || (items[0]?.cases.length ?? 0) < 2) return null;
  return everyRepeatShare(resultsOf(items, tally.metric), goal).atWorst;
}

/** A missing prediction is a miss for its label, and an unscored result is left out. */
export function classificationOf(
  items: Run,
  { metric }: Tally,
  params: MetricSetting['evaluator_params'],
  showsText: boolean,
) {
  if (!metric || !isClassifier(metric)) return NO_LABELS;
  const results = resultsOf(items, metric);
  const matrix = confusionMatrix(results, expectedLabels(results, params));
  const figures = labelFigures(matrix, 'absent');
  if (figures.size === 0) return NO_LABELS;
  const named = showsText && {
    labels: Object.fromEntries(figures),
    confusions: commonestConfusions(matrix, CONFUSIONS),
  };
  return { ...NO_LABELS, macro_f1: macroF1(figures), ...named };
}
