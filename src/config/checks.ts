import * as z from 'zod';
import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import type { Problems } from '../core/problems.js';
import { parseWritten } from './faults.js';
import { CheckSetting, type MetricSetting } from './metric.js';

const Checks = z.object({ checks: z.array(CheckSetting) });

/** Parses the items' own checks. Gives each distinct list once, with the items that carry it. */
export function parseChecks(items: readonly Item[], problems?: Problems): { checks: MetricSetting[]; items: Item[] }[] {
  const checked = items.filter(({ checks }) => checks.length > 0);
  return [...groupBy(checked, ({ checks }) => JSON.stringify(checks)).values()].map((owners) => {
    const [{ checks, source }] = owners as [Item];
    const parsed = parseWritten(Checks, { checks }, 'the checks');
    for (const { message } of parsed.faults ?? []) problems?.add({ ...source, message });
    return { checks: parsed.faults ? [] : parsed.data.checks, items: owners };
  });
}
