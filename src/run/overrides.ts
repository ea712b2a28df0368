import { metricsIn, type RunConfig } from '../config/load.js';
import type { RunOptions } from './types.js';

/** The run file as the flags change it. A partial run cannot be held to a count of items. */
export function withOverrides(config: RunConfig, { predictions, select }: RunOptions): RunConfig {
  const settings = structuredClone(config.settings);
  if (predictions !== undefined) {
    // The file is read as the one that it stands in for.
    const [replaced] = settings.predictions ?? [];
    settings.predictions = [{ ...(replaced?.fields && { fields: replaced.fields }), path: predictions }];
    settings.predict = undefined;
  }
  if (select) {
    settings.gate.minimum_item_count = 1;
    for (const { setting } of metricsIn(settings)) if (setting.each) setting.each.min_items = 1;
  }
  return { ...config, settings };
}
