import { parseChecks } from '../config/checks.js';
import type { MetricSetting } from '../config/metric.js';
import { resolveMetric } from '../config/named-files.js';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';
import { canonicalJson } from '../core/values.js';
import type { DatasetItem } from '../datasets/dataset.js';
import { type Metric, prepareScoring, requireEvaluator } from '../engine/metric.js';
import { compileSchema } from '../evaluators/structured/schema.js';
import { ownCheckName } from '../gate/case.js';
import type { EvaluationItem } from '../wire/request.js';
import type { Planning } from './metrics.js';
import { contractCheck, expectedStatus, statusCheck } from './output-checks.js';

const GRADED_THRESHOLD = 4;

async function prepareCheck(written: MetricSetting, { tree, config, resources }: Planning): Promise<Metric> {
  const setting = await resolveMetric(tree, config.file, written);
  const scoring = await prepareScoring(setting, resources);
  const fromTop = scoring.rawScale === 'binary' ? MAX_SCORE : GRADED_THRESHOLD;
  const { direction } = setting;
  const threshold = setting.threshold ?? (direction === 'lower_is_better' ? MIN_SCORE + MAX_SCORE - fromTop : fromTop);
  return { name: requireEvaluator(setting).name, threshold, direction, scoring };
}

export async function planSchema({ config, problems }: Planning, schema: unknown, ...path: string[]) {
  if (schema === undefined) return undefined;
  return problems.attempt(() => compileSchema(schema), {
    ...config.placeOf(...path),
    subject: `\`${path.join('.')}\``,
  });
}

/** What each item is checked by besides its scope's metrics. Items with nothing are left out. */
export async function planChecks(
  items: readonly DatasetItem[],
  planning: Planning,
): Promise<Map<EvaluationItem, Metric[]>> {
  const { config, problems } = planning;
  const planned = new Map<EvaluationItem, Metric[]>();
  const prepared = new Map<string, Metric | undefined>();
  for (const { checks, items: owners } of parseChecks(items, problems)) {
    const metrics: Metric[] = [];
    for (const [index, check] of checks.entries()) {
      const key = canonicalJson(check);
      const place = { file: owners[0].file, line: owners[0].line ?? undefined, subject: `check ${index + 1}` };
      if (!prepared.has(key)) prepared.set(key, await problems.attempt(() => prepareCheck(check, planning), place));
      const metric = prepared.get(key);
      if (metric) metrics.push({ ...metric, name: ownCheckName(index, metric.name) });
    }
    for (const { item } of owners) planned.set(item, metrics);
  }

  const declared = config.settings.output_contract;
  const validate = await planSchema(planning, declared?.schema, 'output_contract', 'schema');
  const contract = { statuses: declared?.statuses, validate };
  const [status, ofContract] = [statusCheck(contract), declared ? [contractCheck(contract)] : []];
  for (const { item } of items) {
    const more = expectedStatus(item) === null ? ofContract : [status, ...ofContract];
    if (more.length > 0) planned.set(item, [...(planned.get(item) ?? []), ...more]);
  }
  return planned;
}
