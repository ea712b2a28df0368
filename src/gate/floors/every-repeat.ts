import { goalOf } from '../../core/metric.js';
import type { RuleResult } from '../../core/verdict.js';
import { everyRepeatShare } from '../../stats/every-repeat.js';
import { someOf } from '../rule.js';
import { cannotApply, type FloorInput, shareRule } from './floor.js';

export function everyRepeatRule(input: FloorInput, floor: number): RuleResult {
  const { items, metric, setting } = input;
  const goal = goalOf({ ...setting, rawScale: metric.rawScale });
  if (goal.threshold === null)
    return cannotApply(input, 'nothing says when one result passes; give the metric a `threshold`');

  return shareRule(input, everyRepeatShare(input, goal), floor, () => {
    const failing = items.filter((one) => everyRepeatShare({ ...input, items: [one] }, goal).atBest === 0);
    return `; failing in some repeat: ${someOf(failing.map(({ item }) => item.id))}`;
  });
}
