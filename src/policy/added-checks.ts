import { splitChecks } from '../config/checks.js';
import type { RunFile } from '../config/run-file.js';
import type { SuiteItem } from '../core/case.js';
import { normalizedJson } from '../core/equality.js';
import type { Metric } from '../core/metric.js';

const keysOf = (checks: readonly unknown[]): string[] => splitChecks(checks).map(normalizedJson);

/** Gives a function that finds the checks that a change added to an item, from the checks that it has in the base. */
export function addedCheckFinder(base: RunFile, head: RunFile) {
  const ofBaseFile = keysOf(base.checks);
  const ofHeadFile = keysOf(head.checks);
  return ({ item, metrics }: Pick<SuiteItem, 'item' | 'metrics'>, baseChecks: readonly unknown[]): Metric[] => {
    const old = keysOf(baseChecks).concat(ofBaseFile);
    // In the order of the item's metrics.
    const isAdded = [...keysOf(item.checks), ...ofHeadFile].map((key) => !old.includes(key));
    const written = metrics.filter(({ role }) => role === 'check').filter((_, index) => isAdded[index]);
    return base.output_contract ? written : written.concat(metrics.filter(({ role }) => role === 'contract'));
  };
}
