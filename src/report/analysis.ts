import { groupBy } from '../core/group-by.js';
import { groupOf } from '../core/values.js';
import type { Interval } from '../core/verdict.js';
import { resultsOf } from '../gate/case.js';
import { thresholdRule } from '../gate/metrics.js';
import type { RunItem } from '../run/score.js';
import { aggregateOf, type Tally, tallyResults } from '../stats/aggregate.js';
import { computeAgreement } from '../stats/agreement.js';
import { meanOfScored } from '../stats/estimate.js';
import { meanInterval } from '../stats/interval.js';
import type { LoadedRun } from '../suite/load.js';
import type { AggregateMetricResult, MetricResult } from '../wire/response.js';
import type { MetricOverview, Summary } from './summary.js';

export interface Analysis extends Pick<Summary, 'aggregate_results' | 'scores' | 'agreement'> {
  /** Of the scored metrics, over the whole run. */
  tallies: Tally[];
}

/** The item is the unit of an interval, so its repeats are averaged first. */
function itemMeans(items: readonly RunItem[], { scope, metric_name }: MetricResult): number[] {
  const inScope = items.filter(({ item }) => item.scope === scope);
  // Every case of a scope has its metrics in the same order.
  const column = inScope[0]?.cases[0]?.metrics.findIndex((result) => result.metric_name === metric_name) ?? -1;
  const means = inScope.map(({ cases }) =>
    meanOfScored(cases.map(({ metrics }) => metrics[column]?.normalized_score ?? null)),
  );
  return means.filter((mean) => !Number.isNaN(mean));
}

function intervalOf({ first, values, rawScale }: Tally, items: readonly RunItem[]): Promise<Interval | null> {
  const hasRepeats = items[0]?.cases.length !== 1;
  return meanInterval(hasRepeats ? itemMeans(items, first) : values, rawScale === 'binary' && !hasRepeats);
}

/** The whole run and each group go through this one function. */
async function aggregate(items: readonly RunItem[]) {
  const tallies = tallyResults(resultsOf(items, 'metrics'));
  const intervals = await Promise.all(tallies.map((tally) => intervalOf(tally, items)));
  const scored = tallies.map((tally, index) => ({
    ...aggregateOf(tally),
    details: { interval: intervals[index] ?? null },
  }));
  return { tallies, scored, all: [...scored, ...tallyResults(resultsOf(items, 'traces')).map(aggregateOf)] };
}

async function aggregateGroups(
  items: readonly RunItem[],
  attributes: readonly string[],
): Promise<AggregateMetricResult[]> {
  const aggregates: AggregateMetricResult[] = [];
  for (const group_by of attributes) {
    for (const [group_value, members] of groupBy(items, ({ item }) => groupOf(item.metadata, group_by))) {
      for (const one of (await aggregate(members)).all) aggregates.push({ ...one, group_by, group_value });
    }
  }
  return aggregates;
}

function agreementOf({ config, dataset }: LoadedRun, items: readonly RunItem[]): Summary['agreement'] {
  if (!config.settings.agreement) return null;
  return computeAgreement({
    ...config.settings.agreement,
    items: items.map(({ item }) => item),
    predictions: items.flatMap(({ predictions }) => predictions.flatMap((prediction) => prediction?.record ?? [])),
    results: resultsOf(items, 'metrics'),
    repeats: dataset.repeats ?? 1,
  });
}

/** Groups and agreement quote the items, so they are left out where text is withheld. */
export async function analyse(run: LoadedRun, items: readonly RunItem[], showsText: boolean): Promise<Analysis> {
  const { tallies, scored, all } = await aggregate(items);
  const scores = tallies.map((tally, index): MetricOverview => {
    const { scope, metric_name, threshold, direction } = tally.first;
    const planned = run.metrics.get(scope)?.find(({ name }) => name === metric_name);
    return {
      scope,
      metric_name,
      evaluator: planned?.evaluator ?? '',
      fingerprint: planned?.fingerprint ?? '',
      raw_scale: tally.rawScale,
      threshold,
      direction,
      verdict: thresholdRule(tally)?.verdict ?? null,
      mean_score: scored[index]?.mean_score ?? null,
      interval: scored[index]?.details.interval ?? null,
      result_count: tally.count,
      scored_count: tally.values.length,
      missing_count: tally.missing,
      passing_count: threshold === null ? null : tally.passing,
    };
  });
  if (!showsText) return { tallies, scores, aggregate_results: all, agreement: null };
  const groups = await aggregateGroups(items, run.config.settings.aggregate_by);
  return { tallies, scores, aggregate_results: all.concat(groups), agreement: agreementOf(run, items) };
}
