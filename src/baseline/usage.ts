import { groupBy } from '../core/group-by.js';
import { isAnswer, TRACE_METRICS } from '../core/prediction.js';
import type { UsageComparison } from '../report/summary.js';
import { meanOfScored } from '../stats/estimate.js';
import type { Pair } from './pairs.js';

/** Latency, tokens and cost on both sides, over the items that have the measurement on both. */
export function compareUsage(pairs: readonly Pair[]): UsageComparison[] {
  const measured = pairs.filter(({ past }) => past.usage);
  return [...groupBy(measured, ({ ours }) => ours.item.scope)].flatMap(([scope, inScope]) =>
    TRACE_METRICS.flatMap((name) => {
      let count = 0;
      let before = 0;
      let now = 0;
      for (const { ours, past } of inScope) {
        const old = past.usage?.[name];
        if (!old?.length) continue;
        const own = meanOfScored(
          ours.cases.map(({ prediction: it }) => (isAnswer(it) ? it.usage[name] : null) ?? null),
        );
        if (Number.isNaN(own)) continue;
        count++;
        before += meanOfScored(old);
        now += own;
      }
      if (count === 0) return [];
      return { scope, metric_name: name, paired_count: count, baseline_mean: before / count, mean: now / count };
    }),
  );
}
