import { hash } from 'node:crypto';
import { metricsIn, type RunConfig } from '../config/load.js';
import { type MetricSetting, moduleFile } from '../config/metric.js';
import { canonicalJson } from '../core/values.js';
import { EVALUATORS } from '../evaluators/catalogue.js';
import { definitionOf } from '../evaluators/definition.js';
import { isJudged } from '../evaluators/evaluator.js';
import { fileMeaning } from '../files/meaning.js';
import type { FileTree } from '../files/tree.js';

interface Origin {
  config: RunConfig;
  tree: FileTree;
}

export const shortHash = (value: unknown): string => hash('sha256', canonicalJson(value)).slice(0, 16);

/** Equal for two metrics that measure the same thing in the same way. Stored reports hold it. */
export async function fingerprintOf(
  setting: MetricSetting,
  { config: { settings }, tree }: Origin,
  isRemote = false,
): Promise<string> {
  const { judge: own, ...definition } = definitionOf(setting);
  const { provider, model, params = {} } = { ...settings.judge, ...own };
  const judge = isRemote ? 'service' : [provider, model, ...(Object.keys(params).length > 0 ? [params] : [])];
  const file = moduleFile(setting);
  const code = file === undefined ? undefined : await fileMeaning(tree, file);
  return shortHash({ definition, code, judge: isJudged(definition) ? judge : undefined });
}

/** A check has no name of its own, so its fingerprint is its id. */
export const metricId = (scope: string, name: string, fingerprint: string): string =>
  shortHash([scope, name, fingerprint]);

/** The ids that a run file's metrics have, whether they are scored in process or by a service. */
export async function metricIds(origin: Origin): Promise<Set<string>> {
  const ids = metricsIn(origin.config.settings).flatMap(({ scope, name, setting }) =>
    [false, true].map(async (isRemote) => metricId(scope, name, await fingerprintOf(setting, origin, isRemote))),
  );
  return new Set(await Promise.all(ids));
}

/** What a report records, so that a later run can tell which of its scores mean something else. A revision of 1 is left out. */
export function evaluatorRevisions(ofService: Record<string, number> = {}): Record<string, number> {
  const all = { ...Object.fromEntries(EVALUATORS.map(({ name, revision }) => [name, revision])), ...ofService };
  return Object.fromEntries(Object.entries(all).filter(([, revision]) => revision > 1));
}
