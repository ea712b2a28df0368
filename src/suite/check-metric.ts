import type { Check } from '../config/checks.js';
import type { MetricSetting } from '../config/metric.js';
import { resolveMetric } from '../config/named-files.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { noScore } from '../core/score.js';
import { messageOf, ScoregateError } from '../errors.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import { type MetricScorer, prepareScorer } from '../evaluators/prepare.js';
import { compileParams, type FillParams } from './check-template.js';
import { fingerprintOf } from './fingerprint.js';
import type { Planning } from './metrics.js';

const GRADED_THRESHOLD = 4;
const GAP = 'a value in its template is empty for this item; fill it in, or put that part inside {% if %}';

export interface PreparedCheck {
  metric: Omit<Metric, 'name'>;
  name: string | undefined;
  /** For a check with a template. Throws a ScoregateError where the item cannot fill it. */
  prepareFor?: ((item: Item) => Promise<unknown>) | undefined;
}

/** One metric for all the items. Those that fill the template alike share a scorer. */
function templatedScorer(setting: MetricSetting, fill: FillParams, { resources }: Planning) {
  const rawScale = findEvaluator(setting.framework, setting.evaluator)?.rawScale ?? null;
  const unscored = (reason: string) => ({ score: () => noScore('unscored', rawScale, reason) });
  const byParams = new Map<string, MetricScorer>();
  const byItem = new WeakMap<Item, Pick<MetricScorer, 'score'>>();

  async function prepareFor(item: Item): Promise<Pick<MetricScorer, 'score'>> {
    const evaluator_params = fill(item);
    const key = JSON.stringify(evaluator_params);
    if (evaluator_params && !byParams.has(key)) {
      byParams.set(key, await prepareScorer({ ...setting, evaluator_params }, resources));
    }
    const scorer = byParams.get(key) ?? unscored(GAP);
    byItem.set(item, scorer);
    return scorer;
  }

  /** The base's items are not known in advance. */
  const prepareLate = (item: Item) =>
    prepareFor(item).catch((error) => {
      if (error instanceof ScoregateError) return unscored(messageOf(error));
      throw error;
    });

  const score: MetricScorer['score'] = (sample, signal) =>
    byItem.get(sample.item)?.score(sample, signal) ?? prepareLate(sample.item).then((it) => it.score(sample, signal));
  return { scorer: { evaluator: setting.evaluator, rawScale, score }, prepareFor };
}

export async function prepareCheck(check: Check, planning: Planning): Promise<PreparedCheck> {
  const setting = await resolveMetric(planning.tree, planning.config.file, check.setting);
  const fill = await compileParams(check);
  const templated = fill && templatedScorer(setting, fill, planning);
  const scorer = templated?.scorer ?? (await prepareScorer(setting, planning.resources));
  const fromTop = scorer.rawScale === 'binary' ? MAX_SCORE : GRADED_THRESHOLD;
  const { direction } = setting;
  const threshold = setting.threshold ?? (direction === 'lower_is_better' ? MIN_SCORE + MAX_SCORE - fromTop : fromTop);
  const fingerprint = await fingerprintOf(setting, planning);
  return {
    metric: { id: fingerprint, role: 'check', fingerprint, threshold, direction, ...scorer },
    name: check.name,
    prepareFor: templated?.prepareFor,
  };
}
