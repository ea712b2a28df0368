import * as z from 'zod';
import type { Problems } from '../core/problems.js';
import type { EvaluationItem } from '../wire/request.js';
import { parseWritten } from './faults.js';
import { MetricSetting } from './metric.js';

interface PlacedItem {
  item: EvaluationItem;
  file: string;
  line: number | null;
}

/** A list of checks, and the items that carry just that list. */
export interface SharedChecks {
  checks: MetricSetting[];
  items: [PlacedItem, ...PlacedItem[]];
}

const Checks = z.object({ checks: z.array(MetricSetting) });

/** Parses the items' own checks, each distinct list once. */
export function parseChecks(items: readonly PlacedItem[], problems: Problems): SharedChecks[] {
  const byText = new Map<string, SharedChecks>();
  for (const placed of items) {
    const checks = placed.item.expected_output?.checks;
    if (checks === undefined || checks === null) continue;
    const text = JSON.stringify(checks);
    const known = byText.get(text);
    if (known) {
      known.items.push(placed);
      continue;
    }
    const parsed = parseWritten(Checks, { checks }, 'the checks');
    for (const { message } of parsed.faults ?? [])
      problems.add({ file: placed.file, line: placed.line ?? undefined, message });
    byText.set(text, { checks: parsed.faults ? [] : parsed.data.checks, items: [placed] });
  }
  return [...byText.values()];
}
