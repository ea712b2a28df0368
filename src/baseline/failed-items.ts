import { outcomeOf } from '../core/case.js';
import { goalOf } from '../core/metric.js';
import { itemKey } from './past-run.js';
import { fromReport } from './stored-report.js';
import { forEachResult } from './stored-rows.js';

/** The `itemKey` of each item that did not pass in a report, or what is wrong with the folder, to follow its name. */
export function failedItemsIn(directory: string): Promise<Set<string> | string> {
  return fromReport(directory, async (tree) => {
    if ((await tree.size('results.jsonl')) === null) return 'holds no results';
    const failed = new Set<string>();
    await forEachResult(tree, ({ scope, item_id, threshold, direction, raw_scale: rawScale }, score) => {
      const goal = goalOf({ threshold, direction, rawScale });
      if (outcomeOf(goal, score) !== 'passed') failed.add(itemKey(scope, item_id));
    });
    return failed;
  });
}
