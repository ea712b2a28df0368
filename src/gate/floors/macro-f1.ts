import { percent } from '../../core/format.js';
import type { RuleResult } from '../../core/verdict.js';
import { confusionMatrix, labelFigures, macroF1 } from '../../stats/classification.js';
import { expectedLabels, isClassifier } from '../../stats/expected-labels.js';
import { quoteName, someOf } from '../rule.js';
import { cannotApply, type FloorInput, shareRule } from './floor.js';

const LABELS_NAMED = 3;

export function macroF1Rule(input: FloorInput, floor: number): RuleResult {
  const { metric, setting, showsText } = input;
  if (!isClassifier(metric)) return cannotApply(input, `${metric.evaluator} predicts no label; use Label or Choice`);
  if (setting.direction === 'lower_is_better') return cannotApply(input, 'the metric is `lower_is_better`; remove one');

  const matrix = confusionMatrix(input, expectedLabels(input, setting.evaluator_params));
  const worst = labelFigures(matrix, 'wrong');
  const best = labelFigures(matrix, 'right');
  return shareRule(input, { atWorst: macroF1(worst), atBest: macroF1(best) }, floor, () => {
    if (!showsText) return '';
    const weak = [...best].filter(([, { f1 }]) => f1 < floor).sort(([, a], [, b]) => a.f1 - b.f1);
    const described = weak.map(([label, { f1 }]) => `${quoteName(label)} (${percent(f1)})`);
    return `; lowest F1: ${someOf(described, LABELS_NAMED)}`;
  });
}
