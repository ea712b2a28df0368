import { parseChecks } from '../config/checks.js';
import type { MetricSetting } from '../config/metric.js';
import { resolveMetric } from '../config/named-files.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { canonicalJson } from '../core/values.js';
import { prepareScorer } from '../evaluators/prepare.js';
import { fingerprintOf } from './fingerprint.js';
import type { Planning } from './metrics.js';

const GRADED_THRESHOLD = 4;

async function prepareCheck(written: MetricSetting, planning: Planning): Promise<Omit<Metric, 'name'>> {
  const setting = await resolveMetric(planning.tree, planning.config.file, written);
  const scorer = await prepareScorer(setting, planning.resources);
  const fromTop = scorer.rawScale === 'binary' ? MAX_SCORE : GRADED_THRESHOLD;
  const { direction } = setting;
  const threshold = setting.threshold ?? (direction === 'lower_is_better' ? MIN_SCORE + MAX_SCORE - fromTop : fromTop);
  const fingerprint = await fingerprintOf(setting, planning);
  return { id: fingerprint, role: 'check', fingerprint, threshold, direction, ...scorer };
}

/** The items' own checks, in their written order. Items with the same checks share one list. */
export async function prepareChecks(items: readonly Item[], planning: Planning): Promise<Map<Item, Metric[]>> {
  const { problems } = planning;
  const byItem = new Map<Item, Metric[]>();
  const prepared = new Map<string, Omit<Metric, 'name'> | undefined>();
  for (const { checks, items: owners } of parseChecks(items, problems)) {
    const metrics: Metric[] = [];
    for (const [index, check] of checks.entries()) {
      const key = canonicalJson(check);
      const place = { ...(owners[0] as Item).source, subject: `check ${index + 1}` };
      if (!prepared.has(key)) prepared.set(key, await problems.attempt(() => prepareCheck(check, planning), place));
      const metric = prepared.get(key);
      if (metric) metrics.push({ ...metric, name: `check:${index + 1}:${metric.evaluator}` });
    }
    for (const item of owners) byItem.set(item, metrics);
  }
  return byItem;
}
