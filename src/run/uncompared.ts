import { standingNow } from '../baseline/changes.js';
import type { RunFile } from '../config/run-file.js';
import type { Run, RunItem } from '../core/case.js';
import { contentHashOf, hasChecks } from '../core/item.js';
import { isCheck, metricLabel } from '../core/metric.js';
import { checksEveryItem } from '../gate/rates.js';
import { addedCheckFinder } from '../policy/added-checks.js';
import { metricIn } from '../policy/metrics.js';
import type { Tally } from '../stats/tally.js';
import type { RunComparison } from './comparison.js';
import type { BaseFindings } from './read-base.js';

export interface Findings {
  base: BaseFindings;
  run: Run;
  tallies: readonly Tally[];
  compared: RunComparison | null;
}

/** The metrics that the regression rule should cover and cannot. A change that adds the rule or the metric is exempt. */
export function uncomparedMetrics(
  { regression }: RunFile,
  { base: { review, baseline }, tallies, compared }: Findings,
): string[] {
  const paired = compared?.metrics.map(({ shown }) => metricLabel(shown.scope, shown.metric_name)) ?? [];
  const covered = new Set([...paired, ...(compared?.notCompared ?? [])]);
  const base = review?.base;
  if (!regression || (review ? !base?.config.settings.regression : !baseline)) return [];
  function isOld({ scope, name, metric }: Tally): boolean {
    if (!base) return covered.size === 0 || baseline?.metricLabels.has(metricLabel(scope, name)) === true;
    const { settings } = base.config;
    if (settings.scopes?.includes(scope) === false) return false;
    if (metric) return metricIn(settings, scope, name) !== undefined;
    return checksEveryItem(settings) || base.items.some((item) => item.scope === scope && hasChecks(item));
  }
  return tallies
    .filter(isOld)
    .map(({ scope, name }) => metricLabel(scope, name))
    .filter((label) => !covered.has(label));
}

/** The ids of the items that fail where the base has them, but the report of an earlier commit does not yet. */
export function uncomparedFailures(
  settings: RunFile,
  { base: { review, baseline }, run, compared }: Findings,
): string[] {
  const old = review?.base?.config.settings;
  if (!settings.regression || !old?.regression || !baseline?.isEarlier) return [];
  const ofBase = new Set(review?.base?.items.map(contentHashOf));
  const storedKeys = new Map(compared?.pairs.map(({ ours, past }) => [ours.item, past.keys]));
  const addedChecks = addedCheckFinder(old, settings);
  const failsUncompared = (one: RunItem): boolean =>
    one.metrics
      .filter((metric) => !storedKeys.get(one.item)?.includes(baseline.keyOf(metric)))
      .filter((metric) => standingNow(metric, one.cases) === 'failed')
      .some((metric) =>
        isCheck(metric)
          ? !addedChecks(one, review?.shared.get(one.item) ?? []).includes(metric)
          : metricIn(old, one.item.scope, metric.name),
      );
  return run
    .filter(({ item }) => ofBase.has(contentHashOf(item)) && old.scopes?.includes(item.scope) !== false)
    .filter(failsUncompared)
    .map(({ item }) => item.id);
}
